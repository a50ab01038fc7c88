package dev.heathold.editor.view;

import dev.heathold.format.SafeText;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.scene.control.MenuButton;

/** A menu of names that come from the room, and so change with it. It tells only of what a person picks. */
final class NamePicker {
    private final MenuButton menu = new MenuButton();
    private final IntConsumer picked;
    private List<String> names = List.of();

    NamePicker(IntConsumer picked) {
        this.picked = picked;
        menu.setMnemonicParsing(false);

        menu.getStyleClass().add("name-picker");
    }

    MenuButton node() {
        return menu;
    }

    void show(List<String> offered, int chosen) {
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
