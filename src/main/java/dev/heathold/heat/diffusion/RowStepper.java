package dev.heathold.heat.diffusion;

import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.IntList;
import java.util.Arrays;

/**
 * Several diffusion steps of a strip of rows, in a shape that the JIT turns into vector instructions: floats, an array a row,
 * and short loops without branches in which every array has the same index.  One for each thread.
 *
 * <p>Each step lags a row behind the one before, so only three rows of each are kept, and they stay in the cache. A strip
 * works out the rows beyond its ends that it needs, and so waits for no other.
 */
final class RowStepper {
    /** Adding and subtracting this rounds faint heat to 0 before it is subnormal, which many processors are slow at. */
    private static final float FLUSH = 1e-25f;

    /** With a corner at more than one cell in this many, masking a whole row is quicker than putting those right. */
    private static final int CELLS_PER_CORNER = 10;

    private static final int KEPT_MASKS = DiffusionRows.STEPS_PER_PASS + 2;

    private final FlatGrid grid;
    private final WallEffects corners;
    private final float[][] ownWeights;
    private final float neighbourWeight;
    private final IntList[] heldColumns;

    /** By the steps that they have taken, the last three rows. */
    private final float[][][] between;

    // For each of the last rows, 1 where the 2 × 2 block below and east of a cell is open, and likewise west.
    private final float[][] eastBlocks;
    private final float[][] westBlocks;
    private final int[] maskedRows = new int[KEPT_MASKS];

    private final float[] column;
    private final float[] west;
    private final float[] east;

    RowStepper(FlatGrid grid, WallEffects corners, float[][] ownWeights, float neighbourWeight, IntList[] heldColumns) {
        this.grid = grid;
        this.corners = corners;
        this.ownWeights = ownWeights;
        this.neighbourWeight = neighbourWeight;
        this.heldColumns = heldColumns;
        int length = ownWeights[0].length;
        between = new float[DiffusionRows.STEPS_PER_PASS][3][length];
        eastBlocks = new float[KEPT_MASKS][length];
        westBlocks = new float[KEPT_MASKS][length];

        column = new float[length];
        west = new float[length];
        east = new float[length];
    }

    /** Takes some steps of a strip. No row outside the warm ones gets any heat. The ends are exclusive. */
    void step(float[][] heat, float[][] next, int firstRow, int endRow, int warmTop, int warmBottom, int steps) {
        Arrays.fill(maskedRows, -1);
        for (int leading = firstRow - steps + 1; leading < endRow + steps - 1; leading++) {
            for (int done = 0, row = leading; done < steps; done++, row--) {
                if (row >= Math.max(warmTop, firstRow - (steps - 1 - done)) && row < warmBottom) {
                    stepRow(
                            row,
                            done == 0 || row == warmTop ? heat[row - 1] : between[done][(row - 1) % 3],
                            done == 0 ? heat[row] : between[done][row % 3],
                            done == 0 || row + 1 == warmBottom ? heat[row + 1] : between[done][(row + 1) % 3],
                            done + 1 == steps ? next[row] : between[done + 1][row % 3]);
                }
            }
        }
    }

    /** A loop that reads {@code row[x ± 1]} isn't vectorised, so what each column gives its neighbours is copied, shifted. */
    private void stepRow(int row, float[] above, float[] own, float[] below, float[] next) {
        IntList cornered = corners.edges(row - 1);

        if (cornered.size() * CELLS_PER_CORNER > grid.width()) {
            int upper = masksBelow(row - 1);
            int lower = masksBelow(row);
            sumMasked(column, above, own, below, eastBlocks[upper], eastBlocks[lower]);
            System.arraycopy(column, 0, west, 1, column.length - 1);
            sumMasked(column, above, own, below, westBlocks[upper], westBlocks[lower]);
            System.arraycopy(column, 1, east, 0, column.length - 1);
        } else {
            sumColumns(column, above, own, below);
            System.arraycopy(column, 0, west, 1, column.length - 1);
            System.arraycopy(column, 1, east, 0, column.length - 1);
            for (int i = 0; i < cornered.size(); i++) {
                int x = cornered.get(i) - grid.index(0, row - 1);
                int moves = grid.movesAt(cornered.get(i));
                if (x > 0) {
                    west[x] = (((moves >> 4) & 1) * above[x - 1] + ((moves >> 6) & 1) * below[x - 1]) + own[x - 1];
                }
                if (x + 1 < grid.width()) {
                    east[x] = (((moves >> 5) & 1) * above[x + 1] + ((moves >> 7) & 1) * below[x + 1]) + own[x + 1];
                }
            }
        }
        blend(next, above, own, below, west, east, ownWeights[row], neighbourWeight);
        IntList walls = corners.walls(row - 1);
        for (int i = 0, start = grid.index(0, row - 1); i < walls.size(); i++) {
            next[walls.get(i) - start] = 0;
        }
        if (grid.width() < next.length) {
            next[grid.width()] = 0;
        }
        for (int i = 0; i < heldColumns[row].size(); i++) {
            next[heldColumns[row].get(i)] = own[heldColumns[row].get(i)];
        }
    }

    /** Returns the place of a row's masks. A diagonal move is legal exactly when its 2 × 2 block is open. */
    private int masksBelow(int row) {
        int slot = row % KEPT_MASKS;
        if (maskedRows[slot] != row) {
            maskedRows[slot] = row;
            float[] blocks = eastBlocks[slot];
            for (int x = 0, start = grid.index(0, row - 1); x < grid.width(); x++) {
                blocks[x] = grid.movesAt(start + x) >> 7;
            }
            System.arraycopy(blocks, 0, westBlocks[slot], 1, blocks.length - 1);
        }
        return slot;
    }

    private static void sumColumns(float[] column, float[] above, float[] own, float[] below) {
        for (int x = 0; x < column.length; x++) {
            column[x] = (above[x] + below[x]) + own[x];
        }
    }

    private static void sumMasked(
            float[] column, float[] above, float[] own, float[] below, float[] upper, float[] lower) {
        for (int x = 0; x < column.length; x++) {
            column[x] = (upper[x] * above[x] + lower[x] * below[x]) + own[x];
        }
    }

    /** Opposites are added first, so mirroring changes no bit. */
    private static void blend(
            float[] next,
            float[] above,
            float[] own,
            float[] below,
            float[] west,
            float[] east,
            float[] ownWeights,
            float weight) {
        for (int x = 0; x < next.length; x++) {
            next[x] = (ownWeights[x] * own[x] + weight * ((above[x] + below[x]) + (west[x] + east[x])) + FLUSH) - FLUSH;
        }
    }
}
