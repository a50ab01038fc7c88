package dev.heathold.editor.view.rules;

import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Styles;
import dev.heathold.editor.document.EditedRoom;
import dev.heathold.editor.document.Owner;
import dev.heathold.editor.rules.Knob;
import dev.heathold.editor.rules.SettingWords;
import dev.heathold.editor.state.Value;
import dev.heathold.editor.view.widgets.Widgets;
import dev.heathold.scenario.Setting;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Rises from a setting's button to the sidebar, so that no form needs to know of sweeps. */
public final class SweepRequest extends Event {
    public static final EventType<SweepRequest> TYPE = new EventType<>(Event.ANY, "SWEEP_REQUEST");

    public final Owner owner;
    public final int index;
    public final transient Setting<?> setting;

    private SweepRequest(Owner owner, int index, Setting<?> setting) {
        super(TYPE);
        this.owner = owner;
        this.index = index;
        this.setting = setting;
    }

    /** Returns a setting's row, with a button at its end that charts it, if it changes sieges. */
    static HBox after(HBox row, EditedRoom edited, Owner owner, Value<Integer> place, Setting<?> setting) {
        if (owner == Owner.DEFENDER
                || (owner == Owner.ROOM
                        && Knob.of(edited.committed(), owner, 0, setting).isEmpty())) {
            return row;
        }
        Button button = Widgets.styled(
                Widgets.rigid(new Button("", new FontIcon(Feather.TRENDING_UP))), Styles.FLAT, "sweep-button");
        button.setOnAction(event -> button.fireEvent(new SweepRequest(owner, place.get(), setting)));
        button.setAccessibleText("Chart the waves held against " + SettingWords.nameOf(setting));
        if (setting.defaultValue() instanceof Boolean) {
            row.getChildren().add(new Spacer());
        }
        row.getChildren()
                .add(Widgets.named(
                        "sweep-" + setting.key().replace('.', '-'),
                        Widgets.explained(button, "Chart the waves held against this setting.")));
        return row;
    }
}
