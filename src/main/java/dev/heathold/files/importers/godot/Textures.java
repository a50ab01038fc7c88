package dev.heathold.files.importers.godot;

import dev.heathold.files.importers.ImportLog;
import dev.heathold.files.importers.Point;
import dev.heathold.files.io.InputFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Optional;

/** Measures a texture without unpacking it. */
final class Textures {
    private Textures() {}

    /** Returns its size in pixels, unless it is missing or of a kind that can't be measured. */
    static Optional<Point> size(Value texture, ImportLog log) {
        Optional<Path> file = texture.file().find(texture.reference());
        if (texture.type().equals("SubResource")
                || file.filter(GodotProject::isText).isPresent()) {
            return texture.resource().flatMap(Textures::ofResource).filter(size -> size.x() > 0 && size.y() > 0);
        }
        return file.flatMap(image -> log.shelf.read(image, Textures::ofImage));
    }

    private static Optional<Point> ofResource(Properties texture) {
        double[] margin = texture.find("margin").map(box -> box.numbers(4)).orElse(new double[4]);
        return texture.find("region")
                .map(region -> new Point(region.numbers(4)[2] + margin[2], region.numbers(4)[3] + margin[3]))
                .or(() -> texture.find("size").map(Value::point));
    }

    private static Optional<Point> ofImage(InputFile file) throws IOException {
        if (!file.startsWith(0x89, 'P', 'N', 'G')) {
            return Optional.empty();
        }
        // A PNG's width and height follow its signature and the head of its first chunk.
        try (InputStream in = file.bytes()) {
            ByteBuffer header = ByteBuffer.wrap(in.readNBytes(24));
            return header.limit() < 24
                    ? Optional.empty()
                    : Optional.of(new Point(header.getInt(16), header.getInt(20)));
        }
    }
}
