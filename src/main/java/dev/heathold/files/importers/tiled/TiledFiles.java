package dev.heathold.files.importers.tiled;

import dev.heathold.files.io.InputFile;
import dev.heathold.files.json.Bulk;
import dev.heathold.files.json.Json;
import dev.heathold.files.json.JsonReader;
import java.io.IOException;
import java.util.List;
import java.util.Set;

/** Reads a Tiled map, tileset or template in either syntax, as the tree that its JSON form has. */
public final class TiledFiles {
    private static final Bulk BULK = new Bulk(
            Set.of("layers.data", "chunks.data"),
            List.of(),
            Set.of(".wangsets", "tilesets.wangsets", "tiles.animation", "tiles.terrain"));

    private TiledFiles() {}

    public static Json.Members read(InputFile file) throws IOException {
        return file.opening().startsWith("<")
                ? TmxReader.read(file)
                : JsonReader.read(file, BULK).root().asObject("a Tiled file");
    }
}
