package dev.heathold.grid;

import dev.heathold.grid.kernel.FlatGrid;

/**
 * Symmetric line of sight: if one cell sees another, that one sees it back.
 *
 * <p>The line runs from centre to centre, a cell a step along its longer axis. It is clear if no cell on it is a wall
 * and no diagonal step passes between two walls. Where it runs exactly between two cells, it may lean to either side,
 * but to the same one throughout.
 */
public final class Sight {
    private Sight() {}

    /** Returns whether two cells see each other, at any distance. */
    public static boolean isClear(Grid grid, Cell a, Cell b) {
        return grid.contains(a)
                && grid.contains(b)
                && isClear(grid.flat, grid.flat.index(a), b.x() - a.x(), b.y() - a.y());
    }

    /** @hidden */
    @SuppressWarnings({"exports", "InvalidBlockTag", "MissingSummary"})
    public static boolean isClear(FlatGrid grid, int from, int dx, int dy) {
        if (grid.sight[from] == 0) {
            return false;
        }
        int alongX = Integer.signum(dx);
        int alongY = Integer.signum(dy) * grid.stride();
        return Math.abs(dx) >= Math.abs(dy)
                ? isClear(grid.sight, from, Math.abs(dx), alongX, Math.abs(dy), alongY)
                : isClear(grid.sight, from, Math.abs(dy), alongY, Math.abs(dx), alongX);
    }

    private static boolean isClear(byte[] tiles, int from, int steps, int ahead, int sideSteps, int aside) {
        // Only a line with an even number of steps can run exactly between two cells.
        for (int lean = 0; lean < 2 - steps % 2; lean++) {
            int index = from;
            int error = steps - lean;
            int step = 0;
            for (; step < steps; step++) {
                error += 2 * sideSteps;
                if (error >= 2 * steps) {
                    error -= 2 * steps;
                    if (tiles[index + ahead] == 0 && tiles[index + aside] == 0) {
                        break;
                    }
                    index += aside;
                }
                index += ahead;
                if (tiles[index] == 0) {
                    break;
                }
            }
            if (step == steps) {
                return true;
            }
        }
        return false;
    }
}
