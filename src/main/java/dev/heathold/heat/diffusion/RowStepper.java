package dev.heathold.heat.diffusion;

import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.IntList;

/**
 * One diffusion step of some rows, in a shape that the JIT turns into vector instructions: floats, an array a row, and
 * short loops without branches in which every array has the same index. Walls are a factor of 0. One for each thread.
 */
final class RowStepper {
    /** Adding and subtracting this rounds faint heat to 0 before it is subnormal, which many processors are slow at. */
    private static final float FLUSH = 1e-25f;

    /** With a corner at more than one cell in this many, masking a whole row is quicker than putting those right. */
    private static final int CELLS_PER_CORNER = 10;

    private final FlatGrid grid;
    private final WallEffects corners;
    private final float[][] open;
    private final float[][] ownWeights;
    private final float neighbourWeight;
    private final Sides[] heatSides;
    private final Sides openSides;
    private final float[] fromAbove;
    private final float[] fromBelow;

    RowStepper(FlatGrid grid, WallEffects corners, float[][] open, float[][] ownWeights, float neighbourWeight) {
        this.grid = grid;
        this.corners = corners;
        this.open = open;
        this.ownWeights = ownWeights;
        this.neighbourWeight = neighbourWeight;
        int length = open[0].length;
        heatSides = new Sides[] {new Sides(length), new Sides(length), new Sides(length)};
        openSides = new Sides(length);
        fromAbove = new float[length];
        fromBelow = new float[length];
    }

    void step(float[][] heat, float[][] next, int firstRow, int endRow) {
        heatSides[(firstRow - 1) % 3].of(heat[firstRow - 1]);
        heatSides[firstRow % 3].of(heat[firstRow]);
        for (int row = firstRow; row < endRow; row++) {
            Sides above = heatSides[(row - 1) % 3];
            Sides here = heatSides[row % 3];
            Sides below = heatSides[(row + 1) % 3].of(heat[row + 1]);
            IntList cornered = corners.edges(row - 1);
            if (cornered.size() * CELLS_PER_CORNER > grid.width()) {
                Sides sides = openSides.of(open[row]);
                fromRow(fromAbove, heat[row - 1], above.west, above.east, open[row - 1], sides.west, sides.east);
                fromRow(fromBelow, heat[row + 1], below.west, below.east, open[row + 1], sides.west, sides.east);
                gather(fromAbove, fromAbove, fromBelow, here.west, here.east, open[row]);
            } else {
                gather(
                        fromAbove,
                        above.threes(heat[row - 1]),
                        below.threes(heat[row + 1]),
                        here.west,
                        here.east,
                        open[row]);
                for (int place = 0; place < cornered.size(); place++) {
                    int x = cornered.get(place) - grid.index(0, row - 1);
                    float westOpen = x == 0 ? 0 : open[row][x - 1];
                    float eastOpen = x + 1 == grid.width() ? 0 : open[row][x + 1];
                    float upper =
                            heat[row - 1][x] + open[row - 1][x] * (westOpen * above.west[x] + eastOpen * above.east[x]);
                    float lower =
                            heat[row + 1][x] + open[row + 1][x] * (westOpen * below.west[x] + eastOpen * below.east[x]);
                    fromAbove[x] = (upper + lower) + (here.west[x] + here.east[x]);
                }
            }
            blend(next[row], heat[row], ownWeights[row], fromAbove, neighbourWeight);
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

    /** Sums all legal neighbours. Opposites go first, so mirroring changes no bit. */
    private static void gather(float[] sum, float[] above, float[] below, float[] west, float[] east, float[] open) {
        for (int x = 0; x < sum.length; x++) {
            sum[x] = open[x] * ((above[x] + below[x]) + (west[x] + east[x]));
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

        private final float[] threes;
        private boolean summed;

        Sides(int width) {
            threes = new float[width];
            west = new float[width];
            east = new float[width];
        }

        Sides of(float[] row) {
            System.arraycopy(row, 0, west, 1, row.length - 1);
            System.arraycopy(row, 1, east, 0, row.length - 1);
            summed = false;
            return this;
        }

        /** Returns each cell of the row plus its two sides, which serves the rows above and below where no corner is. */
        float[] threes(float[] row) {
            if (!summed) {
                sumThrees(threes, row, west, east);
                summed = true;
            }
            return threes;
        }

        private static void sumThrees(float[] sum, float[] own, float[] west, float[] east) {
            for (int x = 0; x < sum.length; x++) {
                sum[x] = own[x] + (west[x] + east[x]);
            }
        }
    }
}
