package dev.heathold.scenario;

import java.util.List;
import java.util.stream.Stream;

/**
 * A sort of defender, such as a sniper.
 *
 * @param name what defenders call it by
 * @param overrides its own values for some of {@link #SETTINGS}. The last for a setting wins
 * @param unknownKeys what a file held beside these
 */
public record Role(String name, List<SettingValue<?>> overrides, List<UnknownKey> unknownKeys) {
    /** What a role or one defender may override: the keys of {@code simulation.defender}, and the tactic. */
    public static final List<Setting<?>> SETTINGS = Stream.concat(
                    Settings.inGroup(Settings.DEFENDER_RANGE.group()).stream(), Stream.of(Settings.TACTIC))
            .toList();

    /** Refuses a blank name, and an override of a setting that isn't a defender's. */
    public Role {
        if (name.isBlank()) {
            throw new IllegalArgumentException("a role needs a name");
        }
        overrides = SettingLists.tidy(overrides, SETTINGS, "a role");
        unknownKeys = List.copyOf(unknownKeys);
    }

    /** Makes a role, as in {@code Role.of("sniper", Settings.DEFENDER_RANGE.is(20.0))}. */
    public static Role of(String name, SettingValue<?>... overrides) {
        return new Role(name, List.of(overrides), List.of());
    }

    /** Returns a copy with another name. */
    public Role withName(String newName) {
        return new Role(newName, overrides, unknownKeys);
    }

    /** Returns a copy with its own value for a setting. */
    public Role with(SettingValue<?> override) {
        return new Role(name, SettingLists.plus(overrides, override), unknownKeys);
    }

    /** Returns a copy that leaves a setting to the scenario. */
    public Role without(Setting<?> setting) {
        return new Role(name, SettingLists.without(overrides, setting), unknownKeys);
    }
}
