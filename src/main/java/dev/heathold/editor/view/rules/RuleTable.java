package dev.heathold.editor.view.rules;

import atlantafx.base.theme.Styles;
import dev.heathold.editor.document.EditedRoom;
import dev.heathold.editor.document.Owner;
import dev.heathold.editor.state.Value;
import dev.heathold.editor.view.widgets.NamePicker;
import dev.heathold.editor.view.widgets.Widgets;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Setting;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A small table of a room's kinds, roles or groups, in which each cell is edited where it stands. */
final class RuleTable {
    private static final int ROW_HEIGHT = 26;
    private static final int MAX_ROWS = 8;

    /** The row that was last touched. */
    final Value<Integer> chosen = new Value<>(0);

    private final EditedRoom edited;
    private final Owner owner;
    private final TableView<Integer> table = Widgets.styled(new TableView<>(), Styles.DENSE, "rule-table");
    private final List<Setting<?>> inColumns = new ArrayList<>();

    RuleTable(EditedRoom edited, Owner owner) {
        this.edited = edited;
        this.owner = owner;
        table.setId(owner.key() + "-table");
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        table.setMinHeight(Region.USE_PREF_SIZE);
        table.setFocusTraversable(false);
        Value.watchAll(this::follow, edited.room, chosen);
        table.setOnMouseReleased(
                event -> chosen.set(Math.max(0, table.getSelectionModel().getSelectedIndex())));
    }

    private void follow() {
        int rows = owner.count(edited.room.get());
        if (rows != table.getItems().size()) {
            table.getItems().setAll(IntStream.range(0, rows).boxed().toList());
        }
        chosen.set(Math.max(0, Math.min(chosen.get(), rows - 1)));
        table.getSelectionModel().select(chosen.get());
        table.setPrefHeight((Math.min(MAX_ROWS, rows) + 1) * ROW_HEIGHT + 4);
        Widgets.showIf(table, rows > 0);
    }

    RuleTable pictures(BiFunction<Scenario, Integer, Node> picture) {
        return column("", "", 26, row -> {
            StackPane holder = new StackPane();
            watchRow(row, room -> holder.getChildren().setAll(picture.apply(room, row.get())));
            return holder;
        });
    }

    RuleTable names() {
        return column("Name", "", 100, row -> {
            Consumer<String> rename = typed ->
                    edited.apply("rename " + owner.key(), room -> owner.rename(room, row.get(), typed.strip()));
            return field(row, "name", owner::nameOf, rename);
        });
    }

    /** Adds a column of numbers. An empty cell shows, faintly, the value that holds in place of one. */
    RuleTable numbers(String title, double width, Setting<?> setting) {
        inColumns.add(setting);
        return column(title, setting.meaning(), width, row -> {
            TextField field = field(
                    row,
                    setting.name(),
                    (room, place) -> owner.own(room, place, setting)
                            .map(value -> Widgets.plain(value.number()))
                            .orElse(""),
                    typed -> edited.apply(
                            SettingControl.editName(setting),
                            room -> typed.isBlank()
                                    ? owner.without(room, row.get(), setting)
                                    : owner.with(room, row.get(), setting.parse(typed, setting.name()))));
            watchRow(
                    row,
                    room -> field.setPromptText(Widgets.plain(
                            owner.inherited(room, row.get(), setting).number())));
            field.setAlignment(Pos.CENTER_RIGHT);
            return field;
        });
    }

    RuleTable choices(
            String title,
            double width,
            Function<Scenario, List<String>> offered,
            BiFunction<Scenario, Integer, Integer> read,
            PieceForm.Edit<Integer> pick) {
        String name = title.toLowerCase(Locale.ROOT);
        return column(title, "", width, row -> {
            NamePicker picker =
                    new NamePicker(choice -> edited.apply("set " + name, room -> pick.apply(room, row.get(), choice)));
            picker.node().setOnShowing(event -> chosen.set(row.get()));
            watchRow(row, room -> picker.show(offered.apply(room), read.apply(room, row.get())));
            row.watch(place -> identify(picker.node(), place, name));
            return Widgets.stretched(picker.node());
        });
    }

    /** Returns the table, over the buttons that add and remove a row, and any settings that it has no column for. */
    Node build(String hint, UnaryOperator<Scenario> add, List<Setting<?>> settings, Node... more) {
        Button adding = Widgets.button("Add " + owner.key(), () -> {
            edited.apply("add " + owner.key(), add);
            chosen.set(owner.count(edited.committed()) - 1);
            table.scrollTo(chosen.get());
        });
        PieceForm form = new PieceForm(edited, owner, chosen);
        VBox rest = new VBox(4, more);
        rest.getChildren()
                .add(form.settings(settings.stream()
                        .filter(setting -> !inColumns.contains(setting))
                        .toList()));
        edited.room.watch(room -> Widgets.showIf(rest, owner.count(room) > 0));
        return new VBox(
                6,
                Widgets.note(hint),
                table,
                Widgets.row(Widgets.named("add-" + owner.key(), adding), form.remove()),
                rest);
    }

    private TextField field(
            Value<Integer> row, String name, BiFunction<Scenario, Integer, String> read, Consumer<String> write) {
        TextField field = Widgets.field(
                () -> exists(row) ? read.apply(edited.room.get(), row.get()) : "",
                typed -> {
                    if (exists(row)) {
                        write.accept(typed);
                    }
                },
                edited.room,
                row);
        field.focusedProperty().addListener((property, was, focused) -> {
            if (focused && exists(row)) {
                chosen.set(row.get());
            }
        });
        row.watch(place -> identify(field, place, name));
        return field;
    }

    private void identify(Node control, int row, String name) {
        control.setId(owner.key() + "-" + (row + 1) + "-" + name);
        control.setAccessibleText(name + " of " + owner.key() + " " + (row + 1));
    }

    private boolean exists(Value<Integer> row) {
        return row.get() >= 0 && row.get() < owner.count(edited.room.get());
    }

    private void watchRow(Value<Integer> row, Consumer<Scenario> show) {
        Value.watchAll(
                () -> {
                    if (exists(row)) {
                        show.accept(edited.room.get());
                    }
                },
                edited.room,
                row);
    }

    private RuleTable column(String title, String meaning, double width, Function<Value<Integer>, Node> control) {
        TableColumn<Integer, Integer> column = new TableColumn<>();
        column.setGraphic(meaning.isEmpty() ? new Label(title) : Widgets.explained(new Label(title), meaning));
        column.setCellValueFactory(row -> new ReadOnlyObjectWrapper<>(row.getValue()));
        column.setCellFactory(unused -> new ControlCell(control));
        column.setPrefWidth(width);
        column.setMinWidth(width - 8);
        column.setSortable(false);
        column.setReorderable(false);
        table.getColumns().add(column);
        return this;
    }

    /** Keeps one control, and tells it which row it now stands in. */
    private static final class ControlCell extends TableCell<Integer, Integer> {
        private final Value<Integer> row = new Value<>(-1);
        private final Node control;

        ControlCell(Function<Value<Integer>, Node> make) {
            control = make.apply(row);
        }

        @Override
        protected void updateItem(@Nullable Integer item, boolean empty) {
            super.updateItem(item, empty);
            row.set(empty || item == null ? -1 : item);
            setGraphic(empty ? null : control);
        }
    }
}
