package dev.heathold.editor.view;

import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Styles;
import dev.heathold.editor.document.EditedRoom;
import dev.heathold.editor.document.Owner;
import dev.heathold.editor.model.Balancer;
import dev.heathold.editor.model.Knob;
import dev.heathold.editor.model.SettingWords;
import dev.heathold.editor.state.Value;
import dev.heathold.scenario.Setting;
import java.util.function.Consumer;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Rises from a setting's button to the sidebar, so that no form needs to know of sweeps. */
final class SweepRequest extends Event {
    static final EventType<SweepRequest> TYPE = new EventType<>(Event.ANY, "SWEEP_REQUEST");

    final transient Consumer<Balancer> start;

    private SweepRequest(Consumer<Balancer> start) {
        super(TYPE);
        this.start = start;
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
        button.setOnAction(
                event -> button.fireEvent(new SweepRequest(balancer -> balancer.sweep(owner, place.get(), setting))));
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
