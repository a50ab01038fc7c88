package dev.heathold.files.importers;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Rect;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.function.IntBinaryOperator;

/** A map as its own tool shows it, whether or not it could be made a room. It lies on the room's cells. */
public interface Scenery {
    /** A picture has at most this many pixels along its side, unless the map has more cells than that. */
    int MAX_PIXELS = 3072;

    Rect cells();

    /** Returns what can be picked on a cell, the topmost first. */
    List<Contents.Part> partsAt(Cell cell);

    /** Draws the level's own art, if any of its images can be found. */
    Optional<BufferedImage> art();

    /** Draws each different tile or symbol in a colour of its own. */
    BufferedImage swatches();

    /** Draws all that can be pointed at: the art if there is any, and what has no picture. */
    default BufferedImage forPointing() {
        return art().orElseGet(this::swatches);
    }

    /** Returns a soft colour that stands for a number. */
    static int swatch(long number) {
        return Color.HSBtoRGB((float) (number % 1000 * 0.618034 % 1), 0.35f, 0.65f + number % 3 * 0.12f);
    }

    /** Draws a pixel for each cell, or for one cell in so many of a large map. */
    static BufferedImage sampled(Rect cells, IntBinaryOperator colourAt) {
        int step = (Math.max(cells.width(), cells.height()) - 1) / MAX_PIXELS + 1;
        BufferedImage image = new BufferedImage(
                (cells.width() - 1) / step + 1, (cells.height() - 1) / step + 1, BufferedImage.TYPE_INT_ARGB);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                image.setRGB(x, y, colourAt.applyAsInt(x * step, y * step));
            }
        }
        return image;
    }
}
