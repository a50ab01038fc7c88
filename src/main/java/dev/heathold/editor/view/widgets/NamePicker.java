package dev.heathold.editor.view.widgets;

import dev.heathold.files.io.SafeText;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.scene.control.MenuButton;

/** A menu of names that come from the room, and so change with it. It tells only of what a person picks. */
public final class NamePicker {
    private final MenuButton menu = new MenuButton();
    private final IntConsumer picked;
    private List<String> names = List.of();

    public NamePicker(IntConsumer picked) {
        this.picked = picked;
        menu.setMnemonicParsing(false);

        menu.getStyleClass().add("name-picker");
    }

    public MenuButton node() {
        return menu;
    }

    public void show(List<String> offered, int chosen) {
        if (!offered.equals(names)) {
            names = offered;
            menu.getItems()
                    .setAll(IntStream.range(0, names.size())
                            .mapToObj(place -> new Command(names.get(place), () -> picked.accept(place)).menuItem())
                            .toList());
        }
        menu.setText(chosen >= 0 && chosen < names.size() ? SafeText.forLine(names.get(chosen)) : "");
    }
}
