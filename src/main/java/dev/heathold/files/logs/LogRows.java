package dev.heathold.files.logs;

import dev.heathold.files.FileException;
import dev.heathold.files.io.InputFile;
import dev.heathold.files.json.Json;
import dev.heathold.files.json.JsonReader;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.FormatSchema;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.dataformat.csv.CsvFactory;
import tools.jackson.dataformat.csv.CsvSchema;

/** The rows of a file of CSV or of JSON lines, one at a time. Each is parsed apart, so that a bad one costs no other. */
final class LogRows implements Closeable {
    private static final CsvFactory CSV = new CsvFactory();
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');

    /** A title and blank rows may stand above the header. */
    private static final int MAX_LINES_ABOVE = 30;

    /** A quoted field may go on over so many lines, of so many characters in all. */
    private static final int MAX_LINES_IN_A_ROW = 12;

    private static final int MAX_CHARACTERS = 1 << 16;

    /** A row's fields by their names, or else why it has none. */
    record Row(int line, Map<String, String> fields, String fault) {}

    private final BufferedReader text;
    private final Deque<Row> waiting = new ArrayDeque<>();
    private final Deque<String> lookedAhead = new ArrayDeque<>();
    private final boolean isJson;
    private CsvSchema schema = CsvSchema.emptySchema();
    private final ObjectReadContext withSchema = new ObjectReadContext.Base() {
        @Override
        public FormatSchema getSchema() {
            return schema;
        }
    };
    private List<String> header = List.of();
    private int line;

    /** Takes a test of whether some names are the header. If no line passes it, the first is. */
    LogRows(InputFile file, Predicate<List<String>> isHeader) throws IOException {
        if (file.isBlank()) {
            throw new FileException(0, "the log is empty");
        } else if (file.opening().indexOf(0) >= 0
                || file.opening().startsWith("[")
                || (file.opening().length() > 8000 && file.opening().lines().count() == 1)) {
            throw new FileException(0, "this is no log. One is CSV with a header, or has a JSON object on each line");
        }
        text = file.text();
        isJson = file.opening().startsWith("{");
        if (!isJson) {
            findHeader(isHeader);
        }
    }

    private void findHeader(Predicate<List<String>> isHeader) throws IOException {
        List<String> first = List.of();
        for (String next = nextLine(); next != null && line <= MAX_LINES_ABOVE; next = nextLine()) {
            for (char separator : SEPARATORS) {
                schema = CsvSchema.emptySchema().withColumnSeparator(separator);
                header = split(next.replaceFirst("^#\\s*", ""))
                        .flatMap(rows -> rows.stream().findFirst())
                        .orElse(List.of());
                if (isHeader.test(header)) {
                    return;
                }
                first = header.size() > first.size() ? header : first;
            }
        }
        header = first;
    }

    /** Returns a CSV's header. JSON lines have none. */
    List<String> header() {
        return header;
    }

    /** Where commas don't part the fields, they are decimal marks. */
    boolean hasDecimalCommas() {
        return !isJson && schema.getColumnSeparator() != ',';
    }

    private @Nullable String nextLine() throws IOException {
        line++;
        return lookedAhead.isEmpty() ? text.readLine() : lookedAhead.remove();
    }

    /** Returns null at the end. Blank rows, comments and a repeated header are passed over. */
    @Nullable
    Row next() throws IOException {
        while (waiting.isEmpty()) {
            String next = nextLine();
            if (next == null) {
                return null;
            } else if (next.length() > MAX_CHARACTERS) {
                refuse("it is too long");
            } else if (!next.isBlank() && !next.startsWith("#") && !next.equals("\u001A")) {
                if (isJson) {
                    readJson(next);
                } else {
                    readCsv(next);
                }
            }
        }
        return waiting.remove();
    }

    private void refuse(String fault) {
        waiting.add(new Row(line, Map.of(), fault));
    }

    private void readJson(String next) {
        try {
            Map<String, String> fields = new LinkedHashMap<>();
            flatten("", JsonReader.parse(next).asObject("a row"), fields);
            waiting.add(new Row(line, fields, ""));
        } catch (FileException fault) {
            refuse(fault.problem());
        }
    }

    /** A position may be an object or a list, as in "pos": [3, 4], which gives pos.x and pos.y. */
    private static void flatten(String name, Json value, Map<String, String> fields) {
        if (value instanceof Json.Members object) {
            object.members()
                    .forEach(member ->
                            flatten(name.isEmpty() ? member.key() : name + "." + member.key(), member.value(), fields));
        } else if (value instanceof Json.Items array) {
            IntStream.range(0, Math.min(3, array.items().size()))
                    .forEach(axis -> flatten(
                            name + "." + "xyz".charAt(axis), array.items().get(axis), fields));
        } else {
            fields.put(name, value.isNull() ? "" : value.asText(name).strip());
        }
    }

    private void readCsv(String first) throws IOException {
        List<String> lines = new ArrayList<>(List.of(first));
        Optional<List<List<String>>> rows = split(first);
        while (rows.isEmpty() && lines.size() < MAX_LINES_IN_A_ROW) {
            String more = lookedAhead.isEmpty() ? text.readLine() : lookedAhead.remove();
            if (more == null) {
                break;
            }
            lines.add(more);
            rows = split(String.join("\n", lines))
                    .filter(whole -> whole.size() == 1 && whole.get(0).size() == header.size());
        }
        if (rows.isEmpty()) {
            for (int back = lines.size() - 1; back > 0; back--) {
                lookedAhead.push(lines.get(back));
            }
            refuse("a quotation mark isn't closed");
            return;
        }
        rows.get().stream()
                .filter(fields -> !fields.equals(header) && !fields.stream().allMatch(String::isEmpty))
                .forEach(this::take);
        line += lines.size() - 1;
    }

    private void take(List<String> values) {
        if (values.stream().skip(header.size()).anyMatch(extra -> !extra.isEmpty())) {
            refuse("it has " + values.size() + " fields, and the header " + header.size());
            return;
        }
        Map<String, String> fields = new HashMap<>();
        IntStream.range(0, Math.min(header.size(), values.size()))
                .forEach(column -> fields.putIfAbsent(header.get(column), values.get(column)));
        waiting.add(new Row(line, fields, ""));
    }

    /** Returns nothing if the quotes are wrong. */
    private Optional<List<List<String>>> split(String record) {
        List<List<String>> rows = new ArrayList<>();
        try (JsonParser parser = CSV.createParser(withSchema, record)) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token == JsonToken.START_ARRAY) {
                    rows.add(new ArrayList<>());
                } else if (token.isScalarValue()) {
                    rows.get(rows.size() - 1).add(parser.getString().strip());
                }
            }
            return Optional.of(rows);
        } catch (JacksonException unclosed) {
            return Optional.empty();
        }
    }

    @Override
    public void close() throws IOException {
        text.close();
    }
}
