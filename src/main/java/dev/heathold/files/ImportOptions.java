package dev.heathold.files;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** What to take from another tool's map. What isn't given is left to the importer. It is immutable. */
public final class ImportOptions {
    /** Leaves everything to the importer. */
    public static final ImportOptions DEFAULTS = new ImportOptions(new EnumMap<>(ImportOption.class));

    /** The pick that takes no part of the file. */
    public static final String NOTHING = "none";

    /** The pick that keeps what the usual names take, beside the other picks. */
    public static final String USUAL = "usual";

    /** The most pixels along a cell's side. */
    public static final int MAX_SCALE = 1024;

    private final Map<ImportOption, List<String>> given;

    private ImportOptions(Map<ImportOption, List<String>> given) {
        this.given = given;
    }

    /**
     * Returns a copy with an option's values replaced. With no value, the option is left to the importer.
     *
     * @throws IllegalArgumentException if a number is out of range, or an option that takes one value gets more
     */
    public ImportOptions with(ImportOption option, List<String> values) {
        if ((option == ImportOption.LEVEL || option == ImportOption.SCALE || option == ImportOption.CELL_SIZE)
                && values.size() > 1) {
            throw new IllegalArgumentException("the " + option.key() + " takes one value, not " + values.size());
        }
        if (option == ImportOption.CELL_SIZE) {
            values.forEach(value -> pixels(option, value));
        }
        Map<ImportOption, List<String>> changed = new EnumMap<>(given);
        changed.put(option, List.copyOf(values));
        if (values.isEmpty()
                || (option == ImportOption.LEVEL && values.get(0).isEmpty())
                || (option == ImportOption.SCALE && pixels(option, values.get(0)) == 1)) {
            changed.remove(option);
        }
        return new ImportOptions(changed);
    }

    private static int pixels(ImportOption option, String text) {
        int pixels = text.matches("\\d{1,9}") ? Integer.parseInt(text) : 0;
        if (pixels < 1 || pixels > MAX_SCALE) {
            throw new IllegalArgumentException(
                    "the " + option.key() + " must be from 1 to " + MAX_SCALE + ", not " + text);
        }
        return pixels;
    }

    /** Picks the walls, as {@code --walls-from} does. */
    public ImportOptions withWallsFrom(String... picks) {
        return with(ImportOption.WALLS, List.of(picks));
    }

    /** Picks the floor, as {@code --floor-from} does. */
    public ImportOptions withFloorFrom(String... picks) {
        return with(ImportOption.FLOOR, List.of(picks));
    }

    /** Picks the cover, as {@code --cover-from} does. */
    public ImportOptions withCoverFrom(String... picks) {
        return with(ImportOption.COVER, List.of(picks));
    }

    /** Picks the rough ground, as {@code --rough-from} does. */
    public ImportOptions withRoughFrom(String... picks) {
        return with(ImportOption.ROUGH, List.of(picks));
    }

    /** Picks the barriers, as {@code --barriers-from} does. */
    public ImportOptions withBarriersFrom(String... picks) {
        return with(ImportOption.BARRIERS, List.of(picks));
    }

    /** Picks the entrances, as {@code --entrances-from} does. */
    public ImportOptions withEntrancesFrom(String... picks) {
        return with(ImportOption.ENTRANCES, List.of(picks));
    }

    /** Picks the defenders, as {@code --defenders-from} does. */
    public ImportOptions withDefendersFrom(String... picks) {
        return with(ImportOption.DEFENDERS, List.of(picks));
    }

    /** Picks the supplies, as {@code --supplies-from} does. */
    public ImportOptions withSuppliesFrom(String... picks) {
        return with(ImportOption.SUPPLIES, List.of(picks));
    }

    /** Picks one level of a file that holds several. */
    public ImportOptions withLevel(String name) {
        return with(ImportOption.LEVEL, List.of(name));
    }

    /** Sets the pixels along a cell's side in a picture, from 1 to {@link #MAX_SCALE}. */
    public ImportOptions withScale(int pixels) {
        return with(ImportOption.SCALE, List.of(Integer.toString(pixels)));
    }

    /** Sets the pixels along a cell's side in a level of tiles, from 1 to {@link #MAX_SCALE}. */
    public ImportOptions withCellSize(int pixels) {
        return with(ImportOption.CELL_SIZE, List.of(Integer.toString(pixels)));
    }

    /** Returns the pixels along a cell's side, unless a cell is a tile. */
    public OptionalInt cellSize() {
        return given(ImportOption.CELL_SIZE).stream()
                .mapToInt(Integer::parseInt)
                .findFirst();
    }

    /** Returns what was given for an option: nothing if it is left to the importer. */
    public List<String> given(ImportOption option) {
        return given.getOrDefault(option, List.of());
    }

    /** Returns the level's name, or an empty one for the first. */
    public String level() {
        return String.join("", given(ImportOption.LEVEL));
    }

    /** Returns the pixels along a cell's side in a picture. */
    public int scale() {
        return given(ImportOption.SCALE).stream()
                .mapToInt(Integer::parseInt)
                .findFirst()
                .orElse(1);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ImportOptions options && given.equals(options.given);
    }

    @Override
    public int hashCode() {
        return given.hashCode();
    }

    @Override
    public String toString() {
        return given.toString();
    }
}
