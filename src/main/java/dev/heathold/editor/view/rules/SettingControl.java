package dev.heathold.editor.view.rules;

import atlantafx.base.theme.Styles;
import dev.heathold.editor.document.EditedRoom;
import dev.heathold.editor.document.Owner;
import dev.heathold.editor.rules.SettingWords;
import dev.heathold.editor.state.Value;
import dev.heathold.editor.view.widgets.Widgets;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Setting;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.function.UnaryOperator;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The control for one setting, made from its declaration: a tick box, a list of choices, or a slider beside a field. */
public final class SettingControl {
    private final EditedRoom edited;
    private final Setting<?> setting;
    private final Owner owner;
    private final Value<Integer> place;
    private final Value<Double> current = new Value<>(0.0);
    private boolean following;

    /** Makes the control for whichever of the owners is chosen. */
    SettingControl(EditedRoom edited, Setting<?> setting, Owner owner, Value<Integer> place) {
        this.edited = edited;
        this.setting = setting;
        this.owner = owner;
        this.place = place;
        Value.watchAll(this::follow, edited.room, place);
    }

    /** Returns the control for a setting of the whole room. */
    public static SettingControl of(EditedRoom edited, Setting<?> setting) {
        return new SettingControl(edited, setting, Owner.ROOM, new Value<>(0));
    }

    Node withMeaning() {
        return new VBox(1, row(), Widgets.note(setting.meaning()));
    }

    Node row() {
        return SweepRequest.after(controls(), edited, owner, place, setting);
    }

    private HBox controls() {
        Label name = Widgets.styled(Widgets.paragraph(SettingWords.nameOf(setting)), "setting-name");
        String reset = owner.inherits()
                ? "Bold is its own value. Double-click to drop that."
                : "Double-click for the default, "
                        + text(setting, setting.atDefault().number()) + ".";
        Widgets.explained(
                name,
                setting.meaning() + "\n" + setting.key() + " is "
                        + setting.range().describe() + ".\n" + reset);
        name.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2) {
                edited.apply(editName(setting), room -> owner.without(room, place.get(), setting));
            }
        });
        if (owner.inherits()) {
            Value.watchAll(
                    () -> name.pseudoClassStateChanged(
                            PseudoClass.getPseudoClass("own"),
                            owner.own(edited.room.get(), place.get(), setting).isPresent()),
                    edited.room,
                    place);
        }
        if (setting.defaultValue() instanceof Boolean) {
            return Widgets.row(name, tickBox());
        } else if (!setting.range().choices().isEmpty()) {
            return Widgets.row(name, Widgets.stretched(choices()));
        }
        TextField field = Widgets.styled(Widgets.field(() -> text(current.get()), this::enter, current), "number");
        return Widgets.row(name, Widgets.stretched(slider()), Widgets.named(id(), field));
    }

    private CheckBox tickBox() {
        CheckBox box = Widgets.named(id(), Widgets.explained(new CheckBox(), setting.meaning()));
        box.setAccessibleText(SettingWords.nameOf(setting));
        current.watch(number -> box.setSelected(number == 1));
        box.setOnAction(event -> {
            enter(Boolean.toString(box.isSelected()));
            box.setSelected(current.get() == 1);
        });
        return box;
    }

    public ComboBox<String> choices() {
        Value<String> choice = current.map(this::text);
        choice.onChange(() -> {
            if (!following) {
                enter(choice.get());
            }
        });
        return Widgets.named(
                id(),
                Widgets.explained(Widgets.picker(setting.range().choices(), key -> key, choice), setting.meaning()));
    }

    public Slider slider() {
        double span = usualMax();
        double step = setting.range().whole() ? 1 : Math.pow(10, Math.floor(Math.log10(span)) - 2);
        Slider slider = Widgets.styled(
                new Slider(setting.range().min(), span, setting.range().min()), Styles.SMALL);
        slider.setPrefWidth(80);
        slider.setBlockIncrement(Math.max(step, span / 50));
        current.watch(number -> {
            if (number > slider.getMax()) {
                slider.setMax(Math.min(setting.range().max(), 2 * number));
            }
            slider.setValue(number);
        });
        slider.valueProperty().addListener((property, old, moved) -> {
            if (!following) {
                double rounded = BigDecimal.valueOf(step)
                        .multiply(BigDecimal.valueOf(Math.round(moved.doubleValue() / step)))
                        .doubleValue();
                edited.draft(edit(text(Math.max(setting.range().min(), rounded))));
            }
        });
        slider.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> edited.commit(editName(setting)));
        slider.addEventFilter(KeyEvent.KEY_RELEASED, event -> edited.commit(editName(setting)));
        return Widgets.named(id() + "-slider", slider);
    }

    /** Ranges go far past real use, so a slider covers a few times the default, and the field takes the rest. */
    private double usualMax() {
        double standard = setting.atDefault().number();
        double usual = standard == 0
                ? (setting.range().whole() ? 100 : 10)
                : standard <= 0.1 ? 20 * standard : standard <= 5 ? 10 : 4 * standard;
        return Math.min(setting.range().max(), usual);
    }

    private void follow() {
        following = true;
        current.set(owner.value(edited.room.get(), place.get(), setting).number());
        following = false;
    }

    private void enter(String typed) {
        edited.apply(editName(setting), edit(typed));
    }

    private UnaryOperator<Scenario> edit(String typed) {
        return room -> owner.with(room, place.get(), setting.parse(typed));
    }

    static String editName(Setting<?> setting) {
        return "set " + SettingWords.nameOf(setting).toLowerCase(Locale.ROOT);
    }

    private String text(double number) {
        return text(setting, number);
    }

    public static String text(Setting<?> setting, double number) {
        return setting.range().choices().isEmpty()
                ? Widgets.plain(number)
                : setting.range().choices().get((int) number);
    }

    private String id() {
        return owner == Owner.ROOM ? setting.key().replace('.', '-') : owner.key() + "-" + setting.name();
    }
}
