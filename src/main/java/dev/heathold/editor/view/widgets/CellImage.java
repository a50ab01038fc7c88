package dev.heathold.editor.view.widgets;

import dev.heathold.grid.Grid;
import dev.heathold.grid.Rect;
import dev.heathold.render.Colours;
import dev.heathold.render.Markers;
import dev.heathold.render.Placement;
import java.util.function.IntBinaryOperator;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;

/** Draws a map's cells as one crisp image. The work is bounded by the pixels in view, however large the map. */
public final class CellImage {
    private WritableImage image = new WritableImage(1, 1);
    private int[] pixels = new int[1];

    /** Draws the cells in view, with the colour that {@code floor} gives for the column and row of each walkable one. */
    public void draw(CanvasPen pen, Grid grid, Rect view, Placement at, IntBinaryOperator floor) {
        double step = Math.max(1, 1 / at.size());
        int columns = (int) Math.ceil(view.width() / step);
        int rows = (int) Math.ceil(view.height() / step);
        if (columns > image.getWidth() || rows > image.getHeight()) {
            image = new WritableImage(
                    Math.max(columns, (int) image.getWidth()), Math.max(rows, (int) image.getHeight()));
            pixels = new int[(int) (image.getWidth() * image.getHeight())];
        }
        for (int row = 0; row < rows; row++) {
            int y = view.y() + (int) (row * step);
            for (int column = 0; column < columns; column++) {
                int x = view.x() + (int) (column * step);
                pixels[row * columns + column] = switch (grid.tile(x, y)) {
                    case WALL -> Colours.WALL;
                    case COVER -> Colours.COVER;
                    case FLOOR, ROUGH -> floor.applyAsInt(x, y);
                };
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
        new Markers(pen, at).textures(grid, view);
    }
}
