package dev.heathold.render;

import dev.heathold.grid.Field;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Tile;

/** A map as one ARGB pixel a cell. Scaled up without smoothing, no colour bleeds across a wall. */
public final class Raster {
    private Raster() {}

    /** Returns the field's pixels, row by row. */
    public static int[] of(Field field, ColourScale scale) {
        Grid grid = field.grid();
        int[] pixels = new int[grid.width() * grid.height()];
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                pixels[y * grid.width() + x] = colourOf(grid.tile(x, y), field.get(x, y), scale);
            }
        }
        return pixels;
    }

    public static int colourOf(Tile tile, double value, ColourScale scale) {
        return switch (tile) {
            case WALL -> Colours.WALL;
            case COVER -> Colours.COVER;
            case FLOOR, ROUGH -> scale.colourOf(value);
        };
    }
}
