package dev.heathold.scenario;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;

/** Makes settings, and keeps them in the order in which they were declared. */
final class Declarations {
    private final List<Setting<?>> declared = new ArrayList<>();
    private final boolean ofScenario;

    private Declarations(boolean ofScenario) {
        this.ofScenario = ofScenario;
    }

    /** For the settings of which a scenario has one each. */
    static Declarations ofScenario() {
        return new Declarations(true);
    }

    /** For the values that each barrier, group or entrance has of its own. */
    static Declarations ofPart() {
        return new Declarations(false);
    }

    List<Setting<?>> all() {
        return List.copyOf(declared);
    }

    Setting<Double> number(String key, double initial, double min, double max, String meaning) {
        return add(
                key, meaning, initial, new Setting.Range(min, max, false, List.of()), value -> value, number -> number);
    }

    Setting<Integer> whole(String key, int initial, int min, int max, String meaning) {
        Setting.Range range = new Setting.Range(min, max, true, List.of());
        return add(key, meaning, initial, range, value -> value, number -> (int) number);
    }

    /** For a number that may only be one of a few. The first is the default. */
    Setting<Integer> oneOf(String key, List<Integer> numbers, String meaning) {
        Setting.Range range = new Setting.Range(
                0,
                numbers.size() - 1,
                true,
                numbers.stream().map(String::valueOf).toList());
        return add(key, meaning, numbers.get(0), range, numbers::indexOf, number -> numbers.get((int) number));
    }

    Setting<Boolean> truth(String key, String meaning) {
        Setting.Range range = new Setting.Range(0, 1, true, List.of("false", "true"));
        return add(key, meaning, false, range, value -> value ? 1 : 0, number -> number == 1);
    }

    <E extends Enum<E> & Choice> Setting<E> choice(String key, E initial, String meaning) {
        List<E> choices = List.of(initial.getDeclaringClass().getEnumConstants());
        List<String> keys = choices.stream().map(choice -> choice.key()).toList();
        Setting.Range range = new Setting.Range(0, choices.size() - 1, true, keys);
        return add(key, meaning, initial, range, choices::indexOf, number -> choices.get((int) number));
    }

    private <T> Setting<T> add(
            String key,
            String meaning,
            T initial,
            Setting.Range range,
            ToDoubleFunction<T> toNumber,
            DoubleFunction<T> fromNumber) {
        Setting.Place place = new Setting.Place(declared.size(), ofScenario);
        Setting<T> setting = new Setting<>(place, key, meaning, initial, range, toNumber, fromNumber);
        declared.add(setting);
        return setting;
    }
}
