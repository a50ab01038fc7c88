package dev.heathold.scenario;

import java.util.List;
import java.util.stream.Stream;

/**
 * A sort of zombie, such as a runner.
 *
 * @param name what wave groups call it by
 * @param overrides its own values for some of {@link #SETTINGS}. The last for a setting wins
 * @param unknownKeys what a file held beside these
 */
public record ZombieKind(String name, List<SettingValue<?>> overrides, List<UnknownKey> unknownKeys) {
    /** What a kind may override: the keys of {@code simulation.zombie}, and the chase. */
    public static final List<Setting<?>> SETTINGS = Stream.concat(
                    Settings.inGroup(Settings.ZOMBIE_SPEED.group()).stream(), Stream.of(Settings.CHASE))
            .toList();

    /** Zombies of no kind, which every scenario has. */
    public static final ZombieKind PLAIN = of("zombie");

    /** Refuses a blank name, and an override of a setting that isn't a zombie's. */
    public ZombieKind {
        if (name.isBlank()) {
            throw new IllegalArgumentException("a kind needs a name");
        }
        overrides = SettingLists.tidy(overrides, SETTINGS, "a kind");
        unknownKeys = List.copyOf(unknownKeys);
    }

    /** Makes a kind, as in {@code ZombieKind.of("runner", Settings.ZOMBIE_SPEED.is(1.0))}. */
    public static ZombieKind of(String name, SettingValue<?>... overrides) {
        return new ZombieKind(name, List.of(overrides), List.of());
    }

    /** Returns a copy with another name. */
    public ZombieKind withName(String newName) {
        return new ZombieKind(newName, overrides, unknownKeys);
    }

    /** Returns a copy with its own value for a setting. */
    public ZombieKind with(SettingValue<?> override) {
        return new ZombieKind(name, SettingLists.plus(overrides, override), unknownKeys);
    }

    /** Returns a copy that leaves a setting to the scenario. */
    public ZombieKind without(Setting<?> setting) {
        return new ZombieKind(name, SettingLists.without(overrides, setting), unknownKeys);
    }
}
