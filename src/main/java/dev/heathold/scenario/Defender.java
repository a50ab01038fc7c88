package dev.heathold.scenario;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Internal;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * One member of the team.
 *
 * @param name free text; may be empty
 * @param at where it starts: a walkable cell that is no entrance
 * @param route stops that it follows in place of the scenario's tactic; usually none
 * @param overrides its own values for settings under {@code simulation.defender}
 * @param unknownKeys what a file held beside these
 */
public record Defender(
        String name, Cell at, List<Waypoint> route, List<SettingValue<?>> overrides, List<UnknownKey> unknownKeys) {
    /** Refuses an override of a setting that isn't a defender's. */
    public Defender {
        route = List.copyOf(route);
        unknownKeys = List.copyOf(unknownKeys);
        overrides = overrides.stream()
                .sorted(Comparator.comparingInt(override -> override.setting().slot))
                .toList();
        for (SettingValue<?> override : overrides) {
            if (!override.setting().group().equals(Settings.DEFENDER_RANGE.group())) {
                throw new IllegalArgumentException("a defender can't have its own " + override.setting());
            }
        }
    }

    /** Returns an unnamed defender with no route and the scenario's settings. */
    public static Defender at(int x, int y) {
        return standingOn(new Cell(x, y));
    }

    /** Returns an unnamed defender with no route and the scenario's settings. */
    public static Defender standingOn(Cell cell) {
        return new Defender("", cell, List.of(), List.of(), List.of());
    }

    /** Returns such a defender for each cell. */
    @Internal
    public static List<Defender> standingOnEach(List<Cell> cells) {
        return cells.stream().map(Defender::standingOn).toList();
    }

    /** Returns a copy with another name. */
    public Defender withName(String newName) {
        return new Defender(newName, at, route, overrides, unknownKeys);
    }

    /** Returns a copy that starts elsewhere. */
    public Defender movedTo(Cell cell) {
        return new Defender(name, cell, route, overrides, unknownKeys);
    }

    /** Returns a copy with another route. */
    public Defender withRoute(List<Waypoint> newRoute) {
        return new Defender(name, at, newRoute, overrides, unknownKeys);
    }

    /** Returns a copy with its own value for a setting, such as {@code Settings.DEFENDER_RANGE.is(0.0)}. */
    public Defender with(SettingValue<?> override) {
        Stream<SettingValue<?>> others = overrides.stream().filter(other -> other.setting() != override.setting());
        return new Defender(
                name, at, route, Stream.concat(others, Stream.of(override)).toList(), unknownKeys);
    }
}
