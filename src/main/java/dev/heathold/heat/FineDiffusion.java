package dev.heathold.heat;

import dev.heathold.grid.Crew;
import dev.heathold.grid.FlatGrid;
import java.util.Arrays;

/**
 * Diffusion in doubles, a step at a time. Only the warm part costs anything. A scent falls eightfold per cell of a
 * corridor, so a float's range would end it after about 50 cells.
 */
final class FineDiffusion {
    private final FlatGrid grid;
    private final Crew.Strip stepStrip = this::stepRows;
    private final double[] ownWeightByOpenness = new double[9];
    private double neighbourWeight;
    private double[] heat;
    private double[] next;

    // Every cell outside these bounds is at 0. Right and bottom are exclusive.
    private int left;
    private int top;
    private int right;
    private int bottom;

    FineDiffusion(FlatGrid grid) {
        this.grid = grid;
        heat = new double[grid.indexCount()];
        next = new double[grid.indexCount()];
        left = grid.width();
        top = grid.height();
    }

    /** Sets how the following steps spread heat. */
    void tune(Averaging averaging) {
        neighbourWeight = averaging.neighbourWeight();
        Arrays.setAll(ownWeightByOpenness, averaging::ownWeight);
    }

    /** Sets every cell to 0. */
    void clear() {
        for (int y = top; y < bottom; y++) {
            Arrays.fill(heat, grid.index(left, y), grid.index(right, y), 0);
            Arrays.fill(next, grid.index(left, y), grid.index(right, y), 0);
        }
        left = grid.width();
        top = grid.height();
        right = 0;
        bottom = 0;
    }

    double at(int index) {
        return heat[index];
    }

    /** Sets the heat of a walkable cell. */
    void set(int index, double value) {
        heat[index] = value;
        int x = grid.columnOf(index);
        int y = grid.rowOf(index);
        left = Math.min(left, x);
        top = Math.min(top, y);
        right = Math.max(right, x + 1);
        bottom = Math.max(bottom, y + 1);
    }

    /** Changes a cell that lies within a step of a warm one. */
    void add(int index, double change) {
        heat[index] += change;
    }

    /** Returns a cell's heat as it was before the last step. */
    double before(int index) {
        return next[index];
    }

    void copyFrom(FineDiffusion other) {
        clear();
        left = other.left;
        top = other.top;
        right = other.right;
        bottom = other.bottom;
        for (int y = top; y < bottom; y++) {
            System.arraycopy(other.heat, grid.index(left, y), heat, grid.index(left, y), right - left);
        }
    }

    /** Takes all heat off a cell that steps will pass over from now on. */
    void erase(int index) {
        heat[index] = 0;
        next[index] = 0;
    }

    void scale(int index, double factor) {
        heat[index] *= factor;
    }

    /** Returns a copy of the field as a flat array. */
    double[] snapshot() {
        return heat.clone();
    }

    void step(Crew crew) {
        if (bottom == 0) {
            return;
        }
        left = Math.max(0, left - 1);
        top = Math.max(0, top - 1);
        right = Math.min(grid.width(), right + 1);
        bottom = Math.min(grid.height(), bottom + 1);
        crew.forStrips(top, bottom, right - left, stepStrip);
        double[] old = heat;
        heat = next;
        next = old;
    }

    private void stepRows(int worker, int firstRow, int endRow) {
        double[] from = heat;
        double[] to = next;
        int stride = grid.stride();
        for (int y = firstRow; y < endRow; y++) {
            int end = grid.index(right, y);
            for (int index = grid.index(left, y); index < end; index++) {
                if (grid.isWalkableAt(index)) {
                    int moves = grid.movesAt(index);
                    int above = index - stride;
                    int below = index + stride;
                    // A cell that isn't walkable stays at 0, so straight neighbours need no test.
                    // Opposites are added first, so that a mirrored map gives the same bits.
                    double straight = (from[above] + from[below]) + (from[index - 1] + from[index + 1]);
                    double falling =
                            ((moves & 16) == 0 ? 0 : from[above - 1]) + ((moves & 128) == 0 ? 0 : from[below + 1]);
                    double rising =
                            ((moves & 32) == 0 ? 0 : from[above + 1]) + ((moves & 64) == 0 ? 0 : from[below - 1]);
                    to[index] = ownWeightByOpenness[Integer.bitCount(moves)] * from[index]
                            + neighbourWeight * (straight + (falling + rising));
                }
            }
        }
    }
}
