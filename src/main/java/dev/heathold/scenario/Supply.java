package dev.heathold.scenario;

import dev.heathold.grid.Cell;
import java.util.List;

/**
 * A place that fills up a defender who stands on it.
 *
 * @param name free text; may be empty
 * @param at a cell that a defender can stand on
 * @param values one for each of {@link #SETTINGS}. One that is left out gets its default
 * @param unknownKeys what a file held beside these
 */
public record Supply(String name, Cell at, List<SettingValue<?>> values, List<UnknownKey> unknownKeys) {
    /** What a supply fills up. */
    public enum Goods implements Choice {
        /** The shots that a defender carries, where its reserve isn't endless. */
        AMMO,
        /** Its health. */
        HEALTH
    }

    private static final Declarations DECLARE = Declarations.ofPart();

    public static final Setting<Goods> GIVES = DECLARE.choice("supplies.gives", Goods.AMMO, "What it fills up.");
    public static final Setting<Integer> EVERY =
            DECLARE.whole("supplies.every", 0, 0, 1_000_000, "Ticks until it is back, once taken. 0 is at once.");

    /** What each supply has a value for. */
    public static final List<Setting<?>> SETTINGS = DECLARE.all();

    /** Fills in the defaults. */
    public Supply {
        values = SettingLists.whole(values, SETTINGS, "a supply");
        unknownKeys = List.copyOf(unknownKeys);
    }

    /** Makes an unnamed supply, as in {@code Supply.of(cell, Supply.EVERY.is(300))}. */
    public static Supply of(Cell at, SettingValue<?>... values) {
        return new Supply("", at, List.of(values), List.of());
    }

    /** Returns its value for one of its {@link #SETTINGS}. */
    public <T> T get(Setting<T> setting) {
        return SettingLists.get(values, setting);
    }

    /** Returns a copy with another value for one of its {@link #SETTINGS}. */
    public Supply with(SettingValue<?> value) {
        return new Supply(name, at, SettingLists.plus(values, value), unknownKeys);
    }

    /** Returns a copy with another name. */
    public Supply withName(String newName) {
        return new Supply(newName, at, values, unknownKeys);
    }

    /** Returns a copy on another cell. */
    public Supply movedTo(Cell cell) {
        return new Supply(name, cell, values, unknownKeys);
    }
}
