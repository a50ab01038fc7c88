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
 * @param unknownKeys what a file held beside these, its {@link #SETTINGS} among them
 */
public record Entrance(String name, List<Cell> cells, double strength, List<UnknownKey> unknownKeys) {
    /** The highest strength. */
    public static final int MAX_STRENGTH = 1_000_000;

    private static final Declarations DECLARE = Declarations.ofPart();

    public static final Setting<Integer> FROM_WAVE =
            DECLARE.whole("entrances.fromWave", 1, 1, 1_000_000, "The first wave that comes in by it.");
    public static final Setting<Boolean> SHUT =
            DECLARE.truth("entrances.shut", "Whether it is out of use. The others take its share.");

    /** What each entrance has a value for. */
    public static final List<Setting<?>> SETTINGS = DECLARE.all();

    /** Refuses an entrance with no cell, or a strength out of range. */
    public Entrance {
        cells = List.copyOf(cells);
        unknownKeys = List.copyOf(unknownKeys);
        if (cells.isEmpty()) {
            throw new IllegalArgumentException("an entrance needs at least one cell, such as \"cells\": [[0, 2]]");
        }
        if (!(strength > 0 && strength <= MAX_STRENGTH)) {
            throw new IllegalArgumentException(
                    "an entrance's strength must be above 0 and at most " + MAX_STRENGTH + ", not " + strength);
        }
    }

    /** Makes an entrance of these cells. */
    public Entrance(String name, List<Cell> cells, double strength) {
        this(name, cells, strength, List.of());
    }

    /** Returns an unnamed entrance of one cell and strength 1. */
    public static Entrance at(int x, int y) {
        return new Entrance("", List.of(new Cell(x, y)), 1);
    }

    /** Returns its value for one of its {@link #SETTINGS}. */
    public <T> T get(Setting<T> setting) {
        return LaterKeys.find(unknownKeys, setting.name())
                .map(json -> setting.parse(json).value())
                .orElse(setting.defaultValue());
    }

    /** Returns the first wave that comes in by it, from 1. */
    public int fromWave() {
        return get(FROM_WAVE);
    }

    /** Returns whether it is out of use: no zombie and no heat comes from it. */
    public boolean isShut() {
        return get(SHUT);
    }

    /** Returns a copy with another value for one of its {@link #SETTINGS}, such as {@code Entrance.SHUT.is(true)}. */
    public Entrance with(SettingValue<?> value) {
        SettingLists.tidy(List.of(value), SETTINGS, "an entrance");
        Optional<String> json = Optional.of(value)
                .filter(given -> !given.equals(given.setting().atDefault()))
                .map(given -> given.value().toString());
        return new Entrance(
                name,
                cells,
                strength,
                LaterKeys.with(unknownKeys, value.setting().name(), json));
    }

    /** Returns a copy with another name. */
    public Entrance withName(String newName) {
        return new Entrance(newName, cells, strength, unknownKeys);
    }

    /** Returns a copy on other cells. */
    public Entrance withCells(List<Cell> newCells) {
        return new Entrance(name, newCells, strength, unknownKeys);
    }

    /** Returns a copy of another strength. */
    public Entrance withStrength(double newStrength) {
        return new Entrance(name, cells, newStrength, unknownKeys);
    }
}
