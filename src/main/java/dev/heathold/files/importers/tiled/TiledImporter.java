package dev.heathold.files.importers.tiled;

import dev.heathold.files.ImportOption;
import dev.heathold.files.ImportOptions;
import dev.heathold.files.importers.ImportLog;
import dev.heathold.files.importers.Importer;
import dev.heathold.files.importers.Sketch;
import dev.heathold.files.importers.level.LevelPainter;
import dev.heathold.files.io.InputFile;
import dev.heathold.files.json.JsonOutline;
import java.io.IOException;
import java.util.List;

/** Reads an orthogonal or isometric map from the Tiled editor, in XML or JSON. */
public final class TiledImporter implements Importer {
    /** The map's property that gives the left edge of column 0, for a room that doesn't start at pixel 0. */
    public static final String ORIGIN_X = "heathold.originX";

    public static final String ORIGIN_Y = "heathold.originY";

    @Override
    public String format() {
        return "Tiled map";
    }

    @Override
    public List<ImportOption> options() {
        return List.of(ImportOption.CELL_SIZE);
    }

    @Override
    public boolean readsLevels() {
        return true;
    }

    @Override
    public boolean recognises(InputFile file, JsonOutline json) {
        return file.opening().matches("(?s)<[?!a-zA-Z].*")
                || json.hasAny("tiledversion", "compressionlevel")
                || (json.hasAny("tilewidth", "tileheight", "tilesets", "orientation", "infinite")
                        && json.tables().isEmpty())
                || json.hasAll("object", "type");
    }

    @Override
    public Sketch read(InputFile file, ImportOptions options, ImportLog log) throws IOException {
        return LevelPainter.paint(new TiledMap(file, log).level(), options, log);
    }
}
