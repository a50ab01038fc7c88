package dev.heathold.editor.view;

import atlantafx.base.controls.Spacer;
import dev.heathold.editor.Workspace;
import dev.heathold.editor.map.LayerWords;
import dev.heathold.editor.rules.SettingWords;
import dev.heathold.editor.state.Search;
import dev.heathold.editor.view.widgets.Keyboard;
import dev.heathold.editor.view.widgets.Widgets;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Setting;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javafx.event.Event;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A box over the window that finds any command, layer, export or setting by a few letters of it. */
final class CommandPalette {
    private static final int ROW_HEIGHT = 28;
    private static final int MAX_ROWS = 11;

    /** Something to do. {@code words} are searched as well, but not shown. */
    record Entry(String label, String place, String key, String words, Runnable action) {}

    private final Workspace work;
    private final Commands commands;
    private final MenuBar menus;
    private final TextField box = Widgets.named("find-command", new TextField());
    private final ListView<Entry> list = Widgets.named("found-commands", new ListView<>());
    private List<Entry> entries = List.of();

    CommandPalette(Workspace work, Commands commands, MenuBar menus) {
        this.work = work;
        this.commands = commands;
        this.menus = menus;
    }

    Node build() {
        box.setPromptText("Find a command, a layer or a setting");
        box.setAccessibleText(box.getPromptText());
        box.textProperty().addListener(typed -> filter());
        box.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        list.setAccessibleText("What was found");
        list.setFocusTraversable(false);
        list.setFixedCellSize(ROW_HEIGHT);
        list.setPlaceholder(Widgets.note("Nothing has those words."));
        list.setCellFactory(view -> new Row());
        list.setOnMouseClicked(event -> runChosen());

        VBox palette = Widgets.styled(new VBox(6, box, list), "palette");
        palette.setMaxSize(560, Region.USE_PREF_SIZE);
        StackPane veil = Widgets.styled(new StackPane(palette), "veil");
        veil.setAlignment(Pos.TOP_CENTER);
        veil.setOnMousePressed(event -> commands.palette.set(!veil.equals(event.getTarget())));
        veil.setVisible(false);
        commands.palette.onChange(() -> {
            veil.setVisible(commands.palette.get());
            if (commands.palette.get()) {
                entries = gather();
                box.clear();
                filter();
                box.requestFocus();
            } else {
                Keyboard.toMaps(veil);
            }
        });
        return veil;
    }

    private List<Entry> gather() {
        List<Entry> all = new ArrayList<>();
        for (Menu menu : menus.getMenus()) {
            // Some menus fill themselves as they open.
            Event.fireEvent(menu, new Event(Menu.ON_SHOWING));
            gather(menu, menu.getText().replace("_", ""), all);
        }
        Scenario room = work.edited.committed();
        work.rooms
                .now
                .get()
                .layers()
                .all()
                .forEach(layer -> all.add(new Entry(
                        LayerWords.nameOf(layer, room),
                        "Map › " + LayerWords.of(layer, room).group(),
                        "",
                        "layer " + layer.key(),
                        () -> work.panes.choose(work.panes.visible().get(work.panes.count.get() - 1), layer))));
        for (SettingWords.Topic topic : SettingWords.TOPICS) {
            for (Setting<?> setting : topic.settings()) {
                all.add(new Entry(
                        SettingWords.nameOf(setting),
                        "Rules › " + topic.title(),
                        "",
                        setting.key(),
                        () -> commands.showSetting(setting)));
            }
        }
        return all;
    }

    private static void gather(Menu menu, String place, List<Entry> all) {
        for (MenuItem item : menu.getItems()) {
            if (item.isDisable() || item instanceof SeparatorMenuItem) {
                continue;
            }
            if (item instanceof Menu inner) {
                gather(inner, place + " › " + inner.getText(), all);
            } else {
                String key = item.getAccelerator() == null
                        ? ""
                        : item.getAccelerator().getDisplayText();
                all.add(new Entry(item.getText(), place, key, "", item::fire));
            }
        }
    }

    private void filter() {
        Search search = new Search(box.getText());
        list.getItems()
                .setAll(entries.stream()
                        .filter(entry -> search.finds(entry.label + " " + entry.place + " " + entry.words))
                        .sorted(Comparator.comparing(
                                entry -> search.starts(entry.label) ? 0 : search.finds(entry.label) ? 1 : 2))
                        .toList());
        list.setPrefHeight(Math.max(1, Math.min(MAX_ROWS, list.getItems().size())) * ROW_HEIGHT + 4);
        choose(0);
    }

    private void choose(int row) {
        int kept = Math.max(0, Math.min(row, list.getItems().size() - 1));
        list.getSelectionModel().select(kept);
        list.scrollTo(Math.max(0, kept - MAX_ROWS / 2));
    }

    private void press(KeyEvent event) {
        int row = list.getSelectionModel().getSelectedIndex();
        switch (event.getCode()) {
            case UP -> choose(row - 1);
            case DOWN, TAB -> choose(row + 1);
            case ENTER -> runChosen();
            case ESCAPE -> commands.palette.set(false);
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void runChosen() {
        Entry chosen = list.getSelectionModel().getSelectedItem();
        if (chosen != null) {
            commands.palette.set(false);
            chosen.action.run();
        }
    }

    private static final class Row extends ListCell<Entry> {
        private final Label label = Widgets.rigid(new Label());
        private final Label place = Widgets.styled(new Label(), "note");
        private final Label key = Widgets.styled(Widgets.rigid(new Label()), "note");
        private final HBox row = Widgets.row(label, place, new Spacer(), key);

        Row() {
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable Entry entry, boolean empty) {
            super.updateItem(entry, empty);
            setGraphic(entry == null ? null : row);
            if (entry != null) {
                label.setText(entry.label);
                place.setText(entry.place);
                key.setText(entry.key);
                setAccessibleText(entry.label + ", " + entry.place);
            }
        }
    }
}
