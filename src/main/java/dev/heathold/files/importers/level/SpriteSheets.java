package dev.heathold.files.importers.level;

import dev.heathold.files.importers.Affine;
import dev.heathold.files.importers.Bounds;
import dev.heathold.files.importers.Shelf;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Loads a level's images as they are needed. Art is a nicety, so an image that can't be read is passed over. */
final class SpriteSheets {
    /** The most pixels of all the images together. */
    private static final long MAX_PIXELS = 32L << 20;

    private record Reference(Path from, String image) {}

    private final Map<Reference, Optional<BufferedImage>> images = new HashMap<>();
    private long pixels;
    private boolean drewAny;

    boolean drewAny() {
        return drewAny;
    }

    void draw(Graphics2D pen, Sprite sprite) {
        Optional<BufferedImage> sheet = images.computeIfAbsent(
                new Reference(sprite.from(), sprite.image()),
                reference ->
                        Shelf.DISK.find(reference.from(), reference.image()).flatMap(this::load));
        if (sheet.isEmpty()) {
            return;
        }
        Bounds part = sprite.part()
                .orElse(new Bounds(0, 0, sheet.get().getWidth(), sheet.get().getHeight()));
        Affine place = sprite.part().isPresent()
                ? sprite.place()
                : Affine.scaling(part.width(), part.height()).then(sprite.place());
        pen.setTransform(new AffineTransform(place.a(), place.b(), place.c(), place.d(), place.x(), place.y()));
        pen.drawImage(
                sheet.get(),
                0,
                0,
                1,
                1,
                (int) part.left(),
                (int) part.top(),
                (int) part.right(),
                (int) part.bottom(),
                null);
        drewAny = true;
    }

    private Optional<BufferedImage> load(Path file) {
        try (InputStream bytes = new BufferedInputStream(Files.newInputStream(file));
                ImageInputStream in = new MemoryCacheImageInputStream(bytes)) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            return readers.hasNext() ? decode(readers.next(), in) : Optional.empty();
        } catch (IOException | RuntimeException damaged) {
            return Optional.empty();
        }
    }

    private Optional<BufferedImage> decode(ImageReader reader, ImageInputStream in) throws IOException {
        try {
            reader.setInput(in, true, true);
            long size = (long) reader.getWidth(0) * reader.getHeight(0);
            if (pixels + size > MAX_PIXELS) {
                return Optional.empty();
            }
            pixels += size;
            BufferedImage read = reader.read(0);
            // Java draws from any other layout a hundred times slower.
            BufferedImage plain = new BufferedImage(read.getWidth(), read.getHeight(), BufferedImage.TYPE_INT_ARGB);
            Graphics2D pen = plain.createGraphics();
            pen.drawImage(read, 0, 0, null);
            pen.dispose();
            return Optional.of(plain);
        } finally {
            reader.dispose();
        }
    }
}
