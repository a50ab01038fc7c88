package dev.heathold.report;

import dev.heathold.files.FileException;
import dev.heathold.files.io.Content;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Distance;
import dev.heathold.grid.Field;
import dev.heathold.grid.kernel.Summary;
import dev.heathold.render.ColourScale;
import dev.heathold.render.Palette;
import dev.heathold.render.Panel;
import dev.heathold.render.Picture;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes a result as a picture: its maps, its chart, or else the floor plan with its table's cells numbered. */
public final class PictureWriter {
    /** More markers than this would hide the map. */
    public static final int MAX_MARKED = 99;

    private PictureWriter() {}

    static Content of(Result result) {
        return png(() -> picture(result));
    }

    private static BufferedImage picture(Result result) {
        List<Panel> panels = result.maps.get();
        String caption =
                result.caption.or(() -> result.sentences.stream().findFirst()).orElse("");
        if (panels.isEmpty() && result.chart.isPresent()) {
            return Picture.of(
                    result.title,
                    caption,
                    result.chart.get(),
                    Stream.concat(
                                    result.warnings.stream(),
                                    result.said().stream().skip(1))
                            .toList());
        }
        return Picture.of(
                result.title,
                (caption + " " + result.conditions + " " + String.join(" ", result.warnings)).strip(),
                panels.isEmpty() ? List.of(floorPlan(result)) : panels,
                result.changes.stream()
                        .filter(change -> !change.isNeeded())
                        .flatMap(change -> change.ghosts().stream())
                        .toList(),
                result.chart);
    }

    private static Panel floorPlan(Result result) {
        List<Cell> marked = result.mainTable.stream()
                .flatMap(table -> table.lines(Table.Reader.TEXT))
                .flatMap(line -> line.at().stream())
                .limit(MAX_MARKED)
                .toList();
        Field walk = Distance.from(result.room.grid(), result.room.entranceCells());
        return new Panel(
                "The walk from the entrances",
                "",
                result.room,
                walk,
                new ColourScale(Palette.QUALITY, 0, Math.max(1, Summary.of(walk).max()), false, "cells walked"),
                marked);
    }

    public static Content png(Supplier<BufferedImage> draw) {
        BufferedImage image = drawn(draw);
        return out -> {
            try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
                ImageIO.write(image, "png", stream);
            } catch (IIOException wrapped) {
                // The cause says what happened: a full disk, or a reader that has gone.
                throw wrapped.getCause() instanceof IOException cause ? cause : wrapped;
            }
        };
    }

    /** Draws a picture, and explains the failure of a system that has no fonts. */
    static <T> T drawn(Supplier<T> draw) {
        try {
            return draw.get();
        } catch (LinkageError | InternalError noFonts) {
            throw new FileException(
                    0,
                    "pictures need a full Java runtime and a font, and this system lacks one (" + noFonts
                            + "). On Debian, install default-jre and fonts-dejavu-core");
        }
    }
}
