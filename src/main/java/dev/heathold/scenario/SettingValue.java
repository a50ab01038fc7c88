package dev.heathold.scenario;

/**
 * A setting together with a value that it allows.
 *
 * @param <T> the value's type
 * @param setting what is set
 * @param value what it is set to
 */
public record SettingValue<T>(Setting<T> setting, T value) {
    /** Refuses a value out of range. */
    public SettingValue {
        value = setting.valueOf(setting.numberOf(value));
    }

    /** Returns the value as a number; for a choice, its place among the choices. */
    public double number() {
        return setting.numberOf(value);
    }
}
