package dev.heathold.files.importers.picture;

import dev.heathold.files.FileException;
import dev.heathold.files.importers.Contents;
import dev.heathold.files.importers.Scenery;
import dev.heathold.files.io.InputFile;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Rect;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Shows a floor plan. It reads the file again when asked, since the picture may be too large to keep. */
record PngScenery(Path path, PngFile.Header header, int scale, Rect cells) implements Scenery {
    private static final int MAX_PARTS = 8;

    @Override
    public List<Contents.Part> partsAt(Cell cell) {
        Set<Integer> colours = new LinkedHashSet<>();
        visit(
                new Rectangle(cell.x() * scale, cell.y() * scale, scale, scale),
                1,
                (x, y, colour, darkness) -> colours.add(colour));
        return colours.stream()
                .limit(MAX_PARTS)
                .map(colour -> PngFile.label(colour).part())
                .toList();
    }

    @Override
    public Optional<BufferedImage> art() {
        return Optional.of(swatches());
    }

    @Override
    public BufferedImage swatches() {
        int step = (Math.max(header.width(), header.height()) - 1) / MAX_PIXELS + 1;
        BufferedImage image = new BufferedImage(
                (cells.width() * scale - 1) / step + 1,
                (cells.height() * scale - 1) / step + 1,
                BufferedImage.TYPE_INT_ARGB);
        visit(new Rectangle(header.width(), header.height()), step, (x, y, colour, darkness) -> {
            if (x < image.getWidth() && y < image.getHeight()) {
                image.setRGB(x, y, colour == PngFile.CLEAR ? 0 : 0xFF00_0000 | colour);
            }
        });
        return image;
    }

    private void visit(Rectangle region, int step, PngFile.Pixels pixels) {
        try {
            InputFile file = InputFile.of(path);
            PngFile.visit(file, region, step, pixels);
        } catch (IOException | FileException changedSince) {
            // There is then nothing to show, and the next import says why.
        }
    }
}
