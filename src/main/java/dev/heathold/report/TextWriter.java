package dev.heathold.report;

import dev.heathold.files.io.Content;
import dev.heathold.files.io.SafeText;
import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Writes a result for a terminal: its sentences, and its tables in aligned columns. */
public final class TextWriter {
    private final Writer out;
    private boolean hasWritten;

    private TextWriter(Writer out) {
        this.out = out;
    }

    static Content of(Result result) {
        return Content.ofText(out -> new TextWriter(out).write(result));
    }

    /** Returns lines of text that may hold names from a file. */
    public static Content lines(List<String> lines) {
        return Content.ofText(out -> new TextWriter(out).paragraph(lines));
    }

    private void write(Result result) throws IOException {
        paragraph(
                result.sections.isEmpty()
                        ? result.said()
                        : Stream.of(
                                        Stream.of(result.title),
                                        result.figures.stream()
                                                .limit(1)
                                                .map(figure -> figure.value() + " " + figure.meaning() + " "
                                                        + figure.method() + "."),
                                        result.said().stream())
                                .flatMap(lines -> lines)
                                .toList());
        for (Table<?> table : result.tables) {
            table(table, true);
        }
        if (!hasWritten) {
            paragraph(result.notes);
        }
        for (Section section : result.sections.stream()
                .filter(worded -> !worded.answer.isEmpty())
                .toList()) {
            paragraph(List.of(section.question));
            if (section.before.isPresent()) {
                answer(section.before.get(), "Before: ");
            }
            answer(section, section.before.isPresent() ? "After: " : "");
        }
    }

    private void answer(Section section, String label) throws IOException {
        line(label + section.answer);
        if (section.table.isPresent()) {
            table(section.table.get(), false);
        }
    }

    private void paragraph(List<String> lines) throws IOException {
        if (hasWritten && !lines.isEmpty()) {
            line("");
        }
        for (String text : lines) {
            line(text);
        }
    }

    private void line(String text) throws IOException {
        out.write(SafeText.forTerminal(text) + "\n");
        hasWritten = true;
    }

    private <R> void table(Table<R> table, boolean standsAlone) throws IOException {
        List<Column<R>> columns = table.columnsFor(Table.Reader.TEXT);
        if (table.lines(Table.Reader.TEXT).findAny().isEmpty()) {
            return;
        }
        // The rows are worded twice, since a million of them would not fit in memory.
        Supplier<Stream<List<String>>> rows = () -> Stream.concat(
                        Stream.of(table.headings(Table.Reader.TEXT)),
                        table.lines(Table.Reader.TEXT).map(Table.Line::cells))
                .map(cells -> cells.stream().map(SafeText::forTerminal).toList());
        int[] widths = new int[columns.size()];
        rows.get()
                .forEach(cells -> Arrays.setAll(
                        widths,
                        column -> Math.max(widths[column], cells.get(column).length())));
        if (hasWritten && standsAlone) {
            line("");
        }
        for (Iterator<List<String>> next = rows.get().iterator(); next.hasNext(); ) {
            List<String> cells = next.next();
            StringBuilder text = new StringBuilder(standsAlone ? "" : "  ");
            for (int column = 0; column < widths.length; column++) {
                String padding = " ".repeat(widths[column] - cells.get(column).length());
                text.append(columns.get(column).isNumeric ? padding + cells.get(column) : cells.get(column) + padding)
                        .append("  ");
            }
            line(text.toString().stripTrailing());
        }
    }
}
