package dev.heathold.editor.view.experiments;

import atlantafx.base.theme.Styles;
import dev.heathold.editor.Workspace;
import dev.heathold.editor.view.widgets.Widgets;
import dev.heathold.scenario.Weighting;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** Says where the ranking's weights came from, beside the one thing to do about it. */
final class WeightsNote {
    private WeightsNote() {}

    static Node of(Workspace work) {
        Label note = Widgets.named("weighting", Widgets.stretched(Widgets.note("")));

        Button calibrate = Widgets.explained(
                Widgets.button("Calibrate", () -> work.experiments.run("calibrate")),
                "Fits the weights to this room's rules, from a few seconds of sieges.");
        work.rooms.now.watch(analysis -> {
            Weighting weighting = Weighting.of(analysis.scenario());
            note.setText(
                    switch (weighting) {
                        case GENERAL -> "The score has general weights, for any rules.";
                        case CALIBRATED -> "The weights are fitted to these rules.";
                        case STALE -> "The rules have changed since the weights were fitted.";
                    });
            note.getStyleClass().remove(Styles.WARNING);
            if (weighting == Weighting.STALE) {
                note.getStyleClass().add(Styles.WARNING);
            }
        });
        HBox row = Widgets.row(note, Widgets.named("calibrate", Widgets.rigid(calibrate)));

        row.setMinHeight(Region.USE_PREF_SIZE);
        return row;
    }
}
