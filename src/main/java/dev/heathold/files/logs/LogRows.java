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
                header = split(next.replaceFirst("^#\\s*", "")).orElse(List.of());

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
        for (String next = nextLine(); next != null; next = nextLine()) {
            if (next.length() > MAX_CHARACTERS) {
                return refused("it is too long");
            } else if (!next.isBlank() && !next.startsWith("#") && !next.equals("\u001A")) {
                Row row = isJson ? readJson(next) : readCsv(next);
                if (row != null) {
                    return row;
                }
            }
        }
        return null;
    }

    private Row refused(String fault) {
        return new Row(line, Map.of(), fault);
    }

    private Row readJson(String next) {
        try {
            Map<String, String> fields = new LinkedHashMap<>();
            flatten("", JsonReader.parse(next).asObject("a row"), fields);
            return new Row(line, fields, "");
        } catch (FileException fault) {
            return refused(fault.problem());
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

    private @Nullable Row readCsv(String first) throws IOException {
        List<String> lines = new ArrayList<>(List.of(first));
        Optional<List<String>> values = split(first);
        while (values.isEmpty() && lines.size() < MAX_LINES_IN_A_ROW) {
            String more = lookedAhead.isEmpty() ? text.readLine() : lookedAhead.remove();
            if (more == null) {
                break;
            }
            lines.add(more);
            values = split(String.join("\n", lines)).filter(whole -> whole.size() == header.size());
        }
        if (values.isEmpty()) {
            for (int back = lines.size() - 1; back > 0; back--) {
                lookedAhead.push(lines.get(back));
            }
            return refused("a quotation mark isn't closed");
        }
        Row row = rowOf(values.get());
        line += lines.size() - 1;
        return row;
    }

    private @Nullable Row rowOf(List<String> values) {
        if (values.equals(header) || values.stream().allMatch(String::isEmpty)) {
            return null;
        } else if (values.stream().skip(header.size()).anyMatch(extra -> !extra.isEmpty())) {
            return refused("it has " + values.size() + " fields, and the header " + header.size());
        }
        Map<String, String> fields = new HashMap<>();
        IntStream.range(0, Math.min(header.size(), values.size()))
                .forEach(column -> fields.putIfAbsent(header.get(column), values.get(column)));
        return new Row(line, fields, "");
    }

    /** Returns nothing if the quotes are wrong. */
    private Optional<List<String>> split(String record) {
        List<String> values = new ArrayList<>();
        try (JsonParser parser = CSV.createParser(withSchema, record)) {
            parser.nextToken(); // The row's start.
            while (parser.nextToken() == JsonToken.VALUE_STRING) {
                values.add(parser.getString().strip());
            }
            return Optional.of(values);
        } catch (JacksonException unclosed) {
            return Optional.empty();
        }
    }

    @Override
    public void close() throws IOException {
        text.close();
    }
}
