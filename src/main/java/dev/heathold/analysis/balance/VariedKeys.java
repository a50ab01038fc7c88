package dev.heathold.analysis.balance;

import dev.heathold.analysis.Variation;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.parts.Part;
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

        return Settings.find(key)
                .or(() -> Part.ofKey(key).stream()
                        .flatMap(part -> part.settings().stream())
                        .filter(setting -> key.endsWith("." + setting.name()))
                        .findFirst())
                .map(setting -> setting.range().whole())
                .orElse(isSize(key));
    }
}
