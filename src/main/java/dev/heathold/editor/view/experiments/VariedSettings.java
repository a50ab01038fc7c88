package dev.heathold.editor.view.experiments;

import dev.heathold.analysis.experiment.Parameter;
import dev.heathold.editor.Workspace;
import dev.heathold.editor.rules.Knob;
import dev.heathold.editor.state.Value;
import dev.heathold.editor.view.widgets.NamePicker;
import dev.heathold.editor.view.widgets.Widgets;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** A row for each setting that is to be varied: which one, and its values. */
final class VariedSettings {
    private VariedSettings() {}

    static Node of(Workspace work, String experiment, Parameter<?> parameter) {
        Value<List<String>> words = work.choices.words(parameter);
        VBox rows = new VBox(6, row(work, experiment, parameter.label, words, 0));
        if (parameter.arity == Parameter.Arity.REPEATED) {
            rows.getChildren().add(row(work, experiment, "And", words, 1));
        }
        return rows;
    }

    /** Each word is a key, an equals sign and its values. Only the second may be missing. */
    private static Node row(Workspace work, String experiment, String caption, Value<List<String>> words, int index) {
        Supplier<String[]> parts =
                () -> (index < words.get().size() ? words.get().get(index) : "=").split("=", 2);
        BiConsumer<String, String> put = (key, values) -> words.set(Stream.of(
                        words.get().stream().limit(index),
                        Stream.of(key + "=" + values).filter(word -> !key.isEmpty()),
                        words.get().stream().skip(index + 1L))
                .flatMap(some -> some)
                .toList());
        Value<Map<Knob, String>> known = work.edited.status.map(status -> Knob.allIn(work.edited.committed()));

        Value<List<Knob>> listed = new Value<>(List.of());
        NamePicker picker = new NamePicker(choice -> put.accept(
                listed.get().get(choice).key(),
                known.get().getOrDefault(listed.get().get(choice), "")));
        Value<String> typed = new Value<>("");
        TextField values = Widgets.explained(
                Widgets.typedInto(typed),
                "A range such as 1..9, one with its step such as 1..9:2, or a list such as 1,2,4.");
        Value.watchAll(
                () -> {
                    String key = parts.get()[0];
                    Knob chosen = key.isEmpty() ? Knob.NONE : Knob.named(key, work.edited.committed());
                    listed.set(Stream.of(
                                    Stream.of(Knob.NONE).limit(index), known.get().keySet().stream(), Stream.of(chosen))
                            .flatMap(some -> some)
                            .distinct()
                            .toList());
                    picker.show(
                            listed.get().stream().map(Knob::label).toList(),
                            listed.get().indexOf(chosen));
                    typed.set(parts.get()[1]);
                    values.setDisable(key.isEmpty());
                },
                words,
                known);
        typed.onChange(() -> put.accept(parts.get()[0], typed.get()));

        values.setMinWidth(84);
        values.setPrefWidth(84);
        values.setOnAction(event -> work.experiments.run(experiment));
        picker.node().setPrefWidth(0);
        Label label = new Label(caption);
        label.setMinWidth(36);
        return Widgets.row(
                label,
                Widgets.spoken(
                        experiment + "-knob-" + (index + 1),
                        "Setting " + (index + 1) + " to vary",
                        Widgets.stretched(picker.node())),
                Widgets.spoken(experiment + "-values-" + (index + 1), "The values of setting " + (index + 1), values));
    }
}
