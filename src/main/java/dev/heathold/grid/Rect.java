package dev.heathold.grid;

import java.util.Optional;

/**
 * A rectangle of cells.
 *
 * @param x the leftmost column
 * @param y the top row
 * @param width columns, from 1
 * @param height rows, from 1
 */
public record Rect(int x, int y, int width, int height) {
    /** Refuses an empty rectangle. */
    public Rect {
        if (width < 1 || height < 1) {
            throw new IllegalArgumentException(
                    "a rectangle needs a width and a height of at least 1, not " + width + " × " + height);
        }
    }

    /** Returns the smallest rectangle that holds both cells. */
    public static Rect spanning(Cell a, Cell b) {
        return new Rect(
                Math.min(a.x(), b.x()),
                Math.min(a.y(), b.y()),
                Math.abs(a.x() - b.x()) + 1,
                Math.abs(a.y() - b.y()) + 1);
    }

    /** Returns whether the cell in that column and row lies inside. */
    public boolean contains(int column, int row) {
        return column >= x && row >= y && (long) column - x < width && (long) row - y < height;
    }

    /** Returns whether the two share a cell. */
    public boolean overlaps(Rect other) {
        int column = Math.max(x, other.x);
        int row = Math.max(y, other.y);
        return contains(column, row) && other.contains(column, row);
    }

    /** Returns the cells that the two share, if any. */
    public Optional<Rect> intersection(Rect other) {
        if (!overlaps(other)) {
            return Optional.empty();
        }
        int left = Math.max(x, other.x);
        int top = Math.max(y, other.y);
        long right = Math.min((long) x + width, (long) other.x + other.width);
        long bottom = Math.min((long) y + height, (long) other.y + other.height);
        return Optional.of(new Rect(left, top, (int) (right - left), (int) (bottom - top)));
    }
}
