package dev.heathold.files.json;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The outermost level of a JSON file, to tell formats apart by.
 *
 * @param tables the keys whose value is a list of lists. The empty key stands for the whole file
 */
public record JsonOutline(Set<String> keys, List<String> tables) {
    public static final JsonOutline NONE = new JsonOutline(Set.of(), List.of());

    public boolean hasAny(String... wanted) {
        return Stream.of(wanted).anyMatch(keys::contains);
    }

    public boolean hasAll(String... wanted) {
        return keys.containsAll(List.of(wanted));
    }

    /** Returns whether it has a scenario's rows of text. */
    public boolean hasMapRows() {
        return keys.contains("map") && !tables.contains("map");
    }
}
