package dev.heathold.files.link;

import dev.heathold.files.FileException;
import dev.heathold.files.ImportOption;
import dev.heathold.files.ImportOptions;
import dev.heathold.files.Remark;
import dev.heathold.files.RemarkKind;
import dev.heathold.files.importers.Point;
import dev.heathold.files.io.RelativePaths;
import dev.heathold.files.io.SafeText;
import dev.heathold.files.json.Json;
import dev.heathold.files.json.JsonPrinter;
import dev.heathold.files.scenario.ScenarioWriter;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Source;
import dev.heathold.scenario.SourceLink;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** Makes links, and follows them. */
public final class Links {
    private Links() {}

    /** Returns the link of a room that has just been imported. */
    public static SourceLink to(Path level, ImportOptions options, Scenario imported) {
        Map<String, List<String>> picks = new TreeMap<>();
        Stream.of(ImportOption.values())
                .filter(option -> !options.given(option).isEmpty())
                .forEach(option -> picks.put(option.key(), options.given(option)));
        Source source = imported.source().orElseThrow();
        return new SourceLink(
                RelativePaths.whole(level).toString(),
                picks,
                HexFormat.of().toHexDigits(checksum(imported.grid(), imported)),
                imported.entrances().stream()
                        .map(entrance -> placeOf(entrance.cells().get(0), source))
                        .toList(),
                imported.barriers().stream()
                        .map(barrier -> placeOf(barrier.cells().get(0), source))
                        .toList(),
                imported.supplies().stream()
                        .map(supply -> placeOf(supply.at(), source))
                        .toList(),
                Optional.of(LevelCells.of(imported).snapshot()));
    }

    /** Returns the cell of one map that lies where a cell of another does in the level. */
    static Cell moved(Cell cell, Source from, Source to) {
        return cellAt(placeOf(cell, from), to);
    }

    private static SourceLink.Place placeOf(Cell cell, Source source) {
        return new SourceLink.Place(source.centreX(cell), source.centreY(cell));
    }

    static Cell cellAt(SourceLink.Place place, Source source) {
        return new Point(
                        (place.x() - source.originX()) / source.cellWidth(),
                        (place.y() - source.originY()) / source.cellHeight())
                .cell();
    }

    /** Stored links hold it, so keys that came after version 2 count only where they aren't at their defaults. */
    static int checksum(Grid grid, Scenario imported) {
        CRC32 sum = new CRC32();
        Consumer<String> add = text -> sum.update((text + "\n").getBytes(StandardCharsets.UTF_8));
        IntStream.range(0, grid.height()).mapToObj(grid::row).forEach(add);
        ScenarioWriter writer = new ScenarioWriter(imported);
        Stream.of(
                        ScenarioWriter.source(imported.source().orElseThrow()),
                        writer.entrances(),
                        Json.object().with("barriers", writer.barriers()).withAll(writer.supplies()),
                        writer.defenders())
                .map(JsonPrinter::oneLine)
                .map(line -> line.replace(", \"boards\": 0", "").replace(", \"window\": false", ""))
                .forEach(add);
        return (int) sum.getValue();
    }

    /** Returns whether a level, as it was just imported, differs from what a link last took. */
    public static boolean hasChanged(SourceLink link, SourceLink fresh) {
        return !link.digest().equals(fresh.digest())
                || (link.snapshot().isPresent() && !link.snapshot().equals(fresh.snapshot()));
    }

    /** Returns the level's path, whether or not anything is there. */
    public static Optional<Path> fileOf(SourceLink link) {
        return RelativePaths.parse(link.file());
    }

    /** Returns the level's path if it is a plain file. */
    public static Path existingFileOf(SourceLink link) {
        return fileOf(link)
                .filter(Files::isRegularFile)
                .orElseThrow(() -> new FileException(new Remark(
                        RemarkKind.MISSING_FILE,
                        0,
                        "the linked level \"" + link.file()
                                + "\" is missing. Put it back, or correct source.link.file in the scenario",
                        List.of())));
    }

    public static ImportOptions optionsOf(SourceLink link) {
        ImportOptions options = ImportOptions.DEFAULTS;
        for (Map.Entry<String, List<String>> pick : link.picks().entrySet()) {
            ImportOption option = Stream.of(ImportOption.values())
                    .filter(known -> known.key().equals(pick.getKey()))
                    .findFirst()
                    .orElseThrow(() -> new FileException(
                            0,
                            "the link has the pick " + SafeText.quoted(pick.getKey())
                                    + ", which this Heathold doesn't know. Remove it"));
            try {
                options = options.with(option, pick.getValue());
            } catch (IllegalArgumentException refused) {
                throw new FileException(0, "in the link, " + refused.getMessage());
            }
        }
        return options;
    }
}
