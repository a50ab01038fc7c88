package dev.heathold.scenario;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;

/**
 * One setting, with its default, range and meaning. {@link Settings} declares them all.
 *
 * @param <T> {@code Integer}, {@code Double}, {@code Boolean} or an enum of choices
 */
public final class Setting<T> {
    private static final Pattern DECIMAL = Pattern.compile("[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?");

    /** The values that a setting allows. A choice counts as its place in {@code choices}, which a number lacks. */
    public record Range(double min, double max, boolean whole, List<String> choices) {
        boolean allows(double number) {
            return number >= min && number <= max && (!whole || number == Math.rint(number));
        }

        /** Says what is allowed, to follow "must be". */
        public String describe() {
            return choices.isEmpty()
                    ? (whole ? "a whole number" : "a number") + " from " + plain(min) + " to " + plain(max)
                    : "one of " + String.join(", ", choices);
        }
    }

    /** Where it was declared: its index in its list, and whether that is {@link Settings#all}. */
    record Place(int slot, boolean ofScenario) {}

    private final Place place;
    private final String key;
    private final String meaning;
    private final T defaultValue;
    private final Range range;
    private final ToDoubleFunction<T> toNumber;
    private final DoubleFunction<T> fromNumber;

    Setting(
            Place place,
            String key,
            String meaning,
            T defaultValue,
            Range range,
            ToDoubleFunction<T> toNumber,
            DoubleFunction<T> fromNumber) {
        this.place = place;
        this.key = key;
        this.meaning = meaning;
        this.defaultValue = defaultValue;
        this.range = range;
        this.toNumber = toNumber;
        this.fromNumber = fromNumber;
    }

    /** Returns its path in a scenario file, such as {@code models.conserved.area}. */
    public String key() {
        return key;
    }

    /** Returns the last part of its key, such as {@code area}. */
    public String name() {
        return key.substring(key.lastIndexOf('.') + 1);
    }

    /** Returns its key without the last part, such as {@code models.conserved}. */
    public String group() {
        return key.substring(0, key.lastIndexOf('.'));
    }

    /** Returns what it does, with its unit. */
    public String meaning() {
        return meaning;
    }

    /** Returns its value in a scenario that doesn't give one. */
    public T defaultValue() {
        return defaultValue;
    }

    /** Returns the values that it allows. */
    public Range range() {
        return range;
    }

    /** Returns its place among a scenario's settings. */
    int slot() {
        if (!place.ofScenario) {
            throw new IllegalArgumentException(key + " is no setting of a whole scenario: each has its own");
        }
        return place.slot;
    }

    /** Pairs the setting with its default. */
    public SettingValue<T> atDefault() {
        return is(defaultValue);
    }

    /**
     * Pairs the setting with a value.
     *
     * @throws IllegalArgumentException if the value is out of range
     */
    public SettingValue<T> is(T value) {
        return new SettingValue<>(this, value);
    }

    /** Reads a value as a person types it: {@code 12.0} for 12, and a choice in any letter case. */
    public SettingValue<T> parse(String typed) {
        return parse(typed, key);
    }

    /** As {@link #parse(String)}, where a refusal calls the value by another key, such as {@code kinds.brute.health}. */
    public SettingValue<T> parse(String typed, String shownKey) {
        String text = typed.strip();
        double number = range.choices.isEmpty()
                ? parseNumber(text)
                : range.choices.indexOf(text.toLowerCase(Locale.ROOT).replaceFirst("(?<=\\d)\\.0+$", ""));
        if (!range.allows(number)) {
            throw refusal(shownKey, Double.isNaN(parseNumber(text)) ? '"' + typed + '"' : text);
        }
        return is(valueOf(number));
    }

    /** Reads a plain decimal number, or gives NaN. Java's own parser also takes "12f", "0x1p3" and "Infinity". */
    public static double parseNumber(String text) {
        return text.length() < 400 && DECIMAL.matcher(text).matches() ? Double.parseDouble(text) : Double.NaN;
    }

    double numberOf(T value) {
        // Adding zero turns -0.0 into 0.0, so that equal settings are equal bit for bit.
        double number = toNumber.applyAsDouble(value) + 0.0;
        if (!range.allows(number)) {
            throw refusal(key, String.valueOf(value));
        }
        return number;
    }

    T valueOf(double number) {
        return fromNumber.apply(number);
    }

    private IllegalArgumentException refusal(String shownKey, String given) {
        return new IllegalArgumentException(shownKey + " must be " + range.describe() + ", not " + given);
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }

    @Override
    public String toString() {
        return key;
    }
}
