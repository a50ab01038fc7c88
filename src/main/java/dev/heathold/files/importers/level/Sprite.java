package dev.heathold.files.importers.level;

import dev.heathold.files.importers.Affine;
import dev.heathold.files.importers.Bounds;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A piece of the level's art.
 *
 * @param from the file that refers to the image
 * @param image the reference, which is followed only when the art is drawn
 * @param part its pixels in the image, unless it is the whole
 * @param place takes the part's unit square, or the whole image's pixels, to where they are drawn
 */
public record Sprite(Path from, String image, Optional<Bounds> part, Affine place) {
    public Sprite moved(Affine by) {
        return new Sprite(from, image, part, place.then(by));
    }
}
