package dev.heathold.format.importers;

import dev.heathold.files.FileException;
import dev.heathold.files.ImportOption;
import dev.heathold.files.ImportOptions;
import dev.heathold.files.Remark;
import dev.heathold.files.RemarkKind;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** One try at reading a file of any format, which it tells by content. */
public final class MapReader {
    private final ImportOptions options;
    private final ImportLog log = new ImportLog();
    private String format = "";
    private List<ImportOption> heeded = List.of();

    public MapReader(ImportOptions options) {
        this.options = options;
    }

    /** The first to recognise a file reads it, and text takes what is left. A scenario loads none of them. */
    private static List<Importer> importers() {
        return List.of(
                new PngImporter(), new TiledImporter(), new LdtkImporter(), new MovingAiImporter(), new TextImporter());
    }

    /** Returns what the file holds, as far as it was read. */
    public Contents contents() {
        return log.contents(format, heeded);
    }

    public Reading read(InputFile file) throws IOException {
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
        JsonReader.Parsed json = JsonReader.read(file, Bulk.NONE);
        Scenario scenario = ScenarioReader.read(json.root(), doubt -> log.warn(RemarkKind.UNKNOWN_KEY, doubt));
        if (file.encodingWasGuessed()) {
            log.warn(
                    RemarkKind.GUESSED,
                    "the file isn't UTF-8, so it was read as Windows-1252. Check any accented letters");
        }
        return new Reading(scenario, false, json.hasComments(), List.of(), log.warnings());
    }

    private Reading imported(InputFile file, Importer importer) throws IOException {
        settleFormat(importer.format(), importer.options());
        Scenario scenario = importer.read(file, options, log).finish(file.baseName());
        Grid grid = scenario.grid();
        List<Remark> notes = new ArrayList<>(List.of(new Remark(
                RemarkKind.TAKEN, 0, format + " of " + grid.width() + " × " + grid.height() + " cells", List.of())));
        notes.addAll(log.notes());
        return new Reading(scenario, true, false, List.copyOf(notes), log.warnings());
    }

    private void settleFormat(String name, List<ImportOption> ofFormat) {
        format = name;
        heeded = ofFormat;
        for (ImportOption option : ImportOption.values()) {
            if (!heeded.contains(option) && !options.given(option).isEmpty()) {
                log.warn(RemarkKind.NO_EFFECT, "the option " + option.key() + " has no effect on this " + format);
            }
        }
    }
}
