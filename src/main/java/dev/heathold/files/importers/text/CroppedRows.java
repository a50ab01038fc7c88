package dev.heathold.files.importers.text;

import dev.heathold.files.FileException;
import dev.heathold.files.RemarkKind;
import dev.heathold.files.importers.ImportLog;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The rectangle of a text file that is the map. Editors and spreadsheets add and drop blanks at will, yet a blank may
 * also be floor, so this tells the two apart.
 *
 * @param rows symbol numbers; a short row ends in blanks
 */
record CroppedRows(List<String> rows, int width) {
    char at(int x, int y) {
        return x < rows.get(y).length() ? rows.get(y).charAt(x) : Symbols.BLANK;
    }

    /** There must be a row that isn't blank. */
    static CroppedRows around(List<Row> all, Separator separator, ImportLog log) {
        List<Row> marked = all.stream().filter(row -> !row.isBlank()).toList();
        int left = marked.stream().mapToInt(Row::indent).min().orElseThrow();
        int right = marked.stream().mapToInt(row -> row.cells().length()).max().orElseThrow();
        boolean blankIsFloor = marked.stream()
                .anyMatch(row -> row.cells().indexOf(Symbols.BLANK, left) >= 0
                        || (!separator.isNone() && row.cells().length() < right && row.length() >= right));
        int top = all.indexOf(marked.get(0));
        int bottom = all.indexOf(marked.get(marked.size() - 1)) + 1;
        List<Row> box = all.subList(top, bottom);
        // A row of nothing but separators, or of spaces from edge to edge, was likely meant as floor.
        List<Row> emptyRows = box.stream()
                .filter(row -> row.isBlank() && row.length() >= right)
                .toList();
        if (!blankIsFloor && emptyRows.isEmpty()) {
            checkEven(marked, left);
            warnOfGaps(marked, log);
            return cut(marked, left, right);
        } else if (!blankIsFloor) {
            emptyRows.forEach(
                    row -> log.warn(RemarkKind.GUESSED, "read a row of empty cells as floor", "line " + row.line()));
        }
        // Beside a side that is mostly open, blanks are more floor. Beside a wall, they are a margin.
        int spelt = marked.stream().mapToInt(Row::length).min().orElseThrow();
        int from = isOpen(box.stream().map(row -> row.isBlankAt(left))) ? 0 : left;
        int to = isOpen(box.stream().map(row -> row.isBlankAt(right - 1))) ? Math.max(right, spelt) : right;
        int first = isOpen(IntStream.range(left, right).mapToObj(all.get(top)::isBlankAt)) ? 0 : top;
        int last = isOpen(IntStream.range(left, right).mapToObj(all.get(bottom - 1)::isBlankAt)) ? all.size() : bottom;
        List<Row> kept = new ArrayList<>();
        for (int i = first; i < last; i++) {
            Row row = all.get(i);
            boolean isInside = i >= top && i < bottom;
            if (row.length() == 0 && isInside) {
                log.warn(RemarkKind.LEFT_OUT, "left out an empty line among the rows", "line " + row.line());
            } else if (isInside || row.length() >= right) {
                kept.add(row);
                if (row.length() < right) {
                    log.warn(RemarkKind.GUESSED, "filled a short row with floor", "line " + row.line());
                }
            }
        }
        if (from > 0 || (first > 0 && all.get(first - 1).length() > 0)) {
            log.note(
                    RemarkKind.TAKEN,
                    "the map starts at its first wall, in column " + (from + 1) + " of line "
                            + kept.get(0).line());
        }
        return cut(kept, from, to);
    }

    /** An empty line after every row is how some tools save. One here and there may part two maps. */
    private static void warnOfGaps(List<Row> rows, ImportLog log) {
        List<Row> afterGaps = IntStream.range(1, rows.size())
                .filter(place -> rows.get(place).line() > rows.get(place - 1).line() + 1)
                .mapToObj(rows::get)
                .toList();
        if (afterGaps.size() < rows.size() - 1) {
            afterGaps.forEach(row -> log.warn(
                    RemarkKind.GUESSED,
                    "read the rows on both sides of an empty line as one map",
                    "line " + (row.line() - 1)));
        }
    }

    /** A side is a wall if most of it is drawn, and it is long enough to enclose anything. */
    private static boolean isOpen(Stream<Boolean> blanks) {
        List<Boolean> side = blanks.toList();
        return side.size() < 3 || 2 * Collections.frequency(side, true) >= side.size();
    }

    /** The commonest width is taken as right, so that the blame falls on the odd row, even if it is the first. */
    private static void checkEven(List<Row> rows, int left) {
        Map<Integer, Integer> counts = new HashMap<>();
        int usual = 0;
        for (Row row : rows) {
            int end = row.cells().length();
            usual = counts.merge(end, 1, Integer::sum) > counts.getOrDefault(usual, 0) ? end : usual;
        }
        for (Row row : rows) {
            if (row.cells().length() != usual) {
                throw new FileException(
                        row.line(),
                        "the row has " + (row.cells().length() - left) + " cells, but the map is " + (usual - left)
                                + " wide. Make every row the same length");
            }
        }
    }

    private static CroppedRows cut(List<Row> rows, int from, int to) {
        return new CroppedRows(
                rows.stream()
                        .map(row ->
                                row.cells().substring(Math.min(from, row.cells().length())))
                        .toList(),
                to - from);
    }
}
