package dev.heathold.report;

import dev.heathold.files.io.Content;
import dev.heathold.files.io.SafeText;
import dev.heathold.files.json.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.dataformat.csv.CsvFactory;
import tools.jackson.dataformat.csv.CsvWriteFeature;

/** Writes a result's main table as CSV, with exact numbers. One with no table gives its plain fields as a single row. */
public final class CsvWriter {
    private static final CsvFactory FACTORY = CsvFactory.builder()
            .enable(CsvWriteFeature.STRICT_CHECK_FOR_QUOTING)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .build();

    private CsvWriter() {}

    static Content of(Result result) {
        if (result.mainTable.isPresent()) {
            return of(result.mainTable.get());
        }
        List<Json.Member> plain = result.asJson().members().stream()
                .filter(member -> member.value() instanceof Json.Word || member.value() instanceof Json.Text)
                .toList();
        return ofRows(() ->
                Stream.of(plain.stream().map(Json.Member::key), plain.stream().map(Json.Member::value)));
    }

    private static <R> Content of(Table<R> table) {
        Map<String, Function<R, Object>> columns = new LinkedHashMap<>();
        table.columnsFor(Table.Reader.CSV).forEach(column -> columns.putAll(column.asCsv(table.rows())));
        return ofRows(() -> Stream.concat(
                Stream.of(columns.keySet().stream()),
                table.rows().stream().map(row -> columns.values().stream().map(value -> value.apply(row)))));
    }

    /** Writes rows of any values that {@link Json#of} takes. */
    public static Content ofRows(Supplier<Stream<? extends Stream<?>>> rows) {
        return Content.ofText(out -> {
            try (JsonGenerator csv = FACTORY.createGenerator(ObjectWriteContext.empty(), out)) {
                rows.get().forEach(row -> {
                    csv.writeStartArray();
                    row.map(Json::of)
                            .forEach(value -> csv.writeString(
                                    value instanceof Json.Text text
                                            ? SafeText.forCsv(text.value())
                                            : value.isNull() ? "" : value.asText("a value")));
                    csv.writeEndArray();
                });
            } catch (JacksonIOException failure) {
                throw failure.getCause();
            }
        });
    }
}
