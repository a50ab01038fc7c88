package dev.heathold.editor.view.experiments;

import dev.heathold.analysis.experiment.Declaration;
import dev.heathold.analysis.experiment.Parameter;
import dev.heathold.analysis.experiment.Parameters;
import dev.heathold.editor.Workspace;
import dev.heathold.editor.experiments.Experiments;
import dev.heathold.editor.state.Value;
import dev.heathold.editor.view.Commands;
import dev.heathold.editor.view.widgets.Widgets;
import dev.heathold.files.RuleFile;
import dev.heathold.files.io.SafeText;
import dev.heathold.grid.Cell;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Control;
import javafx.scene.control.CustomMenuItem;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;

/** The button and the controls of any experiment, which follow from its declaration. */
record ExperimentForm(Workspace work, Experiments.Offer offer) {

    ButtonBase button(Commands commands) {
        ButtonBase button =
                commands.of(offer).button(offer.declared().action, (Node) null, offer.declared().description);
        // A box that is being typed in hands over its number on losing the focus.
        button.addEventFilter(
                MouseEvent.MOUSE_PRESSED, event -> button.getScene().getRoot().requestFocus());
        return Widgets.named(offer.name(), Widgets.stretched(button));
    }

    /** Returns its own controls. Those that all experiments share stand once, elsewhere. */
    List<Node> controls() {
        Declaration declared = offer.declared();
        List<Node> controls = new ArrayList<>();
        for (Parameter<?> parameter : declared.parameters) {
            if (!Parameters.OF_SAMPLING.contains(parameter) && !parameter.equals(Parameters.REFINE)) {
                controls.addAll(controlsOf(parameter));
            }
        }
        if (declared.traits.contains(Declaration.Trait.COMPARES_PLAYERS)) {
            controls.add(Widgets.named(
                    offer.name() + "-rules", tickBoxes("Rules", RuleFile.BUNDLED, work.choices.ruleSets, 0)));
        }
        return controls;
    }

    /** Lays controls out as a sentence would be, on as many lines as they need. */
    static FlowPane flowing(List<Node> controls) {
        FlowPane lines = new FlowPane(6, 6);
        for (Node control : controls) {
            lines.getChildren().add(control);
            if (control instanceof Pane block && !(block instanceof HBox)) {
                block.prefWidthProperty().bind(lines.widthProperty().subtract(1));
            }
        }
        return lines;
    }

    private List<Node> controlsOf(Parameter<?> parameter) {
        Value<List<String>> words = work.choices.words(parameter);
        String id = offer.name() + "-" + parameter.key;
        return switch (parameter.control) {
            case NONE -> List.of();
            case TICK_BOX -> List.of(Widgets.named(id, tickBox(parameter, words)));
            case NUMBER ->
                labelled(
                        parameter,
                        id,
                        Widgets.counter(parameter.least, parameter.most, work.choices.number(parameter)));
            case CHOICE ->
                labelled(
                        parameter,
                        id,
                        Widgets.picker(
                                parameter.choices.stream().map(List::of).toList(), choice -> choice.get(0), words));
            case CHOICES -> List.of(Widgets.named(id, tickBoxes(parameter.label, parameter.choices, words, 1)));

            case TEXT -> {
                Value<String> text = words.map(given -> String.join("", given));
                text.onChange(() -> words.set(List.of(text.get())));
                TextField field = Widgets.explained(Widgets.typedInto(text), parameter.meaning);
                field.setPromptText(parameter.placeholder.toLowerCase(Locale.ROOT));
                field.setPrefWidth(parameter.arity == Parameter.Arity.LIST ? 150 : 64);
                yield labelled(parameter, id, field);
            }
            case FILE -> List.of(file(parameter, id, words));
            case SETTING -> List.of(VariedSettings.of(work, offer.name(), parameter));
            case TARGET -> List.of(target(parameter, id, words));
            case CELL -> {
                CheckBox box = Widgets.named(id, tickBox(parameter, words));
                work.toolbox.inspected.watch(cell -> {
                    box.setText(parameter.label + " " + cell.map(Cell::toString).orElse("the cell that I click"));
                    box.setDisable(cell.isEmpty());
                });
                yield List.of(box);
            }
            case AREA -> {
                Label area = Widgets.note("");
                work.toolbox.selection.watch(selected -> area.setText(selected.map(rect -> parameter.label
                                + " only in the selected " + rect.width() + " × " + rect.height() + " cells.")
                        .orElse("To keep it to an area, select that on the map.")));
                yield List.of(new VBox(area));
            }
        };
    }

    private Node file(Parameter<?> parameter, String id, Value<List<String>> words) {
        Label chosen = Widgets.label("");
        words.watch(names -> chosen.setText(SafeText.forLine(names.stream()
                .map(name -> String.valueOf(Path.of(name).getFileName()))
                .collect(Collectors.joining(", ")))));
        Runnable choose = () -> work.dialogs
                .chooseToOpen("Choose a log of this level", work.file.near())
                .ifPresent(file -> words.set(List.of(file.toString())));
        return new VBox(Widgets.row(Widgets.named(id, Widgets.button(parameter.label, choose)), chosen));
    }

    private static List<Node> labelled(Parameter<?> parameter, String id, Control control) {
        return List.of(
                Widgets.row(Widgets.rigid(new Label(parameter.label)), Widgets.spoken(id, parameter.meaning, control)));
    }

    static CheckBox tickBox(Parameter<?> parameter, Value<List<String>> words) {
        CheckBox box = Widgets.rigid(Widgets.explained(new CheckBox(parameter.label), parameter.meaning));
        words.watch(given -> box.setSelected(!given.isEmpty()));
        box.setOnAction(event -> words.set(box.isSelected() ? List.of("true") : List.of()));
        return box;
    }

    /** Returns a menu in which at least some boxes stay ticked. */
    private static MenuButton tickBoxes(String title, List<String> choices, Value<List<String>> chosen, int least) {
        MenuButton menu = Widgets.rigid(new MenuButton(title));
        for (String choice : choices) {
            CheckBox box = new CheckBox(choice);
            chosen.watch(members -> {
                box.setSelected(members.contains(choice));
                box.setDisable(box.isSelected() && members.size() <= least);
            });
            box.setOnAction(event -> chosen.set(choices.stream()
                    .filter(one ->
                            one.equals(choice) ? box.isSelected() : chosen.get().contains(one))
                    .toList()));
            menu.getItems().add(new CustomMenuItem(box, false));
        }
        return menu;
    }

    /** Each choice is a figure with a usual value, as in "waves=12". */
    private static Node target(Parameter<?> parameter, String id, Value<List<String>> words) {
        Value<String> figure = new Value<>(parameter.choices.get(0));
        Value<String> aim = figure.map(choice -> choice.split("=", 2)[1]);
        Value.watchAll(
                () -> words.set(
                        List.of(figure.get().split("=", 2)[0] + "=" + aim.get().strip())),
                figure,
                aim);
        return Widgets.row(
                Widgets.rigid(new Label(parameter.label)),
                Widgets.spoken(id, "The target", Widgets.styled(Widgets.typedInto(aim), "number")),
                Widgets.spoken(
                        id + "-figure",
                        "What the target is of",
                        Widgets.picker(
                                parameter.choices,
                                choice -> choice.split("=", 2)[0]
                                        .replaceAll("[A-Z]", " $0")
                                        .toLowerCase(Locale.ROOT),
                                figure)));
    }
}
