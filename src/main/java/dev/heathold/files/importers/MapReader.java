package dev.heathold.files.importers;

import dev.heathold.files.FileException;
import dev.heathold.files.ImportOption;
import dev.heathold.files.ImportOptions;
import dev.heathold.files.RemarkKind;
import dev.heathold.files.Remedy;
import dev.heathold.files.importers.godot.GodotImporter;
import dev.heathold.files.importers.ldtk.LdtkImporter;
import dev.heathold.files.importers.picture.PngImporter;
import dev.heathold.files.importers.text.JsonArrayImporter;
import dev.heathold.files.importers.text.MovingAiImporter;
import dev.heathold.files.importers.text.TextImporter;
import dev.heathold.files.importers.tiled.TiledImporter;
import dev.heathold.files.io.InputFile;
import dev.heathold.files.json.Bulk;
import dev.heathold.files.json.Json;
import dev.heathold.files.json.JsonOutline;
import dev.heathold.files.json.JsonReader;
import dev.heathold.files.scenario.Episode;
import dev.heathold.files.scenario.LinkJson;
import dev.heathold.files.scenario.ScenarioReader;
import dev.heathold.scenario.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One try at reading a file of any format, which it tells by content. */
public final class MapReader {
    private final ImportOptions options;
    private final ImportLog log;
    private String format = "";
    private List<ImportOption> heeded = List.of();

    public MapReader(ImportOptions options) {
        this(options, false);
    }

    /** With {@code forgivesPicks}, a pick that finds nothing is only a warning. */
    public MapReader(ImportOptions options, boolean forgivesPicks) {
        this(options, forgivesPicks, Shelf.DISK);
    }

    public MapReader(ImportOptions options, boolean forgivesPicks, Shelf shelf) {
        this.options = options;
        log = new ImportLog(options, forgivesPicks, shelf);
    }

    /** The first to recognise a file reads it, and text takes what is left. A scenario loads none of them. */
    private static List<Importer> importers() {
        return List.of(
                new PngImporter(),
                new GodotImporter(),
                new LdtkImporter(),
                new TiledImporter(),
                new JsonArrayImporter(),
                new MovingAiImporter(),
                new TextImporter());
    }

    /** Returns the options that would read the same part of the file the same way again. */
    public ImportOptions settled() {
        Contents read = contents();
        ImportOptions settled = ImportOptions.DEFAULTS;
        for (ImportOption option : heeded) {
            settled = settled.with(option, options.given(option));
        }
        // The first level may not stay the first.
        return read.levels().size() > 1 ? settled.withLevel(read.level()) : settled;
    }

    /** Returns what the file holds, as far as it was read. */
    public Contents contents() {
        return log.contents(format, heeded);
    }

    /** Returns whether a file is a JSON object that is no scenario, and that no importer knows. Broken JSON throws. */
    public static boolean isJsonWithNoMap(InputFile file) throws IOException {
        if (file.isBlank() || !JsonReader.recognises(file)) {
            return false;
        }
        JsonOutline outline = JsonReader.outline(file);
        boolean isKnown = outline.hasAny("map", "entrances", "defenders")
                || importers().stream()
                        .anyMatch(
                                importer -> !(importer instanceof TextImporter) && importer.recognises(file, outline));
        return !isKnown && JsonReader.read(file, Bulk.NONE).root() instanceof Json.Members;
    }

    public Reading read(InputFile file) throws IOException {
        if (file.isBlank()) {
            throw new FileException(0, "the file is empty");
        }
        boolean isJson = JsonReader.recognises(file);
        JsonOutline outline = isJson ? JsonReader.outline(file) : JsonOutline.NONE;
        if (!outline.hasMapRows()) {
            ForeignFiles.refuse(file, outline);
            for (Importer importer : importers()) {
                if (importer.recognises(file, outline)) {
                    return imported(file, importer);
                }
            }
        }
        if (!isJson) {
            throw ForeignFiles.unknown("");
        }
        settleFormat("Heathold scenario", List.of());
        JsonReader.Parsed json = JsonReader.read(file, Bulk.NONE);
        if (json.root() instanceof Json.Members
                && !outline.hasAny(
                        "map", "entrances", "defenders", "settings", "simulation", "scoring", "models", "kinds")) {
            throw ForeignFiles.unknown(": there is no \"map\" in it, as a scenario has");
        }
        Scenario scenario =
                ScenarioReader.read(Episode.roomOf(json.root()), doubt -> log.warn(RemarkKind.UNKNOWN_KEY, doubt));

        return new Reading(
                LinkJson.resolved(
                        scenario,
                        Files.isSymbolicLink(file.path()) && Files.isRegularFile(file.path())
                                ? file.path().toRealPath()
                                : file.path()),
                false,
                json.hasComments(),
                List.of(),
                log.warnings(),
                List.of(),
                Episode.in(json.root()));
    }

    private Reading imported(InputFile file, Importer importer) throws IOException {
        settleFormat(
                importer.format(),
                Stream.concat(PartUse.PICKABLE.stream().map(PartUse::option), importer.options().stream())
                        .toList());
        Scenario room = importer.read(file, options, log).finish(file.baseName(), format);
        new SelfCheck(room, log, remedy -> tried(file, importer, remedy)).run(importer.readsLevels());
        return log.reading(room);
    }

    private Optional<Scenario> tried(InputFile file, Importer importer, Remedy remedy) {
        ImportOptions changed = options.with(remedy.option(), remedy.values());
        try {
            return Optional.of(importer.read(file, changed, new ImportLog(changed, true, log.shelf))
                    .finish(file.baseName(), format));
        } catch (IOException | FileException noBetter) {
            return Optional.empty();
        }
    }

    private void settleFormat(String name, List<ImportOption> ofFormat) {
        format = name;
        heeded = ofFormat;
        for (ImportOption option : ImportOption.values()) {
            if (!heeded.contains(option) && log.isGiven(option)) {
                log.warn(RemarkKind.NO_EFFECT, "the option " + option.key() + " has no effect on this " + format);
            }
        }
    }
}
