package dev.heathold.grid;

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
        return grid.flat.sees(a, b);
    }
}
