package dev.heathold.editor.view.files;

import dev.heathold.editor.view.widgets.CanvasPen;
import dev.heathold.files.importers.Bounds;
import dev.heathold.render.Placement;
import java.awt.image.BufferedImage;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.jspecify.annotations.Nullable;

/** Draws a level's picture, which it converts only when it is given another. */
public final class ArtImage {
    /** How much of the cells' own colours lies over the art. */
    public static final double VEIL = 0.65;

    private @Nullable BufferedImage converted;
    private WritableImage image = new WritableImage(1, 1);

    /** {@code cells} is where it lies on the map. */
    public void draw(CanvasPen pen, BufferedImage art, Bounds cells, Placement at) {
        if (!art.equals(converted)) {
            converted = art;
            image = new WritableImage(art.getWidth(), art.getHeight());
            int[] row = new int[art.getWidth()];
            for (int y = 0; y < art.getHeight(); y++) {
                image.getPixelWriter()
                        .setPixels(
                                0,
                                y,
                                row.length,
                                1,
                                PixelFormat.getIntArgbInstance(),
                                art.getRGB(0, y, row.length, 1, row, 0, row.length),
                                0,
                                row.length);
            }
        }
        pen.graphics().setImageSmoothing(cells.width() * at.size() < art.getWidth());
        pen.graphics()
                .drawImage(
                        image,
                        at.x(cells.left()),
                        at.y(cells.top()),
                        cells.width() * at.size(),
                        cells.height() * at.size());
    }
}
