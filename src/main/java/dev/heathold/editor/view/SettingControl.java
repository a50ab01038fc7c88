package dev.heathold.editor.view;

import atlantafx.base.theme.Styles;
import dev.heathold.editor.document.EditedRoom;
import dev.heathold.editor.model.Workspace;
import dev.heathold.editor.state.Value;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Setting;
import dev.heathold.scenario.SettingValue;
import dev.heathold.scenario.Settings;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;

/** The control for one setting, made from its declaration: a list of choices, or a slider beside a field. */
final class SettingControl {
    private final EditedRoom edited;
    private final Setting<?> setting;
    private final Function<Scenario, SettingValue<?>> read;
    private final BiFunction<Scenario, SettingValue<?>, Scenario> write;
    private final Value<Double> current = new Value<>(0.0);
    private boolean following;

    SettingControl(
            EditedRoom edited,
            Setting<?> setting,
            Function<Scenario, SettingValue<?>> read,
            BiFunction<Scenario, SettingValue<?>, Scenario> write,
            Value<?>... triggers) {
        this.edited = edited;
        this.setting = setting;
        this.read = read;
        this.write = write;
        Value.watchAll(this::follow, triggers);
    }

    /** Returns the control for a setting of the whole room. */
    static SettingControl of(EditedRoom edited, Setting<?> setting) {
        return new SettingControl(
                edited,
                setting,
                room -> room.settings().valueOf(setting),
                (room, value) -> room.toBuilder()
                        .settings(room.settings().with(List.of(value)))
                        .build(),
                edited.room);
    }

    /** Returns the control, over its meaning. */
    Node withMeaning() {
        return new VBox(2, row(), Widgets.note(setting.meaning()));
    }

    Node row() {
        Label name = Widgets.styled(new Label(nameOf(setting)), "setting-name");
        String standard = text(Settings.DEFAULTS.valueOf(setting).number());
        Widgets.explained(
                name,
                setting.meaning() + "\n" + setting.key() + " is "
                        + setting.range().describe() + ".\nDouble-click for the default, " + standard + ".");
        name.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2) {
                enter(standard);
            }
        });
        if (!setting.range().choices().isEmpty()) {
            return Widgets.row(name, Widgets.stretched(choices()));
        }
        TextField field = Widgets.styled(Widgets.field(() -> text(current.get()), this::enter, current), "number");
        return Widgets.row(name, Widgets.stretched(slider()), Widgets.named(idOf(setting), field));
    }

    ComboBox<String> choices() {
        Value<String> choice = new Value<>("");
        current.watch(number -> choice.set(text(number)));
        choice.onChange(() -> {
            if (!following) {
                enter(choice.get());
            }
        });
        return Widgets.named(
                idOf(setting),
                Widgets.explained(Widgets.picker(setting.range().choices(), key -> key, choice), setting.meaning()));
    }

    Slider slider() {
        double span = usualMax();
        double step = setting.range().whole() ? 1 : Math.pow(10, Math.floor(Math.log10(span)) - 2);
        Slider slider = Widgets.styled(
                new Slider(setting.range().min(), span, setting.range().min()), Styles.SMALL);
        slider.setPrefWidth(80);
        slider.setBlockIncrement(Math.max(step, span / 50));
        current.watch(number -> {
            slider.setMax(Math.max(slider.getMax(), number));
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
        slider.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> edited.commit(editName()));
        slider.addEventFilter(KeyEvent.KEY_RELEASED, event -> edited.commit(editName()));
        return Widgets.named(idOf(setting) + "-slider", slider);
    }

    /** Ranges go far past real use, so a slider covers a few times the default, and the field takes the rest. */
    private double usualMax() {
        double standard = Settings.DEFAULTS.valueOf(setting).number();
        double usual = standard == 0
                ? (setting.range().whole() ? 100 : 10)
                : standard <= 0.1 ? 20 * standard : standard <= 5 ? 10 : 4 * standard;
        return Math.min(setting.range().max(), usual);
    }

    private void follow() {
        following = true;
        current.set(read.apply(edited.room.get()).number());
        following = false;
    }

    private void enter(String typed) {
        edited.apply(editName(), edit(typed));
    }

    private UnaryOperator<Scenario> edit(String typed) {
        return room -> write.apply(room, setting.parse(typed));
    }

    private String editName() {
        return "set " + nameOf(setting).toLowerCase(Locale.ROOT);
    }

    private String text(double number) {
        return setting.range().choices().isEmpty()
                ? Widgets.plain(number)
                : setting.range().choices().get((int) number);
    }

    private static String idOf(Setting<?> setting) {
        return setting.key().replace('.', '-');
    }

    private static String nameOf(Setting<?> setting) {
        return Workspace.capitalised(
                setting.name().replaceAll("(?=\\p{Lu})", " ").toLowerCase(Locale.ROOT));
    }
}
