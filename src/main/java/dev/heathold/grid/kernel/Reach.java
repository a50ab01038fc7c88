package dev.heathold.grid.kernel;

/** The check on how far a game asks something to reach. */
public final class Reach {
    private Reach() {}

    /** Returns a number of cells, which may be infinite, or refuses it by name. */
    public static double checked(String name, double cells) {
        if (!(cells >= 0)) {
            throw new IllegalArgumentException(name + " must be 0 cells or more, not " + cells + ".");
        }
        return cells;
    }
}
