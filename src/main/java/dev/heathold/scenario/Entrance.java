package dev.heathold.scenario;

import dev.heathold.grid.Cell;
import java.util.List;
import java.util.Optional;

/**
 * Where zombies come in, and heat starts.
 *
 * @param name free text; may be empty
 * @param cells one or more walkable cells
 * @param strength its heat, and its share of each wave: above 0, up to {@value #MAX_STRENGTH}
 * @param values one for each of {@link #SETTINGS}. One that is left out gets its default
 * @param opensWith the name of the barrier whose opening it waits for
 * @param letter the letter that it skips ahead to. With none, it has the one after the last entrance's
 * @param unknownKeys what a file held beside these
 */
public record Entrance(
        String name,
        List<Cell> cells,
        double strength,
        List<SettingValue<?>> values,
        Optional<String> opensWith,
        Optional<String> letter,
        List<UnknownKey> unknownKeys) {
    /** The highest strength. */
    public static final int MAX_STRENGTH = 1_000_000;

    private static final Declarations DECLARE = Declarations.ofPart();

    public static final Setting<Integer> FROM_WAVE =
            DECLARE.whole("entrances.fromWave", 1, 1, 1_000_000, "The first wave that comes in by it.");
    public static final Setting<Boolean> SHUT =
            DECLARE.truth("entrances.shut", "Whether it is out of use. The others take its share.");
    public static final Setting<Integer> BOARDS = DECLARE.whole(
            "entrances.boards",
            0,
            0,
            1_000_000,
            "The health of the boards that zombies must break on each of its cells to come in. 0 is none.");

    /** What each entrance has a value for. */
    public static final List<Setting<?>> SETTINGS = DECLARE.all();

    /** Refuses an entrance with no cell, a strength out of range, or a letter that is none. */
    public Entrance {
        cells = List.copyOf(cells);
        values = SettingLists.whole(values, SETTINGS, "an entrance");
        opensWith = opensWith.filter(barrier -> !barrier.isEmpty());
        unknownKeys = List.copyOf(unknownKeys);
        if (cells.isEmpty()) {
            throw new IllegalArgumentException("an entrance needs at least one cell, such as \"cells\": [[0, 2]]");
        }
        if (!(strength > 0 && strength <= MAX_STRENGTH)) {
            throw new IllegalArgumentException(
                    "an entrance's strength must be above 0 and at most " + MAX_STRENGTH + ", not " + strength);
        }
        if (letter.isPresent() && !letter.get().matches("[A-Z]{1,4}")) {
            throw new IllegalArgumentException(
                    "an entrance's letter must be from \"A\" to \"ZZZZ\", not \"" + letter.get() + "\"");
        }
    }

    /** Makes an entrance of these cells, open from the first wave. */
    public Entrance(String name, List<Cell> cells, double strength) {
        this(name, cells, strength, List.of(), Optional.empty(), Optional.empty(), List.of());
    }

    /** Returns an unnamed entrance of one cell and strength 1. */
    public static Entrance at(int x, int y) {
        return new Entrance("", List.of(new Cell(x, y)), 1);
    }

    /** Returns its value for one of its {@link #SETTINGS}. */
    public <T> T get(Setting<T> setting) {
        return SettingLists.get(values, setting);
    }

    /** Returns the first wave that may come in by it, from 1. {@link Openings} also counts {@link #opensWith}. */
    public int fromWave() {
        return get(FROM_WAVE);
    }

    /** Returns whether it is out of use: no zombie and no heat comes from it. */
    public boolean isShut() {
        return get(SHUT);
    }

    /** Returns a copy with another value for one of its {@link #SETTINGS}, such as {@code Entrance.SHUT.is(true)}. */
    public Entrance with(SettingValue<?> value) {
        return new Entrance(name, cells, strength, SettingLists.plus(values, value), opensWith, letter, unknownKeys);
    }

    /** Returns a copy with another name. */
    public Entrance withName(String newName) {
        return new Entrance(newName, cells, strength, values, opensWith, letter, unknownKeys);
    }

    /** Returns a copy on other cells. */
    public Entrance withCells(List<Cell> newCells) {
        return new Entrance(name, newCells, strength, values, opensWith, letter, unknownKeys);
    }

    /** Returns a copy of another strength. */
    public Entrance withStrength(double newStrength) {
        return new Entrance(name, cells, newStrength, values, opensWith, letter, unknownKeys);
    }

    /** Returns a copy that opens with the barrier of this name, or with none if the name is empty. */
    public Entrance openingWith(String barrier) {
        return new Entrance(name, cells, strength, values, Optional.of(barrier), letter, unknownKeys);
    }

    /** Returns a copy that skips ahead to a letter, or with none follows the last entrance. */
    public Entrance withLetter(Optional<String> newLetter) {
        return new Entrance(name, cells, strength, values, opensWith, newLetter, unknownKeys);
    }
}
