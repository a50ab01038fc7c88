package dev.heathold.heat.diffusion;

import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.IntList;
import java.util.Arrays;

/**
 * Several steps of a strip of rows in doubles, as {@link RowStepper} takes them in floats. A row with few corners is stepped as
 * if it had none, and those are then put right. One for each
 * thread.
 */
final class FineRowStepper {
    static final int MAX_STEPS = 8;

    /** With more than one cell in this many to put right, masking a whole row is quicker. */
    private static final int CELLS_PER_EDGE = 7;

    private static final int KEPT_MASKS = MAX_STEPS + 2;

    private final FlatGrid grid;
    private final WallEffects effects;
    private final double[] ownWeightByOpenness;
    private final Pins pins;

    /** By the steps that they have taken, the last three rows. Each has a cold cell at either end. */
    private final double[][][] rows;

    // For each of the last rows: 1 where the 2 × 2 block below and east of a cell is open, likewise west, and its own
    // weight.
    private final double[][] eastBlocks;
    private final double[][] westBlocks;
    private final double[][] ownWeights;
    private final int[] maskedRows = new int[KEPT_MASKS];

    private final double[] cold;
    private final double[] column;
    private final double[] west;
    private final double[] east;
    private int top;
    private int bottom;

    FineRowStepper(FlatGrid grid, WallEffects effects, double[] ownWeightByOpenness, Pins pins) {
        this.grid = grid;
        this.effects = effects;
        this.ownWeightByOpenness = ownWeightByOpenness;
        this.pins = pins;
        // An odd number of cache lines, header included, so that rows line up for vector loads.
        int length = (((grid.stride() + 2 + 7) / 8) | 1) * 8 - 2;
        eastBlocks = new double[KEPT_MASKS][length];
        westBlocks = new double[KEPT_MASKS][length];
        ownWeights = new double[KEPT_MASKS][length];
        rows = new double[MAX_STEPS + 1][3][length];
        cold = new double[length];
        column = new double[length];
        west = new double[length];
        east = new double[length];
    }

    /** Says which rows can be warm. Bottom is exclusive. */
    FineRowStepper within(int warmTop, int warmBottom) {
        top = warmTop;
        bottom = warmBottom;
        return this;
    }

    /** Takes some steps of some rows, between two columns outside of which all stays cold. The ends are exclusive. */
    void step(
            double[] from,
            double[] to,
            int firstRow,
            int endRow,
            int left,
            int right,
            int steps,
            double neighbourWeight) {
        int count = right - left + 2;
        Arrays.fill(maskedRows, Integer.MIN_VALUE);
        for (int read = firstRow - steps; read < endRow + steps; read++) {
            if (read >= top && read < bottom) {
                System.arraycopy(from, grid.index(left - 1, read), rowAt(0, read), 0, count);
            }
            for (int step = 1, y = read - 1; step <= steps; step++, y--) {
                if (y >= Math.max(top, firstRow - (steps - step)) && y < bottom) {
                    stepRow(step, y, grid.index(left - 1, y), count, neighbourWeight);
                }
            }
            int done = read - steps;
            if (done >= firstRow) {
                System.arraycopy(rowAt(steps, done), 1, to, grid.index(left, done), count - 2);
            }
        }
    }

    private double[] rowAt(int step, int y) {
        return y < top || y >= bottom ? cold : rows[step][y % 3];
    }

