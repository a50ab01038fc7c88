package dev.heathold.analysis.balance;

import dev.heathold.analysis.Variation;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Role;
import dev.heathold.scenario.Setting;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.WaveGroup;
import dev.heathold.scenario.ZombieKind;
import java.math.BigDecimal;
import java.util.List;

/** What the keys of a {@link Variation} mean. */
public final class VariedKeys {
    private static final List<String> SIZE_KEYS = List.of(Variation.SIZE, "teamSize", "team.size");

    private VariedKeys() {}

    public static String plain(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString();
    }

    public static boolean isSize(String key) {
        return SIZE_KEYS.contains(key);
    }

    /** Returns the one spelling of a key that has several. */
    public static String inFull(String key) {
        return isSize(key) ? Variation.SIZE : key.equals(Variation.TACTIC) ? Settings.TACTIC.key() : key;
    }

    /** Returns whether a key takes only whole numbers. */
    public static boolean isWhole(String key) {
        List<Setting<?>> ofPart = key.startsWith("kinds.")
                ? ZombieKind.SETTINGS
                : key.startsWith("roles.")
                        ? Role.SETTINGS
                        : key.startsWith("barriers.")
                                ? Barrier.SETTINGS
                                : key.startsWith("entrances.") ? Entrance.SETTINGS : WaveGroup.SETTINGS;
        return Settings.find(key)
                .or(() -> ofPart.stream()
                        .filter(setting -> key.endsWith("." + setting.name()))
                        .findFirst())
                .map(setting -> setting.range().whole())
                .orElse(isSize(key));
    }
}
