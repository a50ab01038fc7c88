package dev.heathold.cli;

import dev.heathold.analysis.experiment.Typed;
import dev.heathold.analysis.experiment.WrongCall;
import dev.heathold.files.ImportOption;
import dev.heathold.files.ImportOptions;
import dev.heathold.files.MapFiles;
import dev.heathold.files.Opened;
import dev.heathold.files.Remark;
import dev.heathold.files.RemarkKind;
import dev.heathold.files.link.Preview;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import picocli.CommandLine.Option;

/** The flags that say what to take from another tool's map. */
final class ImportFlags {
    @Option(
            names = "--walls-from",
            paramLabel = "PICKS",
            order = 60,
            description =
                    "In an import, what is wall, with commas between: names of layers or objects, characters, tile:5-9, property=value, #ff0000, usual or none.")
    List<String> walls = new ArrayList<>();

    @Option(
            names = "--floor-from",
            paramLabel = "PICKS",
            order = 61,
            description = "Likewise, the floor. All else is then wall.")
    List<String> floor = new ArrayList<>();

    @Option(names = "--cover-from", paramLabel = "PICKS", order = 62, description = "Likewise, the cover.")
    List<String> cover = new ArrayList<>();

    @Option(names = "--rough-from", paramLabel = "PICKS", order = 63, description = "Likewise, the rough ground.")
    List<String> rough = new ArrayList<>();

    @Option(names = "--barriers-from", paramLabel = "PICKS", order = 64, description = "Likewise, the barriers.")
    List<String> barriers = new ArrayList<>();

    @Option(names = "--entrances-from", paramLabel = "PICKS", order = 65, description = "Likewise, the entrances.")
    List<String> entrances = new ArrayList<>();

    @Option(names = "--defenders-from", paramLabel = "PICKS", order = 66, description = "Likewise, the defenders.")
    List<String> defenders = new ArrayList<>();

    @Option(names = "--supplies-from", paramLabel = "PICKS", order = 67, description = "Likewise, the supplies.")
    List<String> supplies = new ArrayList<>();

    @Option(
            names = "--level",
            paramLabel = "NAME",
            order = 68,
            description = "The level of an LDtk project, or the section of a text; by default, the first.")
    String level = "";

    @Option(
            names = "--scale",
            paramLabel = "N",
            order = 69,
            description = "Pixels along a cell's side in a PNG floor plan; by default, 1.")
    int scale = 1;

    @Option(
            names = "--cell-size",
            paramLabel = "PX",
            order = 70,
            description = "Pixels along a cell's side in a Tiled, LDtk or Godot level; by default, a tile's.")
    Optional<Integer> cellSize = Optional.empty();

    /** Whether a scenario takes its linked level's geometry. These flags then change the link's picks. */
    boolean refreshes;

    /** Returns the names of a file's levels, if it has more than one. */
    List<String> levelsIn(Path file) {
        List<String> levels = Files.isRegularFile(file)
                ? Preview.of(file, options()).contents().levels()
                : List.of();
        return levels.size() > 1 ? levels : List.of();
    }

    ImportOptions options() {
        ImportOptions options = ImportOptions.DEFAULTS
                .with(ImportOption.WALLS, walls)
                .with(ImportOption.FLOOR, floor)
                .with(ImportOption.COVER, cover)
                .with(ImportOption.ROUGH, rough)
                .with(ImportOption.BARRIERS, barriers)
                .with(ImportOption.ENTRANCES, entrances)
                .with(ImportOption.DEFENDERS, defenders)
                .with(ImportOption.SUPPLIES, supplies)
                .withLevel(level)
                .withScale(Typed.inRange("--scale", scale, 1, ImportOptions.MAX_SCALE));
        return cellSize.map(pixels ->
                        options.withCellSize(Typed.inRange("--cell-size", pixels, 1, ImportOptions.MAX_SCALE)))
                .orElse(options);
    }

    /** Opens a file, or standard input for a dash. */
    Opened open(Path file, Terminal terminal) {
        ImportOptions first = refreshes ? ImportOptions.DEFAULTS : options();
        Opened opened = file.toString().equals("-")
                ? MapFiles.open(terminal.in(), "standard input", first)
                : MapFiles.open(file, first);
        if (refreshes && opened.imported()) {
            throw new WrongCall(
                    "--refresh takes a scenario, and " + file + " is a level. Leave it out to import the level.");
        }
        return refreshes ? opened.refreshed(options()) : opened.linked();
    }

    /** Says how a file was read. A doubt about the whole room comes first, where it will be seen. */
    static void report(Opened opened, Terminal terminal) {
        // Entrances may have been added by flags since.
        Map<Boolean, List<Remark>> warnings = opened.warnings().stream()
                .filter(doubt -> doubt.kind() != RemarkKind.NO_ENTRANCE
                        || opened.scenario().entrances().isEmpty())
                .collect(Collectors.partitioningBy(doubt -> doubt.kind().doubtsTheRoom()));
        Consumer<Remark> warn = doubt -> terminal.say(opened.name() + ": warning: " + FlagWords.of(doubt)
                + (doubt.kind() == RemarkKind.NO_ENTRANCE
                                && doubt.remedies().get(0).values().isEmpty()
                        ? ", or --entrance X,Y"
                        : ""));
        warnings.getOrDefault(true, List.of()).forEach(warn);
        FlagWords.of(opened.notes()).forEach(note -> terminal.say(opened.name() + ": " + note));
        warnings.getOrDefault(false, List.of()).forEach(warn);
    }
}
