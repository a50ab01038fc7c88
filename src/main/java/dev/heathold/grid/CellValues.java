package dev.heathold.grid;

/** A number for each cell, which a step can climb and a query can read: a field, a scent, a danger map, or a lambda. */
@FunctionalInterface
public interface CellValues {
    /** Returns the value in a column and row. NaN is none. */
    double get(int x, int y);
}
