package dev.heathold.editor.lessons;

import dev.heathold.files.importers.Examples;
import dev.heathold.scenario.Model;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Setting;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * One idea, in a room that shows it.
 *
 * @param example the bundled room
 * @param idea what is on show
 * @param step what to try, with the one control
 * @param control what that control is called
 * @param options its choices, of which the first is how the lesson opens
 * @param layers the danger maps to show, or none to play a siege
 * @param speed of the siege, in ticks a second
 * @param finding measures a room, and says in a line what it shows
 */
public record Lesson(
        String title,
        String example,
        String idea,
        String step,
        String control,
        List<Option> options,
        List<Model> layers,
        int speed,
        Function<Scenario, String> finding) {
    /** One thing to try. It is applied to the lesson's own room, or to what a person has made of it. */
    public record Option(String label, UnaryOperator<Scenario> change) {
        static <T> Option of(String label, Setting<T> setting, T value) {
            return new Option(label, room -> room.with(setting, value));
        }
    }

    public Scenario room() {
        return options.get(0).change.apply(Examples.read(example));
    }

    public boolean playsSiege() {
        return layers.isEmpty();
    }
}
