package dev.heathold.editor.model;

import dev.heathold.grid.Grid;
import dev.heathold.render.ColourScale;
import dev.heathold.render.Colours;
import dev.heathold.render.Raster;

/** A sheet with the colour of each cell worked out, so that drawing it is only a matter of looking up. */
public final class Shading {
    private final Sheet sheet;
    private final ColourScale scale;
    private final int[] pixels;

    Shading(Sheet sheet, ColourScale scale) {
        this.sheet = sheet;
        this.scale = scale;
        pixels = Raster.of(sheet.field(), scale);
    }

    public Sheet sheet() {
        return sheet;
    }

    public ColourScale scale() {
        return scale;
    }

    /** Returns the colour of a walkable cell, which may have been a wall when the sheet was worked out. */
    public int colourAt(int x, int y) {
        Grid grid = sheet.field().grid();
        return grid.tile(x, y).isWalkable() ? pixels[y * grid.width() + x] : Colours.NO_VALUE;
    }
}
