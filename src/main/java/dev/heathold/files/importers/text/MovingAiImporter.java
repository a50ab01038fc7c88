package dev.heathold.files.importers.text;

import dev.heathold.files.FileException;
import dev.heathold.files.ImportOption;
import dev.heathold.files.ImportOptions;
import dev.heathold.files.importers.ImportLog;
import dev.heathold.files.importers.Importer;
import dev.heathold.files.importers.PartUse;
import dev.heathold.files.importers.Sketch;
import dev.heathold.files.io.InputFile;
import dev.heathold.files.io.SafeText;
import dev.heathold.files.json.JsonOutline;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the {@code .map} files of the Moving AI pathfinding benchmarks. */
public final class MovingAiImporter implements Importer {
    private static final Pattern OPENING = Pattern.compile("(?i)type\\h+(octile\\b|\\w+\\s+(height|width)\\b)");
    private static final Pattern HEADER = Pattern.compile("(type)\\s+\\w+|(height|width)\\s+(\\d{1,18})");

    @Override
    public String format() {
        return "Moving AI map";
    }

    @Override
    public List<ImportOption> options() {
        return List.of();
    }

    @Override
    public boolean recognises(InputFile file, JsonOutline json) {
        return OPENING.matcher(file.opening()).lookingAt();
    }

    @Override
    public Sketch read(InputFile file, ImportOptions options, ImportLog log) throws IOException {
        try (Lines lines = new Lines(file, Section.WHOLE)) {
            long width = -1;
            long height = -1;
            for (String line = nextHeader(lines); !line.equals("map"); line = nextHeader(lines)) {
                Matcher header = HEADER.matcher(line);
                if (!header.matches()) {
                    throw lines.fault("expected \"height N\", \"width N\" or \"map\", not " + SafeText.quoted(line));
                }
                width = "width".equals(header.group(2)) ? Long.parseLong(header.group(3)) : width;
                height = "height".equals(header.group(2)) ? Long.parseLong(header.group(3)) : height;
            }
            if (width < 0 || height < 0) {
                throw lines.fault("the header needs both \"height N\" and \"width N\" before \"map\"");
            }
            Sketch.checkSize(width, height, lines.number());
            Symbols symbols = new Symbols();
            CroppedRows map = new CroppedRows(readRows(lines, width, height, symbols), (int) width);
            SymbolKey key = new SymbolKey(symbols, "character", map, options, log);
            return key.paint(map, "movingai", text -> key.isPicked(text) ? PartUse.NONE : meaning(text, symbols));
        }
    }

    private static String nextHeader(Lines lines) throws IOException {
        for (String line = lines.next(); line != null; line = lines.next()) {
            if (!line.isBlank()) {
                return line.strip().toLowerCase(Locale.ROOT);
            }
        }
        throw lines.fault("the file ends before the line \"map\". Was it cut off?");
    }

    private static List<String> readRows(Lines lines, long width, long height, Symbols symbols) throws IOException {
        List<String> rows = new ArrayList<>();
        for (String line = lines.next(); line != null; line = lines.next()) {
            if (line.isBlank()) {
                continue;
            }
            String row = symbols.numbersOf(line.strip(), lines.number());
            if (rows.size() == height) {
                throw lines.fault("there are more rows than the header's height of " + height);
            } else if (row.length() != width) {
                throw lines.fault(
                        "row " + rows.size() + " has " + row.length() + " cells, but the header's width is " + width);
            } else if (row.indexOf(Symbols.BLANK) >= 0) {
                throw unknown(" ", lines.number());
            }
            rows.add(row);
        }
        if (rows.size() < height) {
            throw lines.fault(
                    "there are " + rows.size() + " rows, but the header's height is " + height + ". Was it cut off?");
        }
        return rows;
    }

    private static PartUse meaning(String symbol, Symbols symbols) {
        return switch (symbol) {
            case "", ".", "G" -> PartUse.FLOOR;
            case "@", "O", "T" -> PartUse.WALL;
            case "W" -> PartUse.COVER;
            case "S" -> PartUse.ROUGH;
            default -> throw unknown(symbol, symbols.firstLine(symbols.texts().indexOf(symbol)));
        };
    }

    private static FileException unknown(String symbol, int line) {
        return new FileException(line, "unknown tile '" + symbol + "'. A Moving AI map has only . G @ O T W and S");
    }
}
