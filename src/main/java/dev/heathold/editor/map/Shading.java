package dev.heathold.editor.map;

import dev.heathold.grid.Grid;
import dev.heathold.render.ColourScale;
import dev.heathold.render.Colours;
import dev.heathold.render.Raster;

/** A pane's values with the colour of each cell worked out, so that drawing it is only a matter of looking up. */
public final class Shading {
    private final PaneValues values;
    private final ColourScale scale;
    private final int[] pixels;

    public Shading(PaneValues values, ColourScale scale) {
        this.values = values;
        this.scale = scale;
        pixels = Raster.of(values.field(), scale);
    }

    public PaneValues values() {
        return values;
    }

    public ColourScale scale() {
        return scale;
    }

    /** Returns the colour of a walkable cell, which may have been a wall when the values were worked out. */
    public int colourAt(int x, int y) {
        Grid grid = values.field().grid();
        return grid.tile(x, y).isWalkable() ? pixels[y * grid.width() + x] : Colours.NO_VALUE;
    }
}
