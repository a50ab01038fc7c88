package dev.heathold.report;

import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.MustacheException;
import dev.heathold.files.io.Content;
import dev.heathold.files.io.SafeText;
import dev.heathold.render.Figures;
import dev.heathold.render.SvgPen;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes a result as one HTML page, which loads nothing and runs nothing. The template escapes every text. */
final class PageWriter {
    private static final int INK = 0xFF4B5261;
    private static final int CHART_WIDTH = 340;
    private static final int CHART_HEIGHT = 140;
    private static final int MOST_ABREAST = 3;

    private PageWriter() {}

    static Content of(Result result) {
        return Content.ofText(out -> {
            List<Map<String, Object>> sections = result.sections.isEmpty()
                    ? List.of(onlySection(result))
                    : result.sections.stream().map(PageWriter::section).toList();
            try {
                Mustache.compiler()
                        .defaultValue("")
                        .emptyStringIsFalse(true)
                        .withEscaper(text -> Escapers.HTML.escape(SafeText.forMarkup(text)))
                        .compile(resource("page.html"))
                        .execute(Map.of("result", result, "style", resource("page.css"), "sections", sections), out);
            } catch (MustacheException failure) {
                throw failure.getCause() instanceof IOException cause ? cause : new IOException(failure);
            }
        });
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(PageWriter.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    private static Map<String, Object> onlySection(Result result) throws IOException {
        Map<String, Object> picture = Map.of("png", PictureWriter.of(result).inBase64(), "alt", result.title);
        Stream<Map<String, Object>> tables = result.tables.stream().flatMap(PageWriter::table);
        return Map.of("rows", rowsOf(Stream.concat(Stream.of(picture), tables).toList(), 1));
    }

    /** A room before and after a change has a column each. Otherwise a lone map stands beside its table. */
    private static Map<String, Object> section(Section section) {
        List<Section> sides =
                Stream.concat(section.before.stream(), Stream.of(section)).toList();
        IntFunction<String> label = side -> sides.size() == 1 ? "" : side == 0 ? "Before" : "After";
        List<Map<String, Object>> rows = new ArrayList<>(rowsOf(
                IntStream.range(0, sides.size())
                        .mapToObj(side -> Map.<String, Object>of(
                                "heading", label.apply(side), "answer", Words.unbroken(sides.get(side).answer)))
                        .toList(),
                2));
        rows.addAll(rowsOf(section.charts.stream().map(PageWriter::chart).toList(), MOST_ABREAST));
        List<Map<String, Object>> blocks = new ArrayList<>();
        for (int index = 0; index < section.maps.size(); index++) {
            for (Section side : sides) {
                side.maps.stream()
                        .skip(index)
                        .findFirst()
                        .ifPresent(map -> blocks.add(
                                Map.of("heading", map.title(), "svg", map.svg().get())));
            }
        }
        if (blocks.size() > 1 && blocks.size() % 2 == 1) {
            // The tables start a row of their own.
            blocks.add(Map.of());
        }
        if (section.charts.isEmpty()) {
            sides.stream()
                    .flatMap(side -> side.table.stream())
                    .flatMap(PageWriter::table)
                    .forEach(blocks::add);
        }
        rows.addAll(rowsOf(blocks, 2));
        return Map.of("question", section.question, "rows", rows, "note", section.note);
    }

    private static List<Map<String, Object>> rowsOf(List<Map<String, Object>> blocks, int abreast) {
        return IntStream.iterate(0, first -> first < blocks.size(), first -> first + abreast)
                .mapToObj(first -> Map.<String, Object>of(
                        "blocks", blocks.subList(first, Math.min(blocks.size(), first + abreast))))
                .toList();
    }

    private static Map<String, Object> chart(Section.Chart chart) {
        SvgPen pen = new SvgPen(CHART_WIDTH, CHART_HEIGHT, chart.title());
        chart.plot().draw(pen, 0, 0, CHART_WIDTH, CHART_HEIGHT, INK);
        return Map.of("heading", chart.title(), "svg", pen.finish());
    }

    private static <R> Stream<Map<String, Object>> table(Table<R> table) {
        List<Column<R>> columns = table.columnsFor(Table.Reader.TEXT);
        Function<List<String>, List<Map<String, Object>>> cells = texts -> IntStream.range(0, texts.size())
                .mapToObj(column ->
                        Map.<String, Object>of("text", texts.get(column), "name", !columns.get(column).isNumeric))
                .toList();
        Iterable<Map<String, Object>> lines = () -> table.lines(Table.Reader.TEXT)
                .map(line -> Map.of("cells", cells.apply(line.cells()), "out", line.standsOut(), "bar", (Object)
                        (Double.isNaN(line.bar()) ? "" : Figures.fixed(100 * line.bar(), 1))))
                .iterator();
        return lines.iterator().hasNext()
                ? Stream.of(Map.of(
                        "table", Map.of("headings", cells.apply(table.headings(Table.Reader.TEXT)), "lines", lines)))
                : Stream.empty();
    }
}
