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

    RowStepper(RowLayout layout, WallEffects walls, Pins pins) {
        this.layout = layout;
        this.walls = walls;
        this.pins = pins;
        between = new double[Diffusion.STEPS_PER_PASS][3][layout.length()];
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

    /** It first gathers in {@code next} what the rows above and below give each cell. */
    private void stepRow(int y, double[] above, double[] own, double[] below, double[] next) {
        if (walls.isMasked(y)) {
            gatherMasked(next, above, walls.blocksBelow(y - 1), layout.slots);
            addMasked(next, below, walls.blocksBelow(y), layout.slots);
        } else {
            gather(next, above, below, layout.slots);
            gatherAtCorners(next, above, below, walls.corners(y));
        }
        if (walls.isEven()) {
            blend(next, own, walls.evenWeight(), walls.neighbourWeight(), layout.slots);
        } else {
            blend(next, own, walls.ownWeights(y), walls.neighbourWeight(), layout.slots);
        }
        IntList cold = walls.cold(y);
        for (int i = 0, count = cold.size(); i < count; i++) {
            next[cold.get(i)] = 0;
        }
        pins.applyTo(next, y);
        layout.wrap(next);
    }

    private static void gatherAtCorners(double[] next, double[] above, double[] below, IntList corners) {
        for (int i = 0, count = corners.size(); i < count; i++) {
            int slot = WallEffects.slotOf(corners.get(i));
            int moves = WallEffects.movesOf(corners.get(i));
            // Slot 0 is cold, and stands in for a diagonal that isn't legal. A branch would be guessed wrong.
            double upper = above[(slot - LANES) & -((moves >> 4) & 1)] + above[(slot + LANES) & -((moves >> 5) & 1)];
            double lower = below[(slot - LANES) & -((moves >> 6) & 1)] + below[(slot + LANES) & -((moves >> 7) & 1)];
            next[slot] = (above[slot] + upper) + (below[slot] + lower);
        }
    }

    // In these loops, i is the slot to the west of a cell. They are separate because the JIT vectorises no longer body.

    private static void gather(double[] next, double[] above, double[] below, int count) {
        for (int i = 0; i < count; i++) {
            next[i + OWN] =
                    (above[i + OWN] + (above[i] + above[i + EAST])) + (below[i + OWN] + (below[i] + below[i + EAST]));
        }
    }

    private static void gatherMasked(double[] next, double[] row, double[] blocks, int count) {
        for (int i = 0; i < count; i++) {
            next[i + OWN] = row[i + OWN] + (blocks[i] * row[i] + blocks[i + OWN] * row[i + EAST]);
        }
    }

    private static void addMasked(double[] next, double[] row, double[] blocks, int count) {
        for (int i = 0; i < count; i++) {
            next[i + OWN] += row[i + OWN] + (blocks[i] * row[i] + blocks[i + OWN] * row[i + EAST]);
        }
    }

    private static void blend(double[] next, double[] own, double ownWeight, double weight, int count) {
        for (int i = 0; i < count; i++) {
            next[i + OWN] = ownWeight * own[i + OWN] + weight * (next[i + OWN] + (own[i] + own[i + EAST]));
        }
    }

    private static void blend(double[] next, double[] own, double[] ownWeights, double weight, int count) {
        for (int i = 0; i < count; i++) {
            next[i + OWN] = ownWeights[i + OWN] * own[i + OWN] + weight * (next[i + OWN] + (own[i] + own[i + EAST]));
        }
    }
}