    private void stepRow(int step, int y, int start, int count, double weight) {
        double[] above = rowAt(step - 1, y - 1);
        double[] own = rowAt(step - 1, y);
        double[] below = rowAt(step - 1, y + 1);
        double[] next = rowAt(step, y);
        IntList edges = effects.edges(y);
        if (edges.size() * CELLS_PER_EDGE > grid.width()) {
            int upper = masksBelow(y - 1, start - grid.stride(), count);
            int lower = masksBelow(y, start, count);
            sumMasked(column, above, own, below, eastBlocks[upper], eastBlocks[lower], count);
            System.arraycopy(column, 0, west, 1, count - 1);
            sumMasked(column, above, own, below, westBlocks[upper], westBlocks[lower], count);
            System.arraycopy(column, 1, east, 0, count - 1);
            blend(next, above, own, below, west, east, ownWeights[lower], weight, count);
        } else {
            sumColumns(column, above, own, below, count);
            System.arraycopy(column, 0, west, 1, count - 1);
            System.arraycopy(column, 1, east, 0, count - 1);
            blend(next, above, own, below, west, east, ownWeightByOpenness[8], weight, count);
            for (int i = 0; i < edges.size(); i++) {
                int x = edges.get(i) - start;
                if (x > 0 && x < count - 1) {
                    next[x] = exactly(x, grid.movesAt(start + x), above, own, below, weight);
                }
            }
        }
        IntList walls = effects.walls(y);
        for (int i = 0; i < walls.size(); i++) {
            int x = walls.get(i) - start;
            if (x > 0 && x < count) {
                next[x] = 0;
            }
        }
        next[0] = 0;
        next[count - 1] = 0;
        pins.applyTo(next, y, start, count);
    }

    private double exactly(int x, int moves, double[] above, double[] own, double[] below, double weight) {
        // Cell 0 is cold, and stands in for a diagonal that isn't legal. A branch would be guessed wrong.
        double fromWest = (above[(x - 1) & -((moves >> 4) & 1)] + below[(x - 1) & -((moves >> 6) & 1)]) + own[x - 1];
        double fromEast = (above[(x + 1) & -((moves >> 5) & 1)] + below[(x + 1) & -((moves >> 7) & 1)]) + own[x + 1];
        return ownWeightByOpenness[Integer.bitCount(moves)] * own[x]
                + weight * ((above[x] + below[x]) + (fromWest + fromEast));
    }

    /** Returns the place of a row's masks. */
    private int masksBelow(int y, int start, int count) {
        int slot = (y + 1) % KEPT_MASKS;
        if (maskedRows[slot] != y) {
            maskedRows[slot] = y;
            double[] blocks = eastBlocks[slot];
            double[] weights = ownWeights[slot];
            for (int x = 0; x < count; x++) {
                int moves = grid.movesAt(start + x);
                blocks[x] = Double.longBitsToDouble(Double.doubleToRawLongBits(1) & -(moves >> 7));
                weights[x] = ownWeightByOpenness[Integer.bitCount(moves)];
            }
            System.arraycopy(blocks, 0, westBlocks[slot], 1, count - 1);
        }
        return slot;
    }

    private static void sumMasked(
            double[] sum, double[] above, double[] own, double[] below, double[] upper, double[] lower, int count) {
        for (int x = 0; x < count; x++) {
            sum[x] = (upper[x] * above[x] + lower[x] * below[x]) + own[x];
        }
    }

    private static void sumColumns(double[] sum, double[] above, double[] own, double[] below, int count) {
        for (int x = 0; x < count; x++) {
            sum[x] = (above[x] + below[x]) + own[x];
        }
    }

    /** Opposites are added first, so that a mirrored map gives the same bits. */
    private static void blend(
            double[] next,
            double[] above,
            double[] own,
            double[] below,
            double[] west,
            double[] east,
            double ownWeight,
            double weight,
            int count) {
        for (int x = 0; x < count; x++) {
            next[x] = ownWeight * own[x] + weight * ((above[x] + below[x]) + (west[x] + east[x]));
        }
    }

    private static void blend(
            double[] next,
            double[] above,
            double[] own,
            double[] below,
            double[] west,
            double[] east,
            double[] ownWeights,
            double weight,
            int count) {
        for (int x = 0; x < count; x++) {
            next[x] = ownWeights[x] * own[x] + weight * ((above[x] + below[x]) + (west[x] + east[x]));
        }
    }
}
