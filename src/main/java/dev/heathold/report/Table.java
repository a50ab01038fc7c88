package dev.heathold.report;

import dev.heathold.format.Content;
import dev.heathold.format.SafeText;
import dev.heathold.format.json.Json;
import dev.heathold.render.Figures;
import dev.heathold.sim.Estimate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** Rows of anything, as aligned text for people or as CSV with exact numbers. */
final class Table<R> {
    private record Column<R>(String heading, boolean numeric, Function<R, String> shown, Function<R, String> exact) {}

    private final List<R> rows;
    private final List<Column<R>> columns = new ArrayList<>();

    Table(List<R> rows) {
        this.rows = rows;
    }

    Table<R> text(String heading, Function<R, String> value) {
        columns.add(
                new Column<>(heading, false, value.andThen(SafeText::forTerminal), value.andThen(SafeText::forCsv)));
        return this;
    }

    /** Adds a column of numbers, in which NaN is none. */
    Table<R> number(String heading, int decimals, ToDoubleFunction<R> value) {
        columns.add(new Column<>(
                heading,
                true,
                row -> Figures.fixed(value.applyAsDouble(row), decimals),
                row -> exact(value.applyAsDouble(row))));
        return this;
    }

    /** Adds a mean, and its interval as two columns whose headings start with {@code stem}. */
    Table<R> estimate(String heading, String stem, int decimals, Function<R, Estimate> value) {
        return number(heading, decimals, row -> value.apply(row).mean())
                .number(stem + "Low", decimals, row -> value.apply(row).low())
                .number(stem + "High", decimals, row -> value.apply(row).high());
    }

    static String exact(double number) {
        return Double.isFinite(number) ? Json.digitsOf(number) : "";
    }

    Content asCsv() {
        return Content.ofText(out -> {
            out.write(columns.stream()
                    .map(column -> SafeText.forCsv(column.heading))
                    .collect(Collectors.joining(",", "", "\n")));
            for (R row : rows) {
                out.write(columns.stream()
                        .map(column -> column.exact.apply(row))
                        .collect(Collectors.joining(",", "", "\n")));
            }
        });
    }

    Content asText() {
        return Content.ofText(out -> {
            int[] widths = columns.stream()
                    .mapToInt(column -> SafeText.forTerminal(column.heading).length())
                    .toArray();
            for (R row : rows) {
                for (int place = 0; place < widths.length; place++) {
                    widths[place] = Math.max(
                            widths[place], columns.get(place).shown.apply(row).length());
                }
            }
            out.write(line(widths, column -> SafeText.forTerminal(column.heading)));
            for (R row : rows) {
                out.write(line(widths, column -> column.shown.apply(row)));
            }
        });
    }

    private String line(int[] widths, Function<Column<R>, String> cellOf) {
        StringBuilder line = new StringBuilder();
        for (int place = 0; place < widths.length; place++) {
            String cell = cellOf.apply(columns.get(place));
            String padding = " ".repeat(widths[place] - cell.length());
            line.append(columns.get(place).numeric ? padding + cell : cell + padding)
                    .append("  ");
        }
        return line.toString().stripTrailing() + "\n";
    }
}
