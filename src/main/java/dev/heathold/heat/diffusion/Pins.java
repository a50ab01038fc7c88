package dev.heathold.heat.diffusion;

import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.IntList;
import java.util.Arrays;

/** The cells that are changed after each step, as a monster cools its cell and a target heats its own. They are kept by row. */
final class Pins {
    private static final int NONE = -1;

    private final FlatGrid grid;

    // Each row's pins are a linked list, in the order in which they were added.
    private final int[] firsts;
    private final int[] lasts;
    private int[] nexts = {};

    private final IntList cells = new IntList();
    private double[] factors = {};
    private double[] floors = {};

    Pins(FlatGrid grid) {
        this.grid = grid;
        firsts = new int[grid.height()];
        lasts = new int[grid.height()];
        Arrays.fill(firsts, NONE);
    }

    void clear() {
        for (int pin = 0; pin < cells.size(); pin++) {
            firsts[grid.rowOf(cells.get(pin))] = NONE;
        }
        cells.clear();
    }

    /** Has a cell's heat multiplied by a factor, and then raised to a floor. */
    void add(int index, double factor, double floor) {
        int pin = cells.size();
        if (pin == nexts.length) {
            nexts = Arrays.copyOf(nexts, 2 * pin + 64);
            factors = Arrays.copyOf(factors, nexts.length);
            floors = Arrays.copyOf(floors, nexts.length);
        }
        cells.add(index);
        factors[pin] = factor;
        floors[pin] = floor;
        nexts[pin] = NONE;
        int y = grid.rowOf(index);
        if (firsts[y] == NONE) {
            firsts[y] = pin;
        } else {
            nexts[lasts[y]] = pin;
        }
        lasts[y] = pin;
    }

    /** Changes a whole flat array. */
    void applyTo(double[] heat) {
        for (int pin = 0; pin < cells.size(); pin++) {
            heat[cells.get(pin)] = pinned(pin, heat[cells.get(pin)]);
        }
    }

    /** Changes a copy of so many cells of one row, which begins at some index of the map. */
    void applyTo(double[] copy, int y, int start, int count) {
        for (int pin = firsts[y]; pin != NONE; pin = nexts[pin]) {
            int x = cells.get(pin) - start;
            if (x >= 0 && x < count) {
                copy[x] = pinned(pin, copy[x]);
            }
        }
    }

    private double pinned(int pin, double heat) {
        return Math.max(heat * factors[pin], floors[pin]);
    }
}
