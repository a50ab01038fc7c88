package dev.heathold.scenario;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The keys that version 2 gave to entrances and defenders. Those are records, which can't gain a component without
 * breaking programs that take them apart. So the keys ride among their other keys, in a group that no file can give
 * them, and follow every copy that such a program makes.
 */
final class LaterKeys {
    private static final String GROUP = "version 2";

    private LaterKeys() {}

    private static List<UnknownKey> leftOutOf(List<UnknownKey> keys) {
        return keys.stream().filter(key -> !key.group().equals(GROUP)).toList();
    }

    static Optional<String> find(List<UnknownKey> keys, String name) {
        for (UnknownKey key : keys) {
            if (key.group().equals(GROUP) && key.name().equals(name)) {
                return Optional.of(key.json());
            }
        }
        return Optional.empty();
    }

    /** Sets a key, or with no value removes it. Equal values give equal lists, in whatever order they were set. */
    static List<UnknownKey> with(List<UnknownKey> keys, String name, Optional<String> json) {
        Stream<UnknownKey> later = Stream.concat(
                keys.stream()
                        .filter(key -> key.group().equals(GROUP) && !key.name().equals(name)),
                json.stream().map(text -> new UnknownKey(GROUP, name, text)));
        return Stream.concat(leftOutOf(keys).stream(), later.sorted(Comparator.comparing(UnknownKey::name)))
                .toList();
    }

    static String quoted(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }

    static String unquoted(String json) {
        String text = json.substring(1, json.length() - 1);
        return text.indexOf('\\') < 0 ? text : text.replaceAll("\\\\(.)", "$1");
    }
}
