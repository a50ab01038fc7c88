package dev.heathold.files.importers.text;

import dev.heathold.files.FileException;
import dev.heathold.files.RemarkKind;
import dev.heathold.files.importers.ImportLog;
import dev.heathold.files.importers.Sketch;
import dev.heathold.files.io.SafeText;
import dev.heathold.grid.Grid;
import dev.heathold.grid.kernel.SizeLimit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** The rows of one JSON array, read as they go by. */
final class JsonTable {
    final Symbols symbols = new Symbols();
    private final JsonParser parser;
    private final List<String> rows = new ArrayList<>();
    private final Map<String, String> size = new HashMap<>();

    /** An empty key stands for the whole file. */
    JsonTable(JsonParser parser, String key) {
        this.parser = parser;
        if (parser.nextToken() == JsonToken.START_ARRAY) {
            readRows();
        } else {
            while (parser.nextToken() == JsonToken.PROPERTY_NAME) {
                String name = parser.currentName();
                JsonToken value = parser.nextToken();
                if (name.equals(key) && !rows.isEmpty()) {
                    throw fault("duplicate key " + SafeText.quoted(key) + ". Remove one");
                } else if (name.equals(key) && value == JsonToken.START_ARRAY) {
                    readRows();
                } else if (value.isNumeric() && (name.equals("width") || name.equals("height"))) {
                    size.put(name, Separator.bare(parser.getString()));
                } else {
                    parser.skipChildren();
                }
            }
        }
        if (parser.nextToken() != null) {
            throw fault("there is more after the end of the JSON. Remove it, or a stray bracket");
        }
    }

    private FileException fault(String problem) {
        return new FileException(line(), problem);
    }

    private int line() {
        return parser.currentTokenLocation().getLineNr();
    }

    private void readRows() {
        for (JsonToken token = parser.nextToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            if (token != JsonToken.START_ARRAY && token != JsonToken.VALUE_STRING) {
                throw fault("row " + rows.size() + " must be a list in [ ]");
            }
            String row = token == JsonToken.START_ARRAY ? readCells() : symbols.numbersOf(parser.getString(), line());
            rows.add(row);
            if (row.length() != rows.get(0).length()) {
                throw fault("row " + (rows.size() - 1) + " has " + row.length() + " cells, but row 0 has "
                        + rows.get(0).length() + ". Make every row the same length");
            }
            Sketch.checkSize(row.length(), rows.size(), line());
        }
    }

    private String readCells() {
        StringBuilder row = new StringBuilder();
        for (JsonToken token = parser.nextToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            if (token.isStructStart()) {
                parser.skipChildren();
                throw fault(
                        "a cell of a 2-D array must be a number or text, not a list or an object. Keep one grid of plain values");
            }
            String text = switch (token) {
                case VALUE_NULL -> "";
                case VALUE_TRUE -> "1";
                case VALUE_FALSE -> "0";
                default -> Separator.bare(parser.getString());
            };
            if (row.append(symbols.numberOf(text, line())).length() > Grid.MAX_SIDE) {
                throw fault("the map is " + SizeLimit.PAST_THE_LIMIT);
            }
        }
        return row.toString();
    }

    /** Returns the map, which is the other way round if the file's width and height say that it lists columns. */
    CroppedRows map(ImportLog log) {
        if (rows.isEmpty()) {
            throw new FileException(0, "the array has no row");
        }
        int length = rows.get(0).length();
        List<String> stated =
                List.of(size.getOrDefault("width", "" + length), size.getOrDefault("height", "" + rows.size()));
        if (stated.equals(List.of("" + length, "" + rows.size()))) {
            return new CroppedRows(rows, length);
        } else if (!stated.equals(List.of("" + rows.size(), "" + length))) {
            log.warn(
                    RemarkKind.GUESSED,
                    "the file's width and height are " + String.join(" × ", stated) + ", but its array was read as "
                            + length + " × " + rows.size());
            return new CroppedRows(rows, length);
        }
        log.warn(
                RemarkKind.GUESSED,
                "the file's width and height fit only if each inner list is a column, so it was read that way");
        List<String> turned = new ArrayList<>();
        for (int y = 0; y < length; y++) {
            StringBuilder row = new StringBuilder();
            for (String column : rows) {
                row.append(column.charAt(y));
            }
            turned.add(row.toString());
        }
        return new CroppedRows(turned, rows.size());
    }
}
