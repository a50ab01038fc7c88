package dev.heathold.editor.view.map;

import dev.heathold.analysis.Layer;
import dev.heathold.editor.Workspace;
import dev.heathold.editor.document.Pieces;
import dev.heathold.editor.map.LayerWords;
import dev.heathold.editor.map.MapPane;
import dev.heathold.editor.view.widgets.Command;
import dev.heathold.editor.view.widgets.Widgets;
import dev.heathold.scenario.Scenario;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;

/** The menu of the layers that a pane can show, in their groups. */
public final class LayerPicker {
    private LayerPicker() {}

    static MenuButton of(Workspace work, MapPane pane) {
        MenuButton picker = Widgets.styled(new MenuButton(), "name-picker");
        picker.setMnemonicParsing(false);
        picker.setOnShowing(event -> picker.getItems().setAll(groups(work, pane)));
        pane.layer.watch(
                layer -> Widgets.explained(picker, layer.meaning() + "\nThe command line calls it " + layer.key() + ".")
                        .setText(LayerWords.nameOf(layer, work.edited.committed())));
        return picker;
    }

    public static List<Menu> groups(Workspace work, MapPane pane) {
        Scenario room = work.edited.committed();
        List<Menu> groups = new ArrayList<>();
        for (String title : LayerWords.GROUPS) {
            Menu group = new Menu(title);
            for (Layer layer : Pieces.joined(
                    work.rooms.now.get().layers().all(),
                    List.copyOf(work.rooms.logged.get().keySet()))) {
                if (LayerWords.of(layer, room).group().equals(title)) {
                    group.getItems()
                            .add(new Command(LayerWords.nameOf(layer, room), () -> work.panes.choose(pane, layer))
                                    .tickedWhen(() -> pane.layer.get().equals(layer))
                                    .menuItem());
                }
            }
            if (!group.getItems().isEmpty()) {
                groups.add(group);
            }
        }
        return groups;
    }
}
