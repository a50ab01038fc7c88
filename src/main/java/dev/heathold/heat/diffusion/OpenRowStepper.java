package dev.heathold.heat.diffusion;

/**
 * A diffusion step in doubles as if there were no wall, in a shape that the JIT turns into vector instructions: short
 * loops over copies of the rows, shifted so that every array has the same index. One for each thread.
 */
final class OpenRowStepper {
    /** Columns at a time: few enough for all the copies to stay in the nearest cache, and whole cache lines. */
    private static final int SPAN = 262;

    private final double[][] west = new double[3][SPAN];
    private final double[][] own = new double[3][SPAN];
    private final double[][] east = new double[3][SPAN];
    private final double[] straight = new double[SPAN];
    private final double[] diagonal = new double[SPAN];

    /** Steps a rectangle of a flat array, whose top left cell is at {@code corner}. */
    void step(
            double[] from,
            double[] to,
            int corner,
            int columns,
            int rows,
            int stride,
            double ownWeight,
            double neighbourWeight) {
        int spans = (columns + SPAN - 1) / SPAN;
        for (int span = 0; span < spans; span++) {
            int start = corner + columns * span / spans;
            int count = corner + columns * (span + 1) / spans - start;
            copy(from, start - stride, count, 0);
            copy(from, start, count, 1);
            for (int row = 0; row < rows; row++, start += stride) {
                int above = row % 3;
                int here = (row + 1) % 3;
                int below = (row + 2) % 3;
                copy(from, start + stride, count, below);
                sumOpposites(straight, own[above], own[below], west[here], east[here], count);
                sumOpposites(diagonal, west[above], east[below], east[above], west[below], count);
                blend(straight, diagonal, own[here], ownWeight, neighbourWeight, count);
                System.arraycopy(straight, 0, to, start, count);
            }
        }
    }

    private void copy(double[] from, int start, int count, int slot) {
        System.arraycopy(from, start - 1, west[slot], 0, count);
        System.arraycopy(from, start, own[slot], 0, count);
        System.arraycopy(from, start + 1, east[slot], 0, count);
    }

    private static void sumOpposites(
            double[] sum, double[] first, double[] firstOpposite, double[] second, double[] secondOpposite, int count) {
        for (int x = 0; x < count; x++) {
            sum[x] = (first[x] + firstOpposite[x]) + (second[x] + secondOpposite[x]);
        }
    }

    /** Leaves the new heat in {@code straight}. */
    private static void blend(
            double[] straight, double[] diagonal, double[] own, double ownWeight, double neighbourWeight, int count) {
        for (int x = 0; x < count; x++) {
            straight[x] = ownWeight * own[x] + neighbourWeight * (straight[x] + diagonal[x]);
        }
    }
}
