package dev.heathold.files.importers.text;

import dev.heathold.files.ImportOption;
import dev.heathold.files.ImportOptions;
import dev.heathold.files.importers.ImportLog;
import dev.heathold.files.importers.Importer;
import dev.heathold.files.importers.PartUse;
import dev.heathold.files.importers.Sketch;
import dev.heathold.files.importers.UsualNames;
import dev.heathold.files.io.InputFile;
import dev.heathold.files.json.JsonOutline;
import dev.heathold.files.json.JsonReader;
import java.io.IOException;
import java.io.Reader;
import java.util.List;

/** Reads a list of rows in JSON, by itself or under a key such as "tiles". */
public final class JsonArrayImporter implements Importer {
    @Override
    public String format() {
        return "2-D JSON array";
    }

    @Override
    public List<ImportOption> options() {
        return List.of(ImportOption.LEVEL);
    }

    /** Under another name, a list of lists is more often a path's points. */
    @Override
    public boolean recognises(InputFile file, JsonOutline json) {
        return json.tables().stream()
                .anyMatch(key -> key.isEmpty()
                        || GridChoice.namesAMap(key)
                        || UsualNames.of(key) == PartUse.WALL
                        || UsualNames.words(key).contains("ground"));
    }

    @Override
    public Sketch read(InputFile file, ImportOptions options, ImportLog log) throws IOException {
        List<String> tables = JsonReader.outline(file).tables();
        int chosen = tables.size() == 1 && options.level().isEmpty()
                ? 0
                : GridChoice.of(tables, options.level(), log)
                        .orElseThrow(() -> ImportLog.refusal(
                                0,
                                "can't tell which of the arrays " + ImportLog.quotedList(tables) + " is the map",
                                ImportLog.remedy(ImportOption.LEVEL, "with one of those")));
        try (Reader text = file.text()) {
            JsonTable table = JsonReader.stream(text, parser -> new JsonTable(parser, tables.get(chosen)));
            return UsualSymbols.paint(table.map(log), table.symbols, "value", "json", options, log);
        }
    }
}
