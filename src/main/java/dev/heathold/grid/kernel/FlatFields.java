package dev.heathold.grid.kernel;

import dev.heathold.grid.Field;
import java.util.function.IntToDoubleFunction;

/** Makes and reads fields by {@link FlatGrid}'s indices, with no copy. */
public final class FlatFields {
    private FlatFields() {}

    /** Wraps a flat array, which nobody may write to afterwards. */
    public static Field wrap(FlatGrid grid, double[] values) {
        return new Field(grid, values);
    }

    /** Makes a field that works out each walkable cell from its index when asked, and so takes no memory. */
    public static Field derive(FlatGrid grid, IntToDoubleFunction valueAtIndex) {
        return new Field(grid, valueAtIndex);
    }

    public static double at(Field field, int index) {
        return field.at(index);
    }
}
