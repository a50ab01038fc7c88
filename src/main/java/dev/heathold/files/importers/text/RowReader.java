package dev.heathold.files.importers.text;

import dev.heathold.files.FileException;
import dev.heathold.files.RemarkKind;
import dev.heathold.files.importers.ImportLog;
import dev.heathold.files.io.InputFile;
import dev.heathold.files.io.SafeText;
import dev.heathold.grid.Grid;
import dev.heathold.grid.kernel.SizeLimit;
import dev.heathold.scenario.Scenario;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the rows of a text map, without the title, the headings and the notes around them. */
final class RowReader {
    private static final Pattern WORD = Pattern.compile("\\p{L}{3,}");
    private static final Pattern NUMBER = Pattern.compile("-?\\d+");

    /** Prose this long is a document, not a title. */
    private static final int MAX_PROSE_LINES = 100;

    private final Separator separator;
    private final Symbols symbols;
    private final ImportLog log;
    private final List<Row> rows = new ArrayList<>();
    private int markedRows;
    private int widest;
    private int proseLines;

    /** The line of the first prose below a row, or 0. */
    private int footer;

    private boolean hasHeadings;
    private boolean hasRowNumbers;

    RowReader(Separator separator, Symbols symbols, ImportLog log) {
        this.separator = separator;
        this.symbols = symbols;
        this.log = log;
    }

    /** Returns the line and the length of each row that isn't blank, without its cells. */
    static List<Row> outline(InputFile file, Section section, Separator separator) throws IOException {
        List<Row> rows = new ArrayList<>();
        try (Lines lines = new Lines(file, section)) {
            for (String line = lines.next(); line != null && rows.size() <= Grid.MAX_SIDE; line = lines.next()) {
                List<String> cells =
                        separator.isNone() ? List.of(Separator.unquoted(line.stripTrailing())) : separator.split(line);
                int end = cells.size();
                while (end > 0 && cells.get(end - 1).isEmpty()) {
                    end--;
                }
                if (end > 0 && !line.startsWith("```") && !Section.isHeading(line)) {
                    rows.add(new Row(
                            lines.number(),
                            "",
                            separator.isNone()
                                    ? cells.get(0)
                                            .codePointCount(0, cells.get(0).length())
                                    : end));
                }
            }
        }
        return rows;
    }

    List<Row> read(InputFile file, Section section) throws IOException {
        try (Lines lines = new Lines(file, section)) {
            for (String line = lines.next(); line != null; line = lines.next()) {
                // A map that was copied out of Markdown has a fence around it.
                if (line.startsWith("```")) {
                    continue;
                }
                if (separator.isNone()) {
                    readCharacters(Separator.unquoted(line.replaceFirst("(?<![ \\t])[ \\t]*\\t *$", "")), lines);
                } else {
                    readCells(line, lines);
                }
            }
        }
        if (markedRows == 0) {
            throw noMap(0);
        }
        return rows;
    }

    private void readCharacters(String line, Lines lines) {
        if (isProse(line)) {
            skip(line, lines);
        } else {
            add(Row.of(lines.number(), symbols.numbersOf(line, lines.number())), lines);
        }
    }

    private void readCells(String line, Lines lines) {
        List<String> cells = line.isBlank() && (separator.symbol() == ' ' || line.indexOf(separator.symbol()) < 0)
                ? List.of()
                : separator.split(line);
        if (markedRows == 0 && !hasHeadings && areHeadings(cells)) {
            hasHeadings = true;
            hasRowNumbers = cells.get(0).isEmpty();
            skip(line, lines);
        } else if (separator.symbol() == ' ' ? isProse(line) : areWords(cells)) {
            skip(line, lines);
        } else {
            StringBuilder numbers = new StringBuilder();
            for (int column = hasRowNumbers ? 1 : 0; column < cells.size(); column++) {
                numbers.append(symbols.numberOf(cells.get(column), lines.number()));
            }
            add(Row.of(lines.number(), numbers.toString()), lines);
        }
    }

    /** Returns whether a line of a character map is mostly words, and not a run of letters that are tiles. */
    static boolean isProse(String line) {
        int drawn = 0;
        int letters = 0;
        for (int i = 0; i < line.length(); i++) {
            char next = line.charAt(i);
            drawn += "#.~01".indexOf(next) >= 0 ? 1 : 0;
            letters += Character.isLetter(next) ? 1 : 0;
        }
        return letters > drawn && WORD.matcher(line).results().anyMatch(word -> isWord(word.group()));
    }

    private static boolean isWord(String letters) {
        long different = letters.chars().distinct().count();
        return different >= 3
                && 2 * different > letters.length()
                && letters.chars()
                        .anyMatch(next ->
                                UsualSymbols.of(Character.toString(next)).isEmpty());
    }

    /** A title's cells are mostly words, and unlike a row of "wall" and "floor" they don't repeat. */
    private boolean areWords(List<String> cells) {
        List<String> words = cells.stream()
                .filter(cell -> cell.length() > 1 && !NUMBER.matcher(cell).matches())
                .toList();
        long marks = cells.stream().filter(cell -> !cell.isEmpty()).count();
        boolean fillsTheMap = widest > 1 && marks == widest;
        return !words.isEmpty()
                && !fillsTheMap
                && 2L * words.size() >= marks
                && words.stream().anyMatch(word -> word.chars().anyMatch(Character::isLetter))
                && Set.copyOf(words).size() == words.size();
    }

    /** Returns whether the cells count the columns: 0, 1, 2, or 1, 2, 3, or A, B, C. */
    private static boolean areHeadings(List<String> cells) {
        List<String> marks = cells.stream().filter(cell -> !cell.isEmpty()).toList();
        return marks.size() >= 4
                && Stream.<IntFunction<String>>of(
                                Integer::toString, column -> Integer.toString(column + 1), Scenario::entranceLetter)
                        .anyMatch(heading -> IntStream.range(0, marks.size())
                                .allMatch(column -> heading.apply(column).equalsIgnoreCase(marks.get(column))));
    }

    private void skip(String line, Lines lines) {
        if (++proseLines > MAX_PROSE_LINES) {
            throw noMap(lines.number());
        } else if (markedRows == 0) {
            rows.clear();
        } else if (footer == 0) {
            footer = lines.number();
        }
        log.note(RemarkKind.UNUSED, lines.number(), "this is no row of the map: " + SafeText.quoted(line.strip()));
    }

    private void add(Row row, Lines lines) {
        if (row.isBlank()) {
            boolean spacesProse = proseLines > 0 && (markedRows == 0 || footer > 0);
            // A spreadsheet may end in a million empty rows.
            if (!spacesProse && rows.size() <= 2 * Grid.MAX_SIDE) {
                rows.add(row);
            }
            return;
        } else if (footer > 0) {
            throw new FileException(
                    footer, "there is text between the rows of the map. Remove it, and keep one map to a file");
        }
        widest = Math.max(widest, row.cells().length());
        markedRows++;
        if (widest > Grid.MAX_SIDE
                || (long) widest * markedRows > Grid.MAX_CELLS
                || markedRows > Grid.MAX_SIDE
                || rows.size() > 2 * Grid.MAX_SIDE) {
            throw lines.fault("the map is " + SizeLimit.PAST_THE_LIMIT);
        }
        rows.add(row);
    }

    private static FileException noMap(int line) {
        return new FileException(
                line, "there is no map in this text. Draw rows of # for wall and . for floor, with E for an entrance");
    }
}
