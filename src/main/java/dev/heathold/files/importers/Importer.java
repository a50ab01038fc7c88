package dev.heathold.files.importers;

import dev.heathold.files.ImportOption;
import dev.heathold.files.ImportOptions;
import dev.heathold.files.io.InputFile;
import dev.heathold.files.json.JsonOutline;
import java.io.IOException;
import java.util.List;

/** Reads one format of another tool. {@link MapReader} lists them all. */
public interface Importer {
    /** Returns the format's name in words. */
    String format();

    /** Returns the options that it heeds beside the picks, which all do. */
    List<ImportOption> options();

    /** Returns whether its files are games' levels, which are expected to have walls and spawns. */
    default boolean readsLevels() {
        return false;
    }

    /** Tells the format by content. {@code json} is empty unless the file is JSON. */
    boolean recognises(InputFile file, JsonOutline json);

    /** Lists what can be picked in {@code log} before it fails for want of a choice. */
    Sketch read(InputFile file, ImportOptions options, ImportLog log) throws IOException;
}
