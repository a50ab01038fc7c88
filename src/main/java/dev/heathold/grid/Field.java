package dev.heathold.grid;

import java.util.function.IntToDoubleFunction;

/** An immutable number for each cell of a grid. A cell that has none, such as a wall, reads as NaN. */
public final class Field {
    private final Grid grid;
    private final IntToDoubleFunction values;

    private Field(Grid grid, IntToDoubleFunction values) {
        this.grid = grid;
        this.values = values;
    }

    /** Wraps a flat array, which nobody may write to afterwards. */
    @Internal
    public static Field wrap(Grid grid, double[] values) {
        return new Field(grid, index -> values[index]);
    }

    /** Makes a field that works out each walkable cell from its index when asked, and so takes no memory. */
    @Internal
    public static Field derive(Grid grid, IntToDoubleFunction valueAtIndex) {
        return new Field(grid, valueAtIndex);
    }

    /** Returns the grid that the field lies on. */
    public Grid grid() {
        return grid;
    }

    /** Returns the value in a column and row, or NaN. */
    public double get(int x, int y) {
        return grid.contains(x, y) ? at(grid.index(x, y)) : Double.NaN;
    }

    /** Returns the value of a cell, or NaN. */
    public double get(Cell cell) {
        return get(cell.x(), cell.y());
    }

    @Internal
    public double at(int index) {
        return grid.isWalkableAt(index) ? values.applyAsDouble(index) : Double.NaN;
    }
}
