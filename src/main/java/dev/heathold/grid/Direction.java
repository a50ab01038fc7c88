package dev.heathold.grid;

/** The eight moves, in the order in which they win ties. North is up, toward row 0. */
public enum Direction {
    N(0, -1),
    W(-1, 0),
    E(1, 0),
    S(0, 1),
    NW(-1, -1),
    NE(1, -1),
    SW(-1, 1),
    SE(1, 1);

    private final int dx;
    private final int dy;

    Direction(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    /** Returns the change of column: -1, 0 or 1. */
    public int dx() {
        return dx;
    }

    /** Returns the change of row: -1, 0 or 1. */
    public int dy() {
        return dy;
    }
}
