package dev.heathold.format.importers;

import dev.heathold.files.ImportOption;
import dev.heathold.files.ImportOptions;
import dev.heathold.format.InputFile;
import java.io.IOException;
import java.util.List;
import java.util.Set;

/** Reads one format of another tool. {@link MapReader} lists them all. */
public interface Importer {
    /** Returns the format's name in words. */
    String format();

    /** Returns the choices that it heeds. */
    default List<ImportOption> options() {
        return List.of(ImportOption.WALLS, ImportOption.ENTRANCES, ImportOption.DEFENDERS);
    }

    /** Tells the format by content. {@code jsonKeys} are the outermost keys, if the file is JSON. */
    boolean recognises(InputFile file, Set<String> jsonKeys);

    /** Lists what can be picked in {@code log} before it fails for want of a choice. */
    Sketch read(InputFile file, ImportOptions options, ImportLog log) throws IOException;
}
