package dev.heathold.scenario;

import dev.heathold.grid.Cell;
import dev.heathold.grid.WorldUnits;

/**
 * Where an imported map lies in the tool that it came from, in that tool's units.
 *
 * @param format the tool's name, such as {@code tiled}
 * @param originX the left edge of column 0
 * @param originY the top edge of row 0
 * @param cellWidth the width of a cell, above 0
 * @param cellHeight the height of a cell, above 0
 */
public record Source(String format, double originX, double originY, double cellWidth, double cellHeight) {
    private static final double MAX_UNITS = 1e12;

    /** Refuses a size that isn't above 0, and numbers too large to place a cell by. */
    public Source {
        if (!(cellWidth > 0 && cellHeight > 0 && cellWidth <= MAX_UNITS && cellHeight <= MAX_UNITS)) {
            throw new IllegalArgumentException("a source's cellSize must be above 0 and at most 1e12");
        }
        if (!(Math.abs(originX) <= MAX_UNITS && Math.abs(originY) <= MAX_UNITS)) {
            throw new IllegalArgumentException("a source's origin must be from -1e12 to 1e12");
        }
    }

    /** Returns the x of a cell's centre in the tool's units. */
    public double centreX(Cell cell) {
        return originX + (cell.x() + 0.5) * cellWidth;
    }

    /** Returns the y of a cell's centre in the tool's units. */
    public double centreY(Cell cell) {
        return originY + (cell.y() + 0.5) * cellHeight;
    }

    /** Returns the units of the tool that the level was made in. */
    public WorldUnits units() {
        return new WorldUnits(originX, originY, cellWidth, cellHeight, false, false);
    }
}
