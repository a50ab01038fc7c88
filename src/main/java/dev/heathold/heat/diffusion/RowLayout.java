package dev.heathold.heat.diffusion;

import java.util.stream.IntStream;

/**
 * Where each column lies in a row's array. Java 17 vectorises no loop that reads {@code row[x ± 1]}, but it does one that
 * reads a whole vector away. So a row is cut into eight runs, which are interleaved: a cell's neighbours to the west and
 * east are then {@link #LANES} slots off. This is known as the dimension-lifted transpose.
 *
 * <p>At each end is a halo of {@code LANES} slots, which repeats the cells where one run meets the next.
 */
final class RowLayout {
    /** The doubles in the widest vector. */
    static final int LANES = 8;

    /** How many slots lie between the halos. Up to seven are beyond the map's last column, and count as wall. */
    final int slots;

    private final int[] slotOfColumn;

    RowLayout(int width) {
        int run = (width + LANES - 1) / LANES;
        slots = run * LANES;
        slotOfColumn = IntStream.range(0, slots)
                .map(x -> (x % run + 1) * LANES + x / run)
                .toArray();
    }

    int slotOf(int x) {
        return slotOfColumn[x];
    }

    int columnOf(int slot) {
        return slot % LANES * (slots / LANES) + slot / LANES - 1;
    }

    /** Returns the length of a row's array: an odd number of cache lines with its header, so rows line up but don't clash. */
    int length() {
        return ((slots / LANES + 3) | 1) * LANES - 2;
    }

    /** Brings a row's halos up to date. */
    void wrap(double[] row) {
        for (int lane = 1; lane < LANES; lane++) {
            row[lane] = row[slots + lane - 1];
            row[slots + LANES + lane - 1] = row[LANES + lane];
        }
    }
}
