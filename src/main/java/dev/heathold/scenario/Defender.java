package dev.heathold.scenario;

import dev.heathold.grid.Cell;
import java.util.List;
import java.util.Optional;

/**
 * One member of the team.
 *
 * @param name free text; may be empty
 * @param at where it starts: a walkable cell that is no entrance
 * @param role the name of one of the scenario's roles
 * @param route stops that it follows in place of the scenario's tactic; usually none
 * @param overrides its own values for some of {@link Role#SETTINGS}, over its role's. The last for a setting wins
 * @param unknownKeys what a file held beside these
 */
public record Defender(
        String name,
        Cell at,
        Optional<String> role,
        List<Waypoint> route,
        List<SettingValue<?>> overrides,
        List<UnknownKey> unknownKeys) {

    /** Refuses an override of a setting that isn't a defender's. */
    public Defender {
        role = role.filter(given -> !given.isEmpty());
        route = List.copyOf(route);
        unknownKeys = List.copyOf(unknownKeys);
        overrides = SettingLists.tidy(overrides, Role.SETTINGS, "a defender");
    }

    /** Returns an unnamed defender with no route and the scenario's settings. */
    public static Defender at(int x, int y) {
        return standingOn(new Cell(x, y));
    }

    /** Returns an unnamed defender with no route and the scenario's settings. */
    public static Defender standingOn(Cell cell) {
        return new Defender("", cell, Optional.empty(), List.of(), List.of(), List.of());
    }

    /** Returns such a defender for each cell. */
    public static List<Defender> standingOnEach(List<Cell> cells) {
        return cells.stream().map(Defender::standingOn).toList();
    }

    /** Returns a copy with another name. */
    public Defender withName(String newName) {
        return new Defender(newName, at, role, route, overrides, unknownKeys);
    }

    /** Returns a copy that starts elsewhere. */
    public Defender movedTo(Cell cell) {
        return new Defender(name, cell, role, route, overrides, unknownKeys);
    }

    /** Returns a copy with another route. */
    public Defender withRoute(List<Waypoint> newRoute) {
        return new Defender(name, at, role, newRoute, overrides, unknownKeys);
    }

    /** Returns a copy with its own value for a setting, such as {@code Settings.DEFENDER_RANGE.is(0.0)}. */
    public Defender with(SettingValue<?> override) {
        return new Defender(name, at, role, route, SettingLists.plus(overrides, override), unknownKeys);
    }

    /** Returns a copy that leaves a setting to its role and the scenario. */
    public Defender without(Setting<?> setting) {
        return new Defender(name, at, role, route, SettingLists.without(overrides, setting), unknownKeys);
    }

    /** Returns a copy with one of the scenario's roles, or with none if the name is empty. */
    public Defender withRole(String newRole) {
        return new Defender(name, at, Optional.of(newRole), route, overrides, unknownKeys);
    }
}
