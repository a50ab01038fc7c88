package dev.heathold.editor.state;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Rect;
import dev.heathold.render.Markers;
import dev.heathold.render.Placement;
import dev.heathold.render.Tags;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** The part of the map in view. All panes are one size, and share it. */
public final class Viewport {
    private static final double MAX_CELL = 128;
    private static final double MAX_FITTED_CELL = 56;

    /** From this size up a cell is a whole number of pixels, so that all are alike. */
    private static final double WHOLE_FROM = 4;

    private static final int MARGIN = 8;

    public final Value<Placement> placement = new Value<>(new Placement(0, 0, 1));

    private Rect map = new Rect(0, 0, 1, 1);
    private double width = 100;
    private double height = 100;
    private double zoom = 1;
    private boolean fitted = true;

    /** Returns how many of some panes to put abreast, so that a map is as large as can be. A row wins a close call. Where a place is left over, the legends go there. */
    public static int columnsFor(int panes, Rect map, double width, double height, double header, double legend) {
        IntToDoubleFunction cellSize = columns -> Math.min(
                        width / columns / map.width(),
                        (height / Math.ceil((double) panes / columns) - header - (panes % columns == 0 ? legend : 0))
                                / map.height())
                * (columns == panes ? 1.05 : 1);
        return IntStream.iterate(panes, columns -> columns > 0, columns -> columns - 1)
                .boxed()
                .max(Comparator.comparingDouble(cellSize::applyAsDouble))
                .orElseThrow();
    }

    public void show(Rect bounds) {
        if (!bounds.equals(map)) {
            map = bounds;
            fit();
        }
    }

    public void resize(double newWidth, double newHeight) {
        double dx = (newWidth - width) / 2;
        double dy = (newHeight - height) / 2;
        width = newWidth;
        height = newHeight;
        if (fitted) {
            fit();
        } else {
            pan(dx, dy);
        }
    }

    /** Shows the whole map, and keeps doing so as the panes change size. */
    public void fit() {
        zoom = fittingZoom();
        centreOn(map.width() / 2.0, map.height() / 2.0);
        fitted = true;
    }

    public void pan(double dx, double dy) {
        place(placement.get().left() + dx, placement.get().top() + dy);
    }

    /** Zooms about a point of the pane, which stays over the same place on the map. */
    public void zoomAt(double x, double y, double factor) {
        Placement old = placement.get();
        zoom = Math.max(Math.min(1, fittingZoom() / 2), Math.min(MAX_CELL, zoom * factor));
        place(x - (x - old.left()) / old.size() * size(), y - (y - old.top()) / old.size() * size());
    }

    public void zoomBy(double factor) {
        zoomAt(width / 2, height / 2, factor);
    }

    /** Brings a cell into view, and close enough to make out. */
    public void reveal(Cell cell) {
        double x = placement.get().centreX(cell);
        double y = placement.get().centreY(cell);
        if (zoom < WHOLE_FROM || x < MARGIN || y < MARGIN || x > width - MARGIN || y > height - MARGIN) {
            zoom = Math.max(zoom, 12);
            centreOn(cell.x() + 0.5, cell.y() + 0.5);
        }
    }

    public Tags tags(Markers markers, Grid grid) {
        return new Tags(markers, grid, width, height);
    }

    /** Returns the cells of a map that are in view, if any are. */
    public Optional<Rect> inView(Grid grid) {
        Cell first = placement.get().cellAt(0, 0);
        Cell last = placement.get().cellAt(width, height);
        return Rect.spanning(first, last).intersection(grid.bounds());
    }

    private double fittingZoom() {
        double fitting = Math.min((width - 2 * MARGIN) / map.width(), (height - 2 * MARGIN) / map.height());
        return Math.max(0.01, Math.min(MAX_FITTED_CELL, fitting));
    }

    private double size() {
        return zoom < WHOLE_FROM ? zoom : Math.floor(zoom);
    }

    private void centreOn(double column, double row) {
        place(width / 2 - column * size(), height / 2 - row * size());
    }

    /** Places the map, with some of it always in view. */
    private void place(double left, double top) {
        fitted = false;
        int kept = 3 * MARGIN;
        placement.set(new Placement(
                Math.rint(Math.max(kept - map.width() * size(), Math.min(width - kept, left))),
                Math.rint(Math.max(kept - map.height() * size(), Math.min(height - kept, top))),
                size()));
    }
}
