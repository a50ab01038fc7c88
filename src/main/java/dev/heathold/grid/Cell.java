package dev.heathold.grid;

/**
 * A place on a grid. Cells sort in reading order: by row, then by column.
 *
 * @param x the column, from 0 at the left
 * @param y the row, from 0 at the top
 */
public record Cell(int x, int y) implements Comparable<Cell> {
    /** Returns the cell {@code dx} columns right and {@code dy} rows down. */
    public Cell plus(int dx, int dy) {
        return new Cell(x + dx, y + dy);
    }

    /** Returns the neighbour in a direction. */
    public Cell step(Direction direction) {
        return plus(direction.dx(), direction.dy());
    }

    /** Returns the square of the straight line to another cell, in cells. */
    public double squaredDistanceTo(Cell other) {
        double dx = (double) x - other.x;
        double dy = (double) y - other.y;
        return dx * dx + dy * dy;
    }

    // A record's own two are slow until the JIT has compiled them fully, and tactics call them in every tick.
    @Override
    public boolean equals(Object other) {
        return other instanceof Cell cell && x == cell.x && y == cell.y;
    }

    @Override
    public int hashCode() {
        return 31 * x + y;
    }

    @Override
    public int compareTo(Cell other) {
        return y != other.y ? Integer.compare(y, other.y) : Integer.compare(x, other.x);
    }

    @Override
    public String toString() {
        return "(" + x + ", " + y + ")";
    }
}
