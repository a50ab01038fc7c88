package dev.heathold.scenario;

import dev.heathold.grid.Cell;
import java.util.List;

/**
 * A designer's words on a place in the map. They are drawn and exported, and change no result.
 *
 * @param at any cell of the map, a wall included
 * @param name what the map shows; may be empty
 * @param note more about it; may be empty
 * @param unknownKeys what a file held beside these
 */
public record MapLabel(Cell at, String name, String note, List<UnknownKey> unknownKeys) {
    /** Copies the keys. */
    public MapLabel {
        unknownKeys = List.copyOf(unknownKeys);
    }

    /** Returns a label with no note. */
    public static MapLabel of(Cell at, String name) {
        return new MapLabel(at, name, "", List.of());
    }

    /** Returns a copy on another cell. */
    public MapLabel movedTo(Cell cell) {
        return new MapLabel(cell, name, note, unknownKeys);
    }

    /** Returns a copy with another name. */
    public MapLabel withName(String newName) {
        return new MapLabel(at, newName, note, unknownKeys);
    }

    /** Returns a copy with another note. */
    public MapLabel withNote(String newNote) {
        return new MapLabel(at, name, newNote, unknownKeys);
    }
}
