package dev.heathold.files.json;

import java.util.List;
import java.util.Set;

/**
 * The parts of a format that are too large to hold as a tree. Each is named {@code owner.key}, where the owner is the
 * key of the object, or of the list of objects, that it lies in.
 *
 * @param packed lists of whole numbers, or base64 text, to hold as {@link Json.Packed}
 * @param gathered the keys whose numbers stand for an object in a packed list. The key of a pair is listed twice
 * @param skipped what nobody reads
 */
public record Bulk(Set<String> packed, List<String> gathered, Set<String> skipped) {
    public static final Bulk NONE = new Bulk(Set.of(), List.of(), Set.of());
}
