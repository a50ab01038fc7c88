package dev.heathold.format.importers;

import dev.heathold.format.FileException;
import dev.heathold.format.InputFile;
import dev.heathold.format.importers.ldtk.LdtkImporter;
import dev.heathold.format.importers.text.MovingAiImporter;
import dev.heathold.format.importers.text.TextImporter;
import dev.heathold.format.importers.tiled.TiledImporter;
import dev.heathold.format.json.Bulk;
import dev.heathold.format.json.JsonReader;
import dev.heathold.format.scenario.ScenarioReader;
import dev.heathold.grid.Grid;
import dev.heathold.scenario.Scenario;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Opens any map that Heathold reads, telling formats apart by content. */
public final class MapFiles {
    private final ImportOptions options;
    private final Findings findings = new Findings();
    private String format = "";
    private List<ImportOptions.Option> heeded = List.of();

    private MapFiles(ImportOptions options) {
        this.options = options;
    }

    /** The first to recognise a file reads it, and text takes what is left. A scenario loads none of them. */
    private static List<Importer> importers() {
        return List.of(
                new PngImporter(), new TiledImporter(), new LdtkImporter(), new MovingAiImporter(), new TextImporter());
    }

    public static Opened open(Path path) {
        return open(path, ImportOptions.DEFAULTS);
    }

    /**
     * Opens a scenario, or imports a map.
     *
     * @throws FileException if it can't, or needs a choice that {@code options} lacks
     */
    public static Opened open(Path path, ImportOptions options) {
        return LinkedFiles.read(path, new MapFiles(options)::read);
    }

    /**
     * Tries to open a file, and lists what it holds whether or not that works. A dialog calls this with {@link
     * ImportOptions#DEFAULTS}, offers the contents, and calls it again after each choice.
     */
    public static Preview preview(Path path, ImportOptions options) {
        MapFiles attempt = new MapFiles(options);
        try {
            Opened opened = LinkedFiles.read(path, attempt::read);
            return new Preview(attempt.contents(), Optional.of(opened), Optional.empty());
        } catch (FileException failure) {
            return new Preview(attempt.contents(), Optional.empty(), Optional.of(failure));
        }
    }

    static Opened open(InputFile file) throws IOException {
        return new MapFiles(ImportOptions.DEFAULTS).read(file);
    }

    private Contents contents() {
        return findings.contents(format, heeded);
    }

    private Opened read(InputFile file) throws IOException {
        if (file.isBlank()) {
            throw new FileException(0, "the file is empty");
        }
        boolean isJson = JsonReader.recognises(file);
        Set<String> keys = isJson ? JsonReader.outerKeys(file, "map") : Set.of();
        if (!keys.contains("map")) {
            for (Importer importer : importers()) {
                if (importer.recognises(file, keys)) {
                    return imported(file, importer);
                }
            }
        }
        settleFormat("Heathold scenario", List.of());
        JsonReader.Document json = JsonReader.read(file, Bulk.NONE);
        Scenario scenario = ScenarioReader.read(json.root(), findings::warn);
        if (file.encodingWasGuessed()) {
            findings.warn("the file isn't UTF-8, so it was read as Windows-1252. Check any accented letters");
        }
        return new Opened(file.path(), scenario, false, json.hasComments(), List.of(), findings.warnings());
    }

    private Opened imported(InputFile file, Importer importer) throws IOException {
        settleFormat(importer.format(), importer.options());
        Scenario scenario = importer.read(file, options, findings).finish(file.baseName());
        Grid grid = scenario.grid();
        List<String> notes =
                new ArrayList<>(List.of(format + " of " + grid.width() + " × " + grid.height() + " cells"));
        notes.addAll(findings.notes());
        return new Opened(file.path(), scenario, true, false, notes, findings.warnings());
    }

    private void settleFormat(String name, List<ImportOptions.Option> ofFormat) {
        format = name;
        heeded = ofFormat;
        for (ImportOptions.Option option : ImportOptions.Option.values()) {
            if (!heeded.contains(option) && !options.given(option).isEmpty()) {
                findings.warn(option.flag() + " has no effect on this " + format);
            }
        }
    }
}
