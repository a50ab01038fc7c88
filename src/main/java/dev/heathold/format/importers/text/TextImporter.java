package dev.heathold.format.importers.text;

import dev.heathold.format.FileException;
import dev.heathold.format.InputFile;
import dev.heathold.format.importers.Findings;
import dev.heathold.format.importers.ImportOptions;
import dev.heathold.format.importers.Importer;
import dev.heathold.format.importers.Role;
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
    public Sketch read(InputFile file, ImportOptions options, Findings findings) throws IOException {
        refuseOtherFiles(file);
        Separator separator = Separator.of(file);
        Symbols symbols = new Symbols();
        List<Row> rows = new RowReader(separator, symbols, findings).read(file);
        Key key = new Key(symbols, separator.isNone() ? "character" : "value", options, findings);
        checkUnknown(symbols, key, options, findings);
        // Where 0 is wall, 1 is its opposite. Where -1 is empty, as in Tiled's CSV, 1 is just another tile.
        boolean oneIsWall = !key.isPicked("0") && !symbols.texts().contains("-1");
        Function<String, Key.Meaning> meaning = text -> usual(text)
                .filter(usual -> oneIsWall || !text.equals("1"))
                .filter(usual -> !usual.role().isMarker()
                        || options.given(usual.role().option()).isEmpty())
                .orElse(Key.Meaning.FLOOR);
        Frame frame = Frame.around(rows, separator, findings);
        Source source = new Source(separator.isNone() ? "text" : "csv", 0, 0, 1, 1);
        return key.paint(frame.rows(), frame.width(), source, meaning);
    }

    static Optional<Key.Meaning> usual(String symbol) {
        return switch (symbol) {
            case "", "0" -> Optional.of(Key.Meaning.FLOOR);
            case "1", "X", "x" -> Optional.of(Key.Meaning.of(Role.WALL));
            case "E", "e", "Z", "z" -> Optional.of(Key.Meaning.of(Role.ENTRANCE));
            case "D", "d", "P", "p" -> Optional.of(Key.Meaning.of(Role.DEFENDER));
            default -> symbol.length() == 1 ? Tile.ofSymbol(symbol.charAt(0)).map(Key.Meaning::of) : Optional.empty();
        };
    }

    /** A strange symbol stops the import, until a flag shows that the user has seen the list. */
    private static void checkUnknown(Symbols symbols, Key key, ImportOptions options, Findings findings) {
        List<String> unknown = symbols.texts().stream()
                .filter(text -> usual(text).isEmpty() && !key.isPicked(text))
                .toList();
        if (unknown.isEmpty()) {
            return;
        } else if (Role.PICKABLE.stream()
                .allMatch(role -> options.given(role.option()).isEmpty())) {
            throw findings.needsChoice(
                    symbols.firstLine(symbols.texts().indexOf(unknown.get(0))),
                    "can't tell what is meant by " + Findings.quotedList(unknown),
                    "Say so with --walls-from, --entrances-from or --defenders-from. What you don't name is then floor,"
                            + " and --walls-from " + ImportOptions.NOTHING + " names nothing");
        }
        findings.warn("read as floor, for want of a meaning: " + Findings.quotedList(unknown));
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
