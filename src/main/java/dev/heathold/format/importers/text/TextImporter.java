package dev.heathold.format.importers.text;

import dev.heathold.files.FileException;
import dev.heathold.files.ImportOption;
import dev.heathold.files.ImportOptions;
import dev.heathold.files.RemarkKind;
import dev.heathold.format.InputFile;
import dev.heathold.format.importers.ImportLog;
import dev.heathold.format.importers.Importer;
import dev.heathold.format.importers.PartUse;
import dev.heathold.format.importers.Sketch;
import dev.heathold.format.json.JsonReader;
import dev.heathold.grid.Tile;
import dev.heathold.scenario.Source;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Reads a map drawn in a text editor or in a spreadsheet. */
public final class TextImporter implements Importer {
    @Override
    public String format() {
        return "text or CSV map";
    }

    @Override
    public boolean recognises(InputFile file, Set<String> jsonKeys) {
        return !JsonReader.recognises(file);
    }

    @Override
    public Sketch read(InputFile file, ImportOptions options, ImportLog log) throws IOException {
        refuseOtherFiles(file);
        Separator separator = Separator.of(file);
        Symbols symbols = new Symbols();
        List<Row> rows = new RowReader(separator, symbols, log).read(file);
        SymbolKey key = new SymbolKey(symbols, separator.isNone() ? "character" : "value", options, log);
        checkUnknown(symbols, key, options, log);
        // Where 0 is wall, 1 is its opposite. Where -1 is empty, as in Tiled's CSV, 1 is just another tile.
        boolean oneIsWall = !key.isPicked("0") && !symbols.texts().contains("-1");
        Function<String, SymbolKey.Meaning> meaning = text -> usual(text)
                .filter(usual -> oneIsWall || !text.equals("1"))
                .filter(usual -> !usual.use().isMarker()
                        || options.given(usual.use().option()).isEmpty())
                .orElse(SymbolKey.Meaning.FLOOR);
        CroppedRows cropped = CroppedRows.around(rows, separator, log);
        Source source = new Source(separator.isNone() ? "text" : "csv", 0, 0, 1, 1);
        return key.paint(cropped.rows(), cropped.width(), source, meaning);
    }

    static Optional<SymbolKey.Meaning> usual(String symbol) {
        return switch (symbol) {
            case "", "0" -> Optional.of(SymbolKey.Meaning.FLOOR);
            case "1", "X", "x" -> Optional.of(SymbolKey.Meaning.of(PartUse.WALL));
            case "E", "e", "Z", "z" -> Optional.of(SymbolKey.Meaning.of(PartUse.ENTRANCE));
            case "D", "d", "P", "p" -> Optional.of(SymbolKey.Meaning.of(PartUse.DEFENDER));
            default ->
                symbol.length() == 1 ? Tile.ofSymbol(symbol.charAt(0)).map(SymbolKey.Meaning::of) : Optional.empty();
        };
    }

    /** A strange symbol stops the import, until a flag shows that the user has seen the list. */
    private static void checkUnknown(Symbols symbols, SymbolKey key, ImportOptions options, ImportLog log) {
        List<String> unknown = symbols.texts().stream()
                .filter(text -> usual(text).isEmpty() && !key.isPicked(text))
                .toList();
        if (unknown.isEmpty()) {
            return;
        } else if (PartUse.PICKABLE.stream()
                .allMatch(use -> options.given(use.option()).isEmpty())) {
            throw log.needsChoice(
                    symbols.firstLine(symbols.texts().indexOf(unknown.get(0))),
                    "can't tell what is meant by " + ImportLog.quotedList(unknown),
                    ImportLog.remedy(ImportOption.WALLS, ""),
                    ImportLog.remedy(ImportOption.ENTRANCES, ""),
                    ImportLog.remedy(ImportOption.DEFENDERS, ""),
                    ImportLog.remedy(ImportOption.WALLS, "if they are all floor", ImportOptions.NOTHING));
        }
        log.warn(RemarkKind.GUESSED, "read as floor, for want of a meaning: " + ImportLog.quotedList(unknown));
    }

    private static void refuseOtherFiles(InputFile file) {
        if (file.startsWith('P', 'K', 3, 4) || file.startsWith(0xD0, 0xCF, 0x11, 0xE0)) {
            throw new FileException(0, "this is a workbook or a zip archive. Save the sheet as CSV, or unpack the map");
        } else if (file.startsWith(0x1F, 0x8B)) {
            throw new FileException(0, "this is a gzip archive. Unpack it first");
        } else if (file.startsWith(0xFF, 0xD8, 0xFF) || file.startsWith('G', 'I', 'F', '8')) {
            throw new FileException(0, "this is a picture, but no PNG. Save it as PNG");
        } else if (file.opening().startsWith("{\\rtf")) {
            throw new FileException(0, "this is rich text. Save it as plain text");
        } else if (file.opening().matches("(?s).*\"map\"\\s*:.*")) {
            throw new FileException(
                    0, "this looks like a scenario, but doesn't start with {. Add it, or remove what comes first");
        } else if (file.opening().chars().anyMatch(next -> next < '\t')) {
            throw new FileException(
                    0,
                    "this is no map that Heathold reads. It takes scenarios, Tiled, LDtk and Moving AI maps, text, CSV"
                            + " and PNG");
        }
    }
}
