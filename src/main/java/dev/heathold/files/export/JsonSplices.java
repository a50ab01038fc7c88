package dev.heathold.files.export;

import dev.heathold.files.FileException;
import dev.heathold.files.io.RelativePaths;
import dev.heathold.files.json.Json;
import dev.heathold.files.json.JsonPrinter;
import dev.heathold.files.json.JsonReader;
import dev.heathold.scenario.Setting;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Finds members of a JSON file by where they lie, and changes them in its text. */
final class JsonSplices {
    /**
     * A member's value.
     *
     * @param end for a list, where one more item would go
     * @param text what it says, unless it is a list or null
     */
    private record Span(int start, int end, boolean isList, String text) {}

    final Splices file;
    /** By the pointer to an object, such as "/levels/0", and then by key. In the file's order. */
    private final Map<String, Map<String, Span>> objects = new LinkedHashMap<>();

    JsonSplices(Path path, Set<String> keys) {
        file = new Splices(path);
        JsonReader.stream(new StringReader(file.text), parser -> {
            parser.nextToken();
            return walk(parser, "", keys);
        });
    }

    /** Goes to the end of the value at hand, and returns the end of its last item. */
    private int walk(JsonParser parser, String pointer, Set<String> keys) {
        int last = offset(parser) + 1;
        if (parser.currentToken() == JsonToken.START_ARRAY) {
            for (int i = 0; parser.nextToken() != JsonToken.END_ARRAY; i++) {
                if (parser.currentToken().isStructStart()) {
                    walk(parser, pointer + "/" + i, keys);
                    last = offset(parser) + 1;
                }
            }
        } else if (parser.currentToken() == JsonToken.START_OBJECT) {
            while (parser.nextToken() != JsonToken.END_OBJECT) {
                String key = parser.currentName();
                JsonToken token = parser.nextToken();
                int start = offset(parser);
                int end = walk(parser, pointer + "/" + key, keys);
                if (keys.contains(key) && token != JsonToken.START_OBJECT) {
                    String text = token.isStructStart() || token == JsonToken.VALUE_NULL ? "" : parser.getString();
                    end = token.isStructStart()
                            ? end
                            : token == JsonToken.VALUE_STRING
                                    ? (int) parser.currentLocation().getCharOffset()
                                    : start + parser.getString().length();
                    objects.computeIfAbsent(pointer, unused -> new HashMap<>())
                            .put(key, new Span(start, end, token.isStructStart(), text));
                }
            }
        }
        return last;
    }

    private static int offset(JsonParser parser) {
        return (int) parser.currentTokenLocation().getCharOffset();
    }

    /** Returns the pointers to the objects that have a key. */
    List<String> having(String key) {
        return objects.keySet().stream()
                .filter(pointer -> find(pointer, key).isPresent())
                .toList();
    }

    private Optional<Span> find(String pointer, String key) {
        return Optional.ofNullable(objects.getOrDefault(pointer, Map.of()).get(key));
    }

    String text(String pointer, String key) {
        return find(pointer, key).map(Span::text).orElse("");
    }

    long whole(String pointer, String key) {
        return (long) Setting.parseNumber(text(pointer, key));
    }

    /** Returns a number above every one that a key has. */
    long above(String key) {
        return having(key).stream()
                        .mapToLong(pointer -> whole(pointer, key))
                        .max()
                        .orElse(0)
                + 1;
    }

    boolean hasList(String pointer, String key) {
        return find(pointer, key).filter(Span::isList).isPresent();
    }

    /** Changes a value, if there is one. */
    void set(String pointer, String key, Object value) {
        find(pointer, key)
                .filter(span -> !span.isList)
                .ifPresent(span -> file.replace(span.start, span.end, JsonPrinter.oneLine(Json.of(value))));
    }

    /** Makes a path lead to the same file from the copy. */
    void rebase(String pointer, String key, Path source, Path copy) {
        String moved = RelativePaths.moved(text(pointer, key), source, copy);
        if (!moved.equals(text(pointer, key))) {
            set(pointer, key, moved);
        }
    }

    /** Adds items at either end of a list of objects. */
    void add(String pointer, String key, boolean atStart, List<? extends Json> items) {
        Span list = find(pointer, key)
                .filter(Span::isList)
                .orElseThrow(() -> new FileException(
                        0, "the level has no list \"" + key + "\" to add to. Save it again in its editor"));
        String text =
                items.stream().map(item -> "\n" + JsonPrinter.oneLine(item)).collect(Collectors.joining(","));
        String comma = list.end == list.start + 1 ? "" : ",";
        int offset = atStart ? list.start + 1 : list.end;
        file.replace(offset, offset, atStart ? text + comma : comma + text);
    }
}
