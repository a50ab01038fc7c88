package dev.heathold.editor.view.widgets;

import dev.heathold.editor.state.Value;
import dev.heathold.files.io.SafeText;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.event.ActionEvent;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCombination;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Something that a person can ask for, from a menu, from a button or with a key. */
public final class Command {
    private final StringProperty label = new SimpleStringProperty();
    private final BooleanProperty disabled = new SimpleBooleanProperty();
    private final Runnable action;
    private @Nullable KeyCombination key;
    private @Nullable Value<Boolean> ticked;

    public Command(String label, Runnable action) {
        this.label.set(SafeText.forLine(label));
        this.action = action;
    }

    public static Command toggling(String label, Value<Boolean> value) {
        return new Command(label, () -> value.set(!value.get())).tickedWhen(value::get, value);
    }

    public static <T> Command choosing(String label, Value<T> value, T choice) {
        return new Command(label, () -> value.set(choice))
                .tickedWhen(() -> value.get().equals(choice), value);
    }

    public Command key(String keys) {
        key = KeyCombination.valueOf(keys);
        return this;
    }

    public Command enabledWhen(BooleanSupplier enabled, Value<?>... triggers) {
        Value.watchAll(() -> disabled.set(!enabled.getAsBoolean()), triggers);
        return this;
    }

    public Command tickedWhen(BooleanSupplier on, Value<?>... triggers) {
        ticked = Value.derived(on::getAsBoolean, triggers);
        return this;
    }

    public Command labelled(Supplier<String> text, Value<?>... triggers) {
        Value.watchAll(() -> label.set(SafeText.forLine(text.get())), triggers);
        return this;
    }

    public void run() {
        if (!disabled.get()) {
            action.run();
        }
    }

    public String label() {
        return label.get();
    }

    public String keyText() {
        return key == null ? "" : key.getDisplayText();
    }

    /** Returns an item for a second menu, which leaves the key to the first. */
    public MenuItem keylessItem() {
        MenuItem item = menuItem();
        item.setAccelerator(null);
        item.textProperty().bind(label.concat(key == null ? "" : "  (" + keyText() + ")"));
        return item;
    }

    public MenuItem menuItem() {
        MenuItem item;
        if (ticked == null) {
            item = new MenuItem();
            item.setOnAction(event -> action.run());
        } else {
            CheckMenuItem check = new CheckMenuItem();
            check.setOnAction(following(ticked, check::setSelected));
            item = check;
        }
        item.setMnemonicParsing(false);
        item.textProperty().bind(label);
        item.disableProperty().bind(disabled);
        item.setAccelerator(key);
        return item;
    }

    public ButtonBase button(String text, Feather icon, String meaning) {
        return button(text, new FontIcon(icon), meaning);
    }

    /** Returns a button whose tip gives the command's name and key. */
    public ButtonBase button(String text, @Nullable Node icon, String meaning) {
        ButtonBase button;
        if (ticked == null) {
            button = Widgets.button(text, action);
        } else {
            ToggleButton toggle = Widgets.rigid(new ToggleButton(text));
            toggle.setOnAction(following(ticked, toggle::setSelected));
            button = toggle;
        }
        button.setGraphic(icon);

        button.disableProperty().bind(disabled);
        button.accessibleTextProperty().bind(label);
        Widgets.explained(button, "")
                .getTooltip()
                .textProperty()
                .bind(label.concat(
                        (key == null ? "" : "  (" + keyText() + ")") + (meaning.isEmpty() ? "" : "\n" + meaning)));
        return button;
    }

    /** A control ticks itself when clicked, so it is told the true state afterwards. */
    private EventHandler<ActionEvent> following(Value<Boolean> state, Consumer<Boolean> tick) {
        state.watch(tick);
        return event -> {
            action.run();
            tick.accept(state.get());
        };
    }
}
