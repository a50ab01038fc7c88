package dev.heathold.files.importers;

import dev.heathold.grid.Cell;

/** A place in a source tool's units, or in cells. */
public record Point(double x, double y) {
    public static final Point ORIGIN = new Point(0, 0);

    private static final double FINEST = 1 << 20;

    public Point plus(Point other) {
        return new Point(x + other.x, y + other.y);
    }

    /** Drops the error of a division, which would put an edge that lies on a cell's centre on either side of it. */
    public Point snapped() {
        return new Point(Math.rint(x * FINEST) / FINEST, Math.rint(y * FINEST) / FINEST);
    }

    /** Returns the cell that holds a point given in cells. */
    public Cell cell() {
        return new Cell((int) Math.floor(x), (int) Math.floor(y));
    }
}
