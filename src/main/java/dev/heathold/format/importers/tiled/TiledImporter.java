package dev.heathold.format.importers.tiled;

import dev.heathold.files.ImportOptions;
import dev.heathold.format.InputFile;
import dev.heathold.format.importers.ImportLog;
import dev.heathold.format.importers.Importer;
import dev.heathold.format.importers.Sketch;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Reads an orthogonal map from the Tiled editor, in XML or JSON. */
public final class TiledImporter implements Importer {
    /** The custom property by which a tile or an object says outright what it is, as in Heathold's own export. */
    public static final String OWN_PROPERTY = "heathold";

    /** Objects that share this property's value are one entrance. */
    public static final String ENTRANCE_PROPERTY = "heathold.entrance";

    public static final String STRENGTH_PROPERTY = "heathold.strength";

    @Override
    public String format() {
        return "Tiled map";
    }

    @Override
    public boolean recognises(InputFile file, Set<String> jsonKeys) {
        return file.opening().matches("(?s)<[?!a-zA-Z].*")
                || Stream.of("tiledversion", "tilewidth", "tileheight", "tilesets", "orientation", "compressionlevel")
                        .anyMatch(jsonKeys::contains)
                || jsonKeys.containsAll(List.of("layers", "height"))
                || jsonKeys.containsAll(List.of("object", "type"));
    }

    @Override
    public Sketch read(InputFile file, ImportOptions options, ImportLog log) throws IOException {
        return new TiledPainter(new TiledMap(file, log), options, log).paint();
    }
}
