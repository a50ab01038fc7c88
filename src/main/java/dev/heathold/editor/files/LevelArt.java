package dev.heathold.editor.files;

import dev.heathold.files.importers.Bounds;
import dev.heathold.files.importers.Point;
import dev.heathold.files.link.Preview;
import dev.heathold.grid.Rect;
import dev.heathold.scenario.Source;
import java.awt.image.BufferedImage;
import java.util.Optional;
import java.util.function.Supplier;

/** A level's own picture, which covers these cells of it. */
public record LevelArt(BufferedImage image, Source source, Rect cells) {
    /** Art is a nicety, so a system that can't draw it goes without. */
    static Optional<BufferedImage> drawn(Supplier<Optional<BufferedImage>> draw) {
        try {
            return draw.get();
        } catch (LinkageError | InternalError noGraphics) {
            return Optional.empty();
        }
    }

    static Optional<LevelArt> of(Preview level) {
        return level.opened()
                .flatMap(opened -> opened.scenario().source())
                .flatMap(source -> level.contents()
                        .scenery()
                        .flatMap(scenery ->
                                drawn(scenery::art).map(image -> new LevelArt(image, source, scenery.cells()))));
    }

    /** Returns where it lies in a room's cells. A room that was cropped, or not yet refreshed, starts elsewhere. */
    public Bounds placeIn(Source room) {
        return Bounds.box(
                new Point(
                        (source.originX() - room.originX()) / room.cellWidth(),
                        (source.originY() - room.originY()) / room.cellHeight()),
                new Point(
                        cells.width() * source.cellWidth() / room.cellWidth(),
                        cells.height() * source.cellHeight() / room.cellHeight()));
    }
}
