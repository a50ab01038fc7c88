package dev.heathold;

import dev.heathold.grid.Field;

/** Fields as plain arrays, for comparing. */
public final class Fields {
    private Fields() {}

    /** Returns the values in reading order. */
    public static double[] valuesOf(Field field) {
        int width = field.grid().width();
        double[] values = new double[width * field.grid().height()];
        for (int cell = 0; cell < values.length; cell++) {
            values[cell] = field.get(cell % width, cell / width);
        }
        return values;
    }
}
