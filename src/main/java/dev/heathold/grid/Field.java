package dev.heathold.grid;

import dev.heathold.grid.kernel.FlatGrid;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** An immutable number for each cell of a grid. A cell that has none, such as a wall, reads as NaN. */
public final class Field implements CellValues {
    private final FlatGrid grid;
    private final IntToDoubleFunction values;

    /** The same values, where they lie in an array. Reading them there saves a call that the JIT can't inline. */
    private final double @Nullable [] stored;

    /** @hidden */
    @SuppressWarnings({"exports", "InvalidBlockTag", "MissingSummary"})
    public Field(FlatGrid grid, IntToDoubleFunction values) {
        this.grid = grid.source().flat;
        this.values = values;
        stored = null;
    }

    /** @hidden */
    @SuppressWarnings({"exports", "InvalidBlockTag", "MissingSummary"})
    public Field(FlatGrid grid, double[] stored) {
        this.grid = grid.source().flat;
        this.stored = stored;
        values = index -> stored[index];
    }

    /** Makes a field by asking once for the value of each walkable cell, in reading order. NaN is none. */
    public static Field of(Grid grid, ToDoubleFunction<Cell> valueOf) {
        return filled(grid.flat, index -> valueOf.applyAsDouble(grid.flat.cellAt(index)));
    }

    /**
     * Makes a field of a copy of some numbers, as {@code rows[y][x]}. Those on cells that aren't walkable are dropped.
     *
     * @throws IllegalArgumentException if they aren't the grid's size
     */
    public static Field of(Grid grid, double[][] rows) {
        if (rows.length != grid.height() || Arrays.stream(rows).anyMatch(row -> row.length != grid.width())) {
            throw new IllegalArgumentException(
                    "A field of this grid needs " + grid.height() + " rows of " + grid.width() + " numbers each.");
        }
        return of(grid, cell -> rows[cell.y()][cell.x()]);
    }

    private static Field filled(FlatGrid grid, IntToDoubleFunction valueAtIndex) {
        double[] values = new double[grid.indexCount()];
        Arrays.setAll(values, index -> grid.isWalkableAt(index) ? valueAtIndex.applyAsDouble(index) : 0);
        return new Field(grid, values);
    }

    /** Returns the grid that the field lies on. */
    public Grid grid() {
        return grid.source();
    }

    /** Returns the value in a column and row, or NaN. */
    @Override
    public double get(int x, int y) {
        return grid.source().contains(x, y) ? at(grid.index(x, y)) : Double.NaN;
    }

    /** Returns the value of a cell, or NaN. */
    public double get(Cell cell) {
        return get(cell.x(), cell.y());
    }

    /** @hidden */
    @SuppressWarnings({"InvalidBlockTag", "MissingSummary"})
    public double at(int index) {
        return !grid.isWalkableAt(index) ? Double.NaN : stored != null ? stored[index] : values.applyAsDouble(index);
    }

    /** @hidden */
    @SuppressWarnings({"InvalidBlockTag", "MissingSummary"})
    public boolean isKnownToBeAs(Field other, int from, int to) {
        return stored != null && other.stored != null && Arrays.equals(stored, from, to, other.stored, from, to);
    }

    /** Returns a field with each value changed. A cell that has none stays so. */
    public Field map(DoubleUnaryOperator change) {
        return combine(this, (value, same) -> change.applyAsDouble(value));
    }

    /**
     * Combines two fields cell by cell, as in {@code danger.combine(noise, Math::max)}. A cell that lacks a value in
     * either has none.
     *
     * @throws IllegalArgumentException if the other lies on another grid
     */
    public Field combine(Field other, DoubleBinaryOperator combiner) {
        if (!grid().equals(other.grid())) {
            throw new IllegalArgumentException("Only fields of the same grid can be combined.");
        }
        return filled(grid, index -> {
            double own = at(index);
            double others = other.at(index);
            return Double.isNaN(own) || Double.isNaN(others) ? Double.NaN : combiner.applyAsDouble(own, others);
        });
    }

    /** Returns the sum of two fields of one grid. */
    public Field plus(Field other) {
        return combine(other, Double::sum);
    }

    /** Returns this field less another of the same grid. */
    public Field minus(Field other) {
        return combine(other, (own, others) -> own - others);
    }

    /** Returns each value times a factor. */
    @Override
    public Field times(double factor) {
        return map(value -> value * factor);
    }

    /** Returns the cell with the highest value, the first of equals in reading order; none if no cell has one. */
    public Optional<Cell> highest() {
        return extreme(1);
    }

    /** As {@link #highest}, for the lowest value. */
    public Optional<Cell> lowest() {
        return extreme(-1);
    }

    private Optional<Cell> extreme(int sign) {
        int best = -1;
        double most = Double.NaN;
        for (int index = 0; index < grid.indexCount(); index++) {
            double value = sign * at(index);
            if (value > most || (best < 0 && !Double.isNaN(value))) {
                best = index;
                most = value;
            }
        }
        return best < 0 ? Optional.empty() : Optional.of(grid.cellAt(best));
    }
}
