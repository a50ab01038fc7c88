package dev.heathold.editor.view.rules;

import dev.heathold.editor.document.EditedRoom;
import dev.heathold.editor.document.Owner;
import dev.heathold.editor.state.Value;
import dev.heathold.editor.view.widgets.Widgets;
import dev.heathold.files.io.SafeText;
import dev.heathold.render.Figures;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Setting;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The parts that a form for the chosen entrance, barrier or defender is made of. */
record PieceForm(EditedRoom edited, Owner owner, Value<Integer> chosen) {
    private static final int ROW_HEIGHT = 26;
    private static final int MAX_ROWS = 5;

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

    /** Returns a field for some text of the chosen piece's. */
    Node text(String label, BiFunction<Scenario, Integer, String> read, BiFunction<Scenario, String, Scenario> write) {
        String name = label.toLowerCase(Locale.ROOT);
        TextField field = Widgets.field(
                () -> chosen.get() < owner.count(edited.room.get()) ? read.apply(edited.room.get(), chosen.get()) : "",
                typed -> edited.apply("set " + name, room -> write.apply(room, typed)),
                edited.room,
                chosen);
        return Widgets.row(
                Widgets.styled(new Label(label), "setting-name"),
                Widgets.named(owner.key() + "-" + name, Widgets.stretched(field)));
    }

    Node settings(List<Setting<?>> settings) {
        return SettingControl.rows(edited, settings, owner, chosen);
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
