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

    private static final Direction[] IN_TIE_ORDER = values();

    private final int dx;
    private final int dy;

    Direction(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    /** Returns the direction of a move number, 0 to 7, as {@link Grid#movesAt} numbers them. */
    @Internal
    public static Direction ofMove(int move) {
        return IN_TIE_ORDER[move];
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
