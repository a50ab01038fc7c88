package dev.heathold.files.importers.godot;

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
import java.util.regex.Pattern;

/** Reads a 2-D scene of Godot 3 or 4. */
public final class GodotImporter implements Importer {
    private static final Pattern OPENING = Pattern.compile("(?:;[^\\r\\n]*+\\s*+)*+\\[gd_scene");

    @Override
    public String format() {
        return "Godot scene";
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
        return OPENING.matcher(file.opening()).lookingAt();
    }

    @Override
    public Sketch read(InputFile file, ImportOptions options, ImportLog log) throws IOException {
        return LevelPainter.paint(new GodotScene(GodotFile.read(file, log), log).level(), options, log);
    }
}
