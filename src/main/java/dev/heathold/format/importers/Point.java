package dev.heathold.format.importers;

import dev.heathold.grid.Cell;

/** A place in a source tool's units, or in cells. */
public record Point(double x, double y) {
    public static final Point ORIGIN = new Point(0, 0);

    public Point plus(Point other) {
        return new Point(x + other.x, y + other.y);
    }

    /** Turns it clockwise about the origin, with y pointing down. */
    public Point turned(double degrees) {
        double sin = StrictMath.sin(Math.toRadians(degrees % 360));
        double cos = StrictMath.cos(Math.toRadians(degrees % 360));
        if (degrees % 90 == 0) {
            // A quarter turn must be exact, or an edge on a cell's centre would land on either side of it.
            sin = Math.rint(sin);
            cos = Math.rint(cos);
        }
        return new Point(x * cos - y * sin, x * sin + y * cos);
    }

    /** Returns the cell that holds a point given in cells. */
    Cell cell() {
        return new Cell((int) Math.floor(x), (int) Math.floor(y));
    }
}
