package dev.heathold.heat.diffusion;

import java.util.Arrays;

/** The cells that are changed after each step, as a monster cools its cell and a target heats its own. They are kept by row. */
final class Pins {
    private static final int NONE = -1;

    // Each row's pins are a linked list, in the order in which they were added.
    private final int[] firsts;
    private final int[] lasts;
    private int[] nexts = {};

    private int[] slots = {};
    private double[] factors = {};
    private double[] floors = {};
    private int count;

    Pins(int height) {
        firsts = new int[height];
        lasts = new int[height];
        clear();
    }

    void clear() {
        Arrays.fill(firsts, NONE);
        count = 0;
    }

    void add(int y, int slot, double factor, double floor) {
        int pin = count++;
        if (pin == nexts.length) {
            nexts = Arrays.copyOf(nexts, 2 * pin + 64);
            slots = Arrays.copyOf(slots, nexts.length);
            factors = Arrays.copyOf(factors, nexts.length);
            floors = Arrays.copyOf(floors, nexts.length);
        }
        slots[pin] = slot;
        factors[pin] = factor;
        floors[pin] = floor;
        nexts[pin] = NONE;
        if (firsts[y] == NONE) {
            firsts[y] = pin;
        } else {
            nexts[lasts[y]] = pin;
        }
        lasts[y] = pin;
    }

    void applyTo(double[] row, int y) {
        for (int pin = firsts[y]; pin != NONE; pin = nexts[pin]) {
            row[slots[pin]] = Math.max(row[slots[pin]] * factors[pin], floors[pin]);
        }
    }
}
