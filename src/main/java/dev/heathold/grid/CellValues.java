package dev.heathold.grid;

/** A number for each cell, which a step can climb and a query can read: a field, a scent, a danger map, or a lambda. */
@FunctionalInterface
public interface CellValues {
    /** Returns the value in a column and row. NaN is none. */
    double get(int x, int y);

    /** Returns the sum with other values. It is worked out as it is read, so it follows a map that is updated. */
    default CellValues plus(CellValues other) {
        return (x, y) -> get(x, y) + other.get(x, y);
    }

    /** As {@link #plus}, for the difference. */
    default CellValues minus(CellValues other) {
        return (x, y) -> get(x, y) - other.get(x, y);
    }

    /** As {@link #plus}, for a multiple. */
    default CellValues times(double factor) {
        return (x, y) -> get(x, y) * factor;
    }
}
