package dev.heathold.heat.diffusion;

import static dev.heathold.heat.diffusion.RowLayout.LANES;

import dev.heathold.grid.kernel.IntList;

/**
 * Several diffusion steps of a strip of rows, in short loops without branches, which the JIT turns into vector
 * instructions. One for each thread.
 *
 * <p>Each step lags a row behind the one before, so only three rows of each are kept, and they stay in the cache. A strip
 * works out the rows beyond its ends that it needs, and so waits for no other. Opposites are added first, so that a
 * mirrored map gives the same bits.
 */
final class RowStepper {
    // From the slot to the west of a cell, how far on are the cell's own and that to its east.
    private static final int OWN = LANES;
    private static final int EAST = 2 * LANES;

    private final RowLayout layout;
    private final WallEffects walls;
    private final Pins pins;

    /** By the steps that they have taken, the last three rows. */
    private final double[][][] between;

    private final double[] columns;

    RowStepper(RowLayout layout, WallEffects walls, Pins pins) {
        this.layout = layout;
        this.walls = walls;
        this.pins = pins;
        between = new double[Diffusion.STEPS_PER_PASS][3][layout.length()];
        columns = new double[layout.length()];
    }

    /** Takes some steps of a strip. No row outside the warm ones gets any heat. The ends are exclusive. */
    void step(double[][] heat, double[][] next, int top, int bottom, int warmTop, int warmBottom, int steps) {

        for (int leading = top - steps + 1; leading < bottom + steps - 1; leading++) {
            for (int done = 0, y = leading; done < steps; done++, y--) {
                if (y >= Math.max(warmTop, top - (steps - 1 - done)) && y < warmBottom) {
                    stepRow(
                            y,
                            done == 0 || y == warmTop ? heat[y] : between[done][(y - 1) % 3],
                            done == 0 ? heat[y + 1] : between[done][y % 3],
                            done == 0 || y + 1 == warmBottom ? heat[y + 2] : between[done][(y + 1) % 3],
                            done + 1 == steps ? next[y + 1] : between[done + 1][y % 3]);
                }
            }
        }
    }

    private void stepRow(int y, double[] above, double[] own, double[] below, double[] next) {
        double weight = walls.neighbourWeight();
        if (walls.isMasked(y)) {
            sumMasked(next, above, walls.blocksBelow(y - 1), layout.slots);
            addMasked(next, below, walls.blocksBelow(y), layout.slots);
            blendRow(next, own, walls.ownWeights(y), weight, layout.slots);
        } else {
            sumColumns(columns, above, own, below, layout.slots + EAST);
            if (walls.isEven()) {
                blendColumns(next, own, columns, walls.ownWeights(y)[OWN], weight, layout.slots);
            } else {
                blendColumns(next, own, columns, walls.ownWeights(y), weight, layout.slots);
            }
            putCornersRight(y, above, own, below, next);
        }
        IntList cold = walls.cold(y);
        for (int i = 0, count = cold.size(); i < count; i++) {
            next[cold.get(i)] = 0;
        }
        pins.applyTo(next, y);
        layout.wrap(next);
    }

    private void putCornersRight(int y, double[] above, double[] own, double[] below, double[] next) {
        IntList corners = walls.corners(y);
        double[] ownWeights = walls.ownWeights(y);
        double weight = walls.neighbourWeight();
        for (int i = 0; i < corners.size(); i++) {
            int slot = WallEffects.slotOf(corners.get(i));
            int moves = WallEffects.movesOf(corners.get(i));
            // Slot 0 is cold, and stands in for a diagonal that isn't legal. A branch would be guessed wrong.
            double upper = above[(slot - LANES) & -((moves >> 4) & 1)] + above[(slot + LANES) & -((moves >> 5) & 1)];
            double lower = below[(slot - LANES) & -((moves >> 6) & 1)] + below[(slot + LANES) & -((moves >> 7) & 1)];
            double round = (upper + lower) + (own[slot - LANES] + own[slot + LANES]);
            next[slot] = ownWeights[slot] * own[slot] + weight * (columns[slot] + round);
        }
    }

    // In these loops, i is the slot to the west of a cell. They are separate because the JIT vectorises no longer body.

    private static void sumColumns(double[] columns, double[] above, double[] own, double[] below, int count) {
        for (int i = 0; i < count; i++) {
            columns[i] = (above[i] + below[i]) + own[i];
        }
    }

    private static void blendColumns(
            double[] next, double[] own, double[] columns, double[] ownWeights, double weight, int count) {
        for (int i = 0; i < count; i++) {
            next[i + OWN] =
                    ownWeights[i + OWN] * own[i + OWN] + weight * (columns[i + OWN] + (columns[i] + columns[i + EAST]));
        }
    }

    private static void blendColumns(
            double[] next, double[] own, double[] columns, double ownWeight, double weight, int count) {
        for (int i = 0; i < count; i++) {
            next[i + OWN] = ownWeight * own[i + OWN] + weight * (columns[i + OWN] + (columns[i] + columns[i + EAST]));
        }
    }

    private static void sumMasked(double[] next, double[] row, double[] blocks, int count) {
        for (int i = 0; i < count; i++) {
            next[i + OWN] = row[i + OWN] + (blocks[i] * row[i] + blocks[i + OWN] * row[i + EAST]);
        }
    }

    private static void addMasked(double[] next, double[] row, double[] blocks, int count) {
        for (int i = 0; i < count; i++) {
            next[i + OWN] += row[i + OWN] + (blocks[i] * row[i] + blocks[i + OWN] * row[i + EAST]);
        }
    }

    private static void blendRow(double[] next, double[] own, double[] ownWeights, double weight, int count) {
        for (int i = 0; i < count; i++) {
            next[i + OWN] = ownWeights[i + OWN] * own[i + OWN]
                    + weight * ((next[i + OWN] + own[i + OWN]) + (own[i] + own[i + EAST]));
        }
    }
}
