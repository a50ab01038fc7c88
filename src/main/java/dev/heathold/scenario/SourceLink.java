package dev.heathold.scenario;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The level that a room was imported from, and how, so that it can be imported again. No result depends on it.
 *
 * @param file the level's path. It is whole in memory, and a saved scenario counts it from its own folder
 * @param picks the values of each import option, by its key, such as {@code walls-from}
 * @param digest stands for all that the import gave, so that a change in the level can be told from an edit of the room
 * @param entrances a point in each entrance that the level gave. The room's other entrances are its own
 * @param barriers likewise for the barriers
 * @param supplies likewise for the supplies
 * @param snapshot the level's cells as they were last taken. Where the room differs from that, its user has painted
 */
public record SourceLink(
        String file,
        Map<String, List<String>> picks,
        String digest,
        List<Place> entrances,
        List<Place> barriers,
        List<Place> supplies,
        Optional<Snapshot> snapshot) {
    /** A point in the source tool's units, which stays true when the room is cropped or grows. */
    public record Place(double x, double y) {}

    /**
     * A level's cells, in the room's cell size.
     *
     * @param origin its top left corner
     * @param rows a symbol for each cell, where a number before one repeats it
     */
    public record Snapshot(Place origin, List<String> rows) {
        /** Copies the list. */
        public Snapshot {
            rows = List.copyOf(rows);
        }
    }

    /** Refuses a link to no file. */
    public SourceLink {
        if (file.isEmpty()) {
            throw new IllegalArgumentException("a link needs a file");
        }
        Map<String, List<String>> copy = new TreeMap<>();
        picks.forEach((key, values) -> copy.put(key, List.copyOf(values)));
        picks = Collections.unmodifiableMap(copy);
        entrances = List.copyOf(entrances);
        barriers = List.copyOf(barriers);
        supplies = List.copyOf(supplies);
    }

    /** Returns a copy that leads to another file. */
    public SourceLink withFile(String path) {
        return new SourceLink(path, picks, digest, entrances, barriers, supplies, snapshot);
    }
}
