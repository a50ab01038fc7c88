package dev.heathold.cli;

import dev.heathold.files.ImportOption;
import dev.heathold.files.ImportOptions;
import dev.heathold.files.MapFiles;
import dev.heathold.files.Opened;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The flags that say what to take from another tool's map. */
final class ImportFlags {
    @Option(
            names = "--walls-from",
            paramLabel = "NAMES",
            order = 60,
            description =
                    "In an import, the layers, objects or characters that are wall, with commas between them; or none.")
    List<String> walls = new ArrayList<>();

    @Option(names = "--entrances-from", paramLabel = "NAMES", order = 61, description = "Likewise, the entrances.")
    List<String> entrances = new ArrayList<>();

    @Option(names = "--defenders-from", paramLabel = "NAMES", order = 62, description = "Likewise, the defenders.")
    List<String> defenders = new ArrayList<>();

    @Option(
            names = "--level",
            paramLabel = "NAME",
            order = 63,
            description = "The level of an LDtk project; by default, the first.")
    String level = "";

    @Option(
            names = "--scale",
            paramLabel = "N",
            order = 64,
            description = "Pixels along a cell's side in a PNG floor plan; by default, 1.")
    int scale = 1;

    ImportOptions options() {
        return ImportOptions.DEFAULTS
                .with(ImportOption.WALLS, walls)
                .with(ImportOption.ENTRANCES, entrances)
                .with(ImportOption.DEFENDERS, defenders)
                .withLevel(level)
                .withScale(Arguments.inRange("--scale", scale, 1, ImportOptions.MAX_SCALE));
    }

    /** Opens a file, or standard input for a dash. */
    Opened open(Path file, Terminal terminal) {
        return file.toString().equals("-")
                ? MapFiles.open(terminal.in(), "standard input", options())
                : MapFiles.open(file, options());
    }
}
