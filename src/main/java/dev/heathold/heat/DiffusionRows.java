package dev.heathold.heat;

import dev.heathold.grid.Grid;
import dev.heathold.grid.Workers;
import java.util.Arrays;

/**
 * The danger map's diffusion, in a shape that the JIT turns into vector instructions: floats, an array a row, and short
 * loops without branches in which every array has the same index. Walls are a factor of 0.
 */
final class DiffusionRows {
    /** Adding and subtracting this rounds faint heat to 0 before it is subnormal, which many processors are slow at. */
    private static final float FLUSH = 1e-25f;

    /** A vectorised cell costs about a third of a plain one. */
    private static final int CELLS_PER_WORK = 3;

    private final Grid grid;
    private final Workers workers;
    private final int width;
    private final float neighbourWeight;
    private final Scratch[] scratches;
    private final Workers.Strip stepStrip = this::stepRows;

    // Row y is at y + 1, between two rows of wall.
    private final float[][] open;
    private final float[][] ownWeights;
    private float[][] heat;
    private float[][] next;

    // The arrays outside these places are all 0. Bottom is exclusive.
    private int top = Integer.MAX_VALUE;
    private int bottom;

    DiffusionRows(Grid grid, Averaging averaging, Workers workers) {
        this.grid = grid;
        this.workers = workers;
        width = grid.width();
        neighbourWeight = (float) averaging.neighbourWeight();
        open = new float[grid.height() + 2][width];
        ownWeights = new float[grid.height() + 2][width];
        heat = new float[grid.height() + 2][width];
        next = new float[grid.height() + 2][width];
        scratches = new Scratch[workers.threads()];
        float[] byOpenness = new float[9];
        for (int openness = 0; openness <= 8; openness++) {
            // The cell's own weight makes up for the neighbours' rounding, which would else grow step by step.
            double rounding = openness * (averaging.neighbourWeight() - neighbourWeight);
            byOpenness[openness] = (float) Math.max(0, averaging.ownWeight(openness) + rounding);
        }
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < width; x++) {
                open[y + 1][x] = grid.isWalkableAt(grid.index(x, y)) ? 1 : 0;
                ownWeights[y + 1][x] = byOpenness[Integer.bitCount(grid.movesAt(grid.index(x, y)))];
            }
        }
    }

    void clear() {
        for (int row = top; row < bottom; row++) {
            Arrays.fill(heat[row], 0);
            Arrays.fill(next[row], 0);
        }
        top = Integer.MAX_VALUE;
        bottom = 0;
    }

    /** Sets the heat of a walkable cell. */
    void set(int x, int y, float value) {
        heat[y + 1][x] = value;
        top = Math.min(top, y + 1);
        bottom = Math.max(bottom, y + 2);
    }

    void copyTo(double[] field) {
        for (int row = top; row < bottom; row++) {
            for (int x = 0; x < width; x++) {
                field[grid.index(x, row - 1)] = heat[row][x];
            }
        }
    }

    void step() {
        if (bottom == 0) {
            return;
        }
        top = Math.max(1, top - 1);
        bottom = Math.min(grid.height() + 1, bottom + 1);
        workers.forStrips(top, bottom, width / CELLS_PER_WORK, stepStrip);
        float[][] old = heat;
        heat = next;
        next = old;
    }

    private void stepRows(int worker, int firstRow, int endRow) {
        if (scratches[worker] == null) {
            scratches[worker] = new Scratch(width);
        }
        Scratch scratch = scratches[worker];
        Sides sides = scratch.sides;
        Sides above = scratch.first.of(heat[firstRow - 1]);
        Sides here = scratch.second.of(heat[firstRow]);
        Sides below = scratch.third;
        for (int row = firstRow; row < endRow; row++) {
            below.of(heat[row + 1]);
            sides.of(open[row]);
            fromRow(scratch.fromAbove, heat[row - 1], above.west, above.east, open[row - 1], sides.west, sides.east);
            fromRow(scratch.fromBelow, heat[row + 1], below.west, below.east, open[row + 1], sides.west, sides.east);
            gather(scratch.fromAbove, scratch.fromBelow, here.west, here.east, open[row]);
            blend(next[row], heat[row], ownWeights[row], scratch.fromAbove, neighbourWeight);
            Sides spare = above;
            above = here;
            here = below;
            below = spare;
        }
    }

    /** Sums each cell's three neighbours in the next row. A diagonal counts if both cells beside it are open. */
    private static void fromRow(
            float[] sum,
            float[] straight,
            float[] west,
            float[] east,
            float[] straightOpen,
            float[] westOpen,
            float[] eastOpen) {
        for (int x = 0; x < sum.length; x++) {
            sum[x] = straight[x] + straightOpen[x] * (westOpen[x] * west[x] + eastOpen[x] * east[x]);
        }
    }

    /** Leaves the sum of all legal neighbours in {@code above}. Opposites go first, so mirroring changes no bit. */
    private static void gather(float[] above, float[] below, float[] west, float[] east, float[] open) {
        for (int x = 0; x < above.length; x++) {
            above[x] = open[x] * ((above[x] + below[x]) + (west[x] + east[x]));
        }
    }

    private static void blend(float[] blended, float[] own, float[] ownWeights, float[] neighbours, float weight) {
        for (int x = 0; x < blended.length; x++) {
            blended[x] = (ownWeights[x] * own[x] + weight * neighbours[x] + FLUSH) - FLUSH;
        }
    }

    /** A row shifted both ways, since a loop that reads {@code row[x ± 1]} isn't vectorised. */
    private static final class Sides {
        final float[] west;
        final float[] east;

        Sides(int width) {
            west = new float[width];
            east = new float[width];
        }

        Sides of(float[] row) {
            System.arraycopy(row, 0, west, 1, row.length - 1);
            System.arraycopy(row, 1, east, 0, row.length - 1);
            return this;
        }
    }

    /** One worker's rows of working. */
    private static final class Scratch {
        final Sides first;
        final Sides second;
        final Sides third;
        final Sides sides;
        final float[] fromAbove;
        final float[] fromBelow;

        Scratch(int width) {
            first = new Sides(width);
            second = new Sides(width);
            third = new Sides(width);
            sides = new Sides(width);
            fromAbove = new float[width];
            fromBelow = new float[width];
        }
    }
}
