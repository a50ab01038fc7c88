package dev.heathold.scenario;

import dev.heathold.grid.Cell;
import java.util.List;

/**
 * Boards, a window, a door or a gate. While one of its cells stands, that cell is a wall to moves and bites.
 *
 * @param name free text; may be empty
 * @param cells one or more walkable cells, each with health of its own
 * @param values one for each of {@link #SETTINGS}. One that is left out gets its default
 * @param unknownKeys what a file held beside these
 */
public record Barrier(String name, List<Cell> cells, List<SettingValue<?>> values, List<UnknownKey> unknownKeys) {
    private static final Declarations DECLARE = Declarations.ofPart();

    public static final Setting<Integer> HEALTH =
            DECLARE.whole("barriers.health", 10, 0, 1_000_000, "The health of each of its cells. 0 can't be broken.");
    public static final Setting<Boolean> SEE_THROUGH =
            DECLARE.truth("barriers.seeThrough", "Whether sight and shots pass it.");
    public static final Setting<Boolean> DOOR =
            DECLARE.truth("barriers.door", "Whether a defender may walk straight through it.");
    public static final Setting<Integer> OPENS_AT_WAVE = DECLARE.whole(
            "barriers.opensAtWave", 0, 0, 1_000_000, "The wave at whose start it is gone for good. 0 is never.");

    public static final Setting<Boolean> WINDOW =
            DECLARE.truth("barriers.window", "Whether defenders never cross it, even once it is broken.");

    /** What each barrier has a value for. */
    public static final List<Setting<?>> SETTINGS = DECLARE.all();

    /** Refuses a barrier with no cell. */
    public Barrier {
        cells = List.copyOf(cells);
        values = SettingLists.whole(values, SETTINGS, "a barrier");
        unknownKeys = List.copyOf(unknownKeys);
        if (cells.isEmpty()) {
            throw new IllegalArgumentException("a barrier needs at least one cell, such as \"cells\": [[5, 8]]");
        }
    }

    /** Makes an unnamed barrier, as in {@code Barrier.of(cells, Barrier.HEALTH.is(6))}. */
    public static Barrier of(List<Cell> cells, SettingValue<?>... values) {
        return new Barrier("", cells, List.of(values), List.of());
    }

    /** Returns its value for one of its {@link #SETTINGS}. */
    public <T> T get(Setting<T> setting) {
        return SettingLists.get(values, setting);
    }

    /** Returns a copy with another value for one of its {@link #SETTINGS}. */
    public Barrier with(SettingValue<?> value) {
        return new Barrier(name, cells, SettingLists.plus(values, value), unknownKeys);
    }

    /** Returns whether a defender may walk through it while it stands. */
    public boolean letsDefendersThrough() {
        return get(DOOR) && !get(WINDOW);
    }

    /** Returns a copy with another name. */
    public Barrier withName(String newName) {
        return new Barrier(newName, cells, values, unknownKeys);
    }

    /** Returns a copy on other cells. */
    public Barrier withCells(List<Cell> newCells) {
        return new Barrier(name, newCells, values, unknownKeys);
    }
}
