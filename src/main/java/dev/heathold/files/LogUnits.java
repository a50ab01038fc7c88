package dev.heathold.files;

import dev.heathold.files.json.Json;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Source;

/**
 * How a log's positions lie on a map.
 *
 * @param originX the log's x at the map's left edge, or at its right edge if x is flipped
 * @param originY the log's y at the map's top edge, or at its bottom edge if y is flipped
 * @param cellWidth the log's units along a cell's side
 * @param cellHeight likewise, for y
 * @param flipsX whether x grows leftward
 * @param flipsY whether y grows upward
 */
public record LogUnits(
        double originX, double originY, double cellWidth, double cellHeight, boolean flipsX, boolean flipsY) {
    /** Columns and rows, from the top left. */
    public static final LogUnits CELLS = new LogUnits(0, 0, 1, 1, false, false);

    /** Refuses a cell with no size. */
    public LogUnits {
        if (!(cellWidth > 0 && cellHeight > 0 && Double.isFinite(cellWidth + cellHeight + originX + originY))) {
            throw new IllegalArgumentException("a cell's size must be above 0");
        }
    }

    /** Returns the units of the tool that a level was imported from. */
    public static LogUnits of(Source source) {
        return new LogUnits(source.originX(), source.originY(), source.cellWidth(), source.cellHeight(), false, false);
    }

    /** Returns the cell that a position is in, which may be off the map. */
    public Cell cellAt(double x, double y, Grid grid) {
        return new Cell(
                along((x - originX) / cellWidth, flipsX, grid.width()),
                along((y - originY) / cellHeight, flipsY, grid.height()));
    }

    private static int along(double cells, boolean flips, int size) {
        int index = (int) Math.max(-1, Math.min(size, Math.floor(cells + 1e-9)));
        return flips ? size - 1 - index : index;
    }

    /** Returns the flags that give these units for a room, as in "--units 64 --flip y". */
    public String asFlags(Scenario room) {
        LogUnits base = room.source()
                .map(LogUnits::of)
                .filter(own -> own.cellWidth == cellWidth && own.cellHeight == cellHeight && cellWidth != 1)
                .orElse(CELLS);
        return "--units "
                + (!base.equals(CELLS)
                        ? "source"
                        : cellWidth != cellHeight
                                ? Json.digitsOf(cellWidth) + "," + Json.digitsOf(cellHeight)
                                : cellWidth == 1 ? "cells" : Json.digitsOf(cellWidth))
                + (originX == base.originX && originY == base.originY
                        ? ""
                        : " --origin " + Json.digitsOf(originX + 0.0) + "," + Json.digitsOf(originY + 0.0))
                + (flipsX || flipsY ? " --flip " + (flipsX ? "x" : "") + (flipsY ? "y" : "") : "");
    }
}
