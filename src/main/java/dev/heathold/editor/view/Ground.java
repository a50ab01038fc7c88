package dev.heathold.editor.view;

import dev.heathold.editor.model.MapPane;
import dev.heathold.editor.model.Shading;
import dev.heathold.editor.model.Workspace;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Rect;
import dev.heathold.grid.Tile;
import dev.heathold.render.Colours;
import dev.heathold.render.Figures;
import dev.heathold.render.Markers;
import dev.heathold.render.Pen;
import dev.heathold.render.Placement;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;

/**
 * Draws a pane's cells. The tiles are always the room's own and only the heat may lag, so painting never waits. The work
 * is bounded by the pane's pixels, however large the map.
 */
final class Ground {
    private static final double MIN_RULED_CELL = 9;
    private static final double MIN_NUMBERED_CELL = 30;

    private final Workspace work;
    private final MapPane pane;
    private WritableImage image = new WritableImage(1, 1);
    private int[] pixels = new int[1];

    Ground(Workspace work, MapPane pane) {
        this.work = work;
        this.pane = pane;
    }

    void draw(CanvasPen pen) {
        Grid grid = work.comparison.analysisOf(pane).scenario().grid();
        Placement at = work.viewport.placement.get();
        work.viewport.inView(grid).ifPresent(view -> {
            cells(pen, grid, view, at);
            if (work.preferences.gridLines.get() && at.size() >= MIN_RULED_CELL) {
                gridLines(pen, view, at);
            }
            new Markers(pen, at).textures(grid, view);
            if (work.comparison.numbers.get() && at.size() >= MIN_NUMBERED_CELL) {
                pane.shading.result.get().ifPresent(shading -> numbers(pen, shading, grid, view, at));
            }
        });
    }

    private void cells(CanvasPen pen, Grid grid, Rect view, Placement at) {
        double step = Math.max(1, 1 / at.size());
        int columns = (int) Math.ceil(view.width() / step);
        int rows = (int) Math.ceil(view.height() / step);
        if (columns > image.getWidth() || rows > image.getHeight()) {
            image = new WritableImage(
                    Math.max(columns, (int) image.getWidth()), Math.max(rows, (int) image.getHeight()));
            pixels = new int[(int) (image.getWidth() * image.getHeight())];
        }
        Shading shading = pane.shading.result.get().orElse(null);
        for (int row = 0; row < rows; row++) {
            int y = view.y() + (int) (row * step);
            for (int column = 0; column < columns; column++) {
                int x = view.x() + (int) (column * step);
                Tile tile = grid.tile(x, y);
                pixels[row * columns + column] = !tile.isWalkable()
                        ? (tile == Tile.WALL ? Colours.WALL : Colours.COVER)
                        : shading == null ? Colours.NO_VALUE : shading.colourAt(x, y);
            }
        }
        image.getPixelWriter().setPixels(0, 0, columns, rows, PixelFormat.getIntArgbPreInstance(), pixels, 0, columns);
        pen.graphics().setImageSmoothing(false);
        pen.graphics()
                .drawImage(
                        image,
                        0,
                        0,
                        columns,
                        rows,
                        at.x(view.x()),
                        at.y(view.y()),
                        columns * step * at.size(),
                        rows * step * at.size());
    }

    private static void gridLines(Pen pen, Rect view, Placement at) {
        int colour = Colours.withOpacity(Colours.INK, 0.2);
        for (int x = view.x() + 1; x < view.x() + view.width(); x++) {
            pen.fillRect(at.x(x), at.y(view.y()), 1, view.height() * at.size(), colour);
        }
        for (int y = view.y() + 1; y < view.y() + view.height(); y++) {
            pen.fillRect(at.x(view.x()), at.y(y), view.width() * at.size(), 1, colour);
        }
    }

    private static void numbers(Pen pen, Shading shading, Grid grid, Rect view, Placement at) {
        for (int y = view.y(); y < view.y() + view.height(); y++) {
            for (int x = view.x(); x < view.x() + view.width(); x++) {
                double value = shading.sheet().field().get(x, y);
                if (!Double.isNaN(value) && grid.tile(x, y).isWalkable()) {
                    String text = Figures.brief(value).replaceFirst("^(-?)0\\.", "$1.");
                    double size = Math.min(Math.min(14, at.size() * 0.33), at.size() * 1.5 / text.length());
                    pen.text(
                            text,
                            at.x(x + 0.5),
                            at.y(y + 0.5),
                            size,
                            false,
                            Pen.Align.CENTRE,
                            Colours.inkOn(shading.colourAt(x, y)));
                }
            }
        }
    }
}
