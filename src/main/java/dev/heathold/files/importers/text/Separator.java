package dev.heathold.files.importers.text;

import dev.heathold.files.io.InputFile;
import dev.heathold.scenario.Setting;
import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** What stands between a row's cells, if anything does. */
record Separator(char symbol) {
    private static final char NONE = 0;
    private static final int LINES_SAMPLED = 200;

    /** A whole number as a spreadsheet may format it: 1.0, 1,00 or 1.00E+00. */
    private static final Pattern FORMATTED = Pattern.compile("-?\\d+([.,]0+|([.,]\\d+)?[eE]\\+\\d+)");

    private static final Pattern SPACED = Pattern.compile("(?:(?:-?\\d++(?:\\.0++)?|\\S)(?: ++|$)){2,}+");

    static Separator of(InputFile file, Section section) throws IOException {
        List<String> sample = new ArrayList<>();
        try (Lines lines = new Lines(file, section)) {
            for (String line = lines.next(); line != null && sample.size() < LINES_SAMPLED; line = lines.next()) {
                if (!line.isBlank()) {
                    // Tabs at the ends are stray, unless they are all that gives a lone mark its place.
                    sample.add(line.strip().length() == 1 ? line : line.strip());
                }
            }
        }
        char best = NONE;
        long most = 0;
        // The comma is last, since it may be the decimal mark in a file that another separates.
        for (char symbol : new char[] {'\t', ';', '|', ','}) {
            long count = sample.stream().filter(line -> separates(symbol, line)).count();
            if (count > most) {
                best = symbol;
                most = count;
            }
        }
        // A tab between cells is never a tile, even where most rows have one mark or none.
        if (2 * most >= sample.size() || best == '\t') {
            return new Separator(best);
        }
        return new Separator(
                areSpaced(sample.stream()
                                .filter(line -> !RowReader.isProse(line) && !line.startsWith("```"))
                                .toList())
                        ? ' '
                        : NONE);
    }

    /** Blank floor makes rows such as "# # #" too, but not nearly all of them, and not without a row of solid wall. */
    private static boolean areSpaced(List<String> rows) {
        boolean hasOtherNumbers = rows.stream().anyMatch(line -> line.matches("[-\\d. ]+") && !line.matches("[1 ]+"));
        boolean isEven = rows.stream()
                        .map(line -> line.split(" +", -1).length)
                        .distinct()
                        .count()
                == 1;
        long spaced = rows.stream()
                .filter(line -> SPACED.matcher(line).matches())
                .filter(line -> !line.contains("  ") || (line.matches("[-\\d. ]+") && (isEven || hasOtherNumbers)))
                .count();
        return spaced > 0
                && 4 * spaced >= 3L * rows.size()
                && rows.stream().allMatch(line -> line.contains(" ") || line.length() == 1);
    }

    /** Tells a separator from a tile, such as the bar in "|....|", by the cells that it would leave. */
    private static boolean separates(char symbol, String line) {
        if (line.indexOf(symbol) < 0) {
            return false;
        }
        List<String> cells = new Separator(symbol).split(line);
        long drawn = cells.stream()
                .filter(cell -> cell.length() > 1 && cell.chars().noneMatch(Character::isLetterOrDigit))
                .count();
        return 3 * drawn < cells.size() && !(symbol == '|' && line.charAt(0) == '|');
    }

    boolean isNone() {
        return symbol == NONE;
    }

    /** Returns a line's cells, without their quotes and padding. */
    List<String> split(String line) {
        String text = symbol == ' ' ? line.strip().replaceAll(" +", " ") : line;
        List<String> cells = new ArrayList<>();
        boolean quoted = false;
        int start = 0;
        for (int i = 0; i < text.length(); i++) {
            quoted ^= text.charAt(i) == '"';
            if (text.charAt(i) == symbol && !quoted) {
                cells.add(start == i ? "" : bare(text.substring(start, i)));
                start = i + 1;
            }
        }
        cells.add(bare(text.substring(start)));
        return cells;
    }

    static String bare(String cell) {
        // An input method for Chinese or Japanese types full-width letters and digits.
        String text = Normalizer.normalize(cell, Normalizer.Form.NFKC).strip();
        if (text.length() < 2) {
            return text;
        }
        text = unquoted(text.startsWith("=\"") ? text.substring(1) : text).strip();
        // An apostrophe is how a spreadsheet marks a cell as text.
        text = text.length() > 1 && text.charAt(0) == '\'' ? text.substring(1) : text;
        double number = FORMATTED.matcher(text).matches() ? Setting.parseNumber(text.replace(',', '.')) : Double.NaN;
        return number == (int) number ? Integer.toString((int) number) : text;
    }

    static String unquoted(String text) {
        return text.length() > 1 && text.startsWith("\"") && text.endsWith("\"")
                ? text.substring(1, text.length() - 1).replace("\"\"", "\"")
                : text;
    }
}
