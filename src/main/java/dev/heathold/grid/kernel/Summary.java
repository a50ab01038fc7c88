package dev.heathold.grid.kernel;

import dev.heathold.grid.Field;

/**
 * A field in a few figures. With no values at all, each is 0.
 *
 * @param cells how many values are above 0
 * @param leastAboveZero where a log scale can start
 */
public record Summary(int cells, double total, double min, double max, double leastAboveZero) {
    public static Summary of(Field field) {
        int cells = 0;
        double total = 0;
        double min = Double.POSITIVE_INFINITY;
        double max = Double.NEGATIVE_INFINITY;
        double leastAboveZero = Double.POSITIVE_INFINITY;
        int count = FlatGrid.of(field.grid()).indexCount();
        for (int index = 0; index < count; index++) {
            double value = field.at(index);
            if (!Double.isNaN(value)) {
                total += value;
                min = value < min ? value : min;
                max = value > max ? value : max;
                if (value > 0) {
                    cells++;
                    leastAboveZero = value < leastAboveZero ? value : leastAboveZero;
                }
            }
        }
        return min > max
                ? new Summary(0, 0, 0, 0, 0)
                : new Summary(cells, total, min, max, cells == 0 ? 0 : leastAboveZero);
    }
}
