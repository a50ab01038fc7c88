package dev.heathold.editor.view.rules;

import dev.heathold.editor.Workspace;
import dev.heathold.editor.document.EditedRoom;
import dev.heathold.editor.document.Owner;
import dev.heathold.editor.state.Value;
import dev.heathold.editor.view.widgets.NamePicker;
import dev.heathold.editor.view.widgets.Widgets;
import dev.heathold.files.io.SafeText;
import dev.heathold.render.Figures;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Setting;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The rows that a form for the chosen piece, kind, role or group is made of. */
record PieceForm(EditedRoom edited, Owner owner, Value<Integer> chosen) {
    private static final int ROW_HEIGHT = 26;
    private static final int MAX_ROWS = 5;

    /** An edit that gives something to the one at an index. */
    interface Edit<T> {
        Scenario apply(Scenario room, int index, T given);
    }

    PieceForm(Workspace work, Owner piece) {
        this(work.edited, piece, work.toolbox.chosen(piece));
    }

    /** Follows something of the chosen one's, which is {@code absent} while there is none. */
    <T> Value<T> follow(BiFunction<Scenario, Integer, T> read, T absent) {
        return Value.derived(
                () -> chosen.get() < owner.count(edited.room.get())
                        ? read.apply(edited.room.get(), chosen.get())
                        : absent,
                edited.room,
                chosen);
    }

    <T> void apply(String editName, Edit<T> edit, T given) {
        edited.apply(editName, room -> edit.apply(room, chosen.get(), given));
    }

    /** Returns a list to choose a piece from. */
    ListView<String> list(BiFunction<Scenario, Integer, String> label) {
        ListView<String> list = Widgets.named(owner.key() + "-list", new ListView<>());
        list.setFixedCellSize(ROW_HEIGHT);
        list.setAccessibleText("The room's " + owner.plural());
        list.setMinHeight(Region.USE_PREF_SIZE);
        // A field hands over its text on losing the focus, which must be before another piece is chosen.
        list.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> list.requestFocus());
        Value.watchAll(
                () -> {
                    Scenario room = edited.room.get();
                    List<String> rows = IntStream.range(0, owner.count(room))
                            .mapToObj(index -> SafeText.forLine(Figures.capitalised(label.apply(room, index))))
                            .toList();
                    int index = Math.max(0, Math.min(chosen.get(), rows.size() - 1));
                    if (!rows.equals(list.getItems())) {
                        list.getItems().setAll(rows);
                    }
                    chosen.set(index);
                    list.getSelectionModel().select(index);
                    list.setPrefHeight(Math.min(MAX_ROWS, rows.size()) * ROW_HEIGHT + 4);
                },
                edited.room,
                chosen);
        chosen.onChange(() -> {
            if (!list.isFocused() && list.getItems().size() > MAX_ROWS) {
                list.scrollTo(Math.max(0, chosen.get() - MAX_ROWS / 2));
            }
        });
        EventHandler<Event> choose =
                event -> chosen.set(Math.max(0, list.getSelectionModel().getSelectedIndex()));
        list.setOnMouseReleased(choose);
        list.setOnKeyReleased(choose);
        return list;
    }

    /** Returns the form, or a hint while the room has no such piece. */
    Node orHint(String hint, Node... parts) {
        VBox filled = new VBox(6, parts);
        Label empty = Widgets.note(hint);
        edited.room.watch(room -> {
            Widgets.showIf(filled, owner.count(room) > 0);
            Widgets.showIf(empty, owner.count(room) == 0);
        });
        return new VBox(empty, filled);
    }

    Node name() {
        return text("Name", owner::nameOf, owner::rename);
    }

    /** Returns a field for some text of the chosen piece's. */
    Node text(String label, BiFunction<Scenario, Integer, String> read, Edit<String> write) {
        String noun = label.toLowerCase(Locale.ROOT);
        Value<String> text = follow(read, "");
        return row(label, noun, Widgets.field(text::get, typed -> apply("set " + noun, write, typed), text));
    }

    /**
     * Returns a menu of the other parts that the chosen one may refer to, which takes no room while there are none.
     *
     * @param offered the first stands for no part
     * @param read gives the index among those that are offered
     */
    Node reference(
            String label,
            String noun,
            Function<Scenario, List<String>> offered,
            BiFunction<Scenario, Integer, Integer> read,
            Edit<Integer> write) {
        NamePicker picker = new NamePicker(choice -> apply("set " + noun, write, choice));
        Node row = row(label, noun, picker.node());
        Value<List<String>> names = edited.room.map(offered);
        Value<Integer> current = follow(read, 0);
        Value.watchAll(() -> picker.show(names.get(), current.get()), names, current);
        names.watch(all -> Widgets.showIf(row, all.size() > 1));
        return row;
    }

    private Node row(String label, String noun, Region control) {
        return Widgets.row(
                Widgets.styled(new Label(label), "setting-name"),
                Widgets.named(owner.key() + "-" + noun, Widgets.stretched(control)));
    }

    Node settings(List<Setting<?>> settings) {
        return new VBox(
                4,
                settings.stream()
                        .map(setting -> new SettingControl(edited, setting, owner, chosen).row())
                        .toArray(Node[]::new));
    }

    Button remove() {
        Button remove = Widgets.button(
                "Remove " + owner.key(),
                () -> edited.apply("remove " + owner.key(), room -> owner.remove(room, chosen.get())));
        edited.room.watch(room -> remove.setDisable(owner.count(room) == 0));
        return Widgets.named("remove-" + owner.key(), remove);
    }

    static double number(String what, String typed) {
        double number = Setting.parseNumber(typed.strip());
        if (Double.isNaN(number)) {
            throw new IllegalArgumentException(what + " must be a number, not \"" + typed + "\"");
        }
        return number;
    }
}
