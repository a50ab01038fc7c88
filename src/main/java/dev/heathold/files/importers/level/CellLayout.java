package dev.heathold.files.importers.level;

import dev.heathold.files.FileException;
import dev.heathold.files.importers.Affine;
import dev.heathold.files.importers.Bounds;
import dev.heathold.files.importers.Outline;
import dev.heathold.files.importers.Point;
import dev.heathold.files.importers.Sketch;
import dev.heathold.scenario.Source;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Supplier;

/** Where a room's cells lie on a level. */
record CellLayout(Source source, int width, int height) {
    /** {@code reach} is what a level with no edge must hold: points, and the areas of tiles and objects. */
    static CellLayout of(String format, Level.TileGrid grid, OptionalInt cellSize, Supplier<List<Outline>> reach) {
        double across = cellSize.isPresent() ? cellSize.getAsInt() : grid.tileWidth();
        double down = cellSize.isPresent() ? cellSize.getAsInt() : grid.tileHeight();
        Affine toCells = toCells(source(format, grid.origin(), across, down));
        Bounds cells = Bounds.EMPTY;
        if (grid.size().isPresent()) {
            Point far = Affine.scaling(grid.tileWidth() / across, grid.tileHeight() / down)
                    .apply(grid.size().get())
                    .snapped();
            cells = new Bounds(0, 0, Math.ceil(far.x()), Math.ceil(far.y()));
        } else {
            for (Outline shape : reach.get()) {
                cells = cells.with(cellsHolding(Bounds.of(List.of(shape.moved(toCells)))));
            }
        }
        if (cells.isEmpty()) {
            throw new FileException(0, "the level is empty: it has no tile and no object");
        }
        Sketch.checkSize((long) cells.width(), (long) cells.height(), 0);
        Point corner = grid.origin().plus(new Point(cells.left() * across, cells.top() * down));
        return new CellLayout(source(format, corner, across, down), (int) cells.width(), (int) cells.height());
    }

    private static Bounds cellsHolding(Bounds place) {
        double left = Math.floor(place.left());
        double top = Math.floor(place.top());
        return place.isEmpty()
                ? place
                : new Bounds(
                        left,
                        top,
                        Math.max(left + 1, Math.ceil(place.right())),
                        Math.max(top + 1, Math.ceil(place.bottom())));
    }

    private static Source source(String format, Point origin, double across, double down) {
        try {
            // Adding zero makes a negative zero plain.
            return new Source(format, origin.x() + 0.0, origin.y() + 0.0, across, down);
        } catch (IllegalArgumentException refused) {
            throw new FileException(0, String.valueOf(refused.getMessage()));
        }
    }

    /** Returns what takes the source tool's units to cells. */
    Affine toCells() {
        return toCells(source);
    }

    private static Affine toCells(Source source) {
        return Affine.moving(-source.originX(), -source.originY())
                .then(Affine.scaling(1 / source.cellWidth(), 1 / source.cellHeight()));
    }
}
