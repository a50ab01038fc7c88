package dev.heathold.editor.view;

import atlantafx.base.theme.Styles;
import dev.heathold.editor.Workspace;
import dev.heathold.editor.document.EditedRoom;
import dev.heathold.editor.view.widgets.Command;
import dev.heathold.editor.view.widgets.Widgets;
import dev.heathold.scenario.Openings;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** Steps through the stages of a level whose doors open. It lies beside the player's button, and shows only while there are several. */
final class StageStepper {
    private StageStepper() {}

    /** Returns the command that shows the next stage, or with a step of -1 the last. */
    static Command step(EditedRoom edited, int step) {
        return new Command(
                        step > 0 ? "The next stage" : "The stage before",
                        () -> next(edited, step).ifPresent(edited.wave::set))
                .enabledWhen(() -> next(edited, step).isPresent(), edited.status);
    }

    private static Optional<Integer> next(EditedRoom edited, int step) {
        Openings openings = edited.committed().openings();
        List<Integer> stages = openings.stages();
        int index = stages.indexOf(openings.stage()) + step;
        return index >= 0 && index < stages.size() ? Optional.of(stages.get(index)) : Optional.empty();
    }

    static Node of(Workspace work, Commands commands) {
        Label wave = Widgets.named("stage", Widgets.styled(Widgets.rigid(new Label()), Styles.TEXT_BOLD));
        Label changes = Widgets.styled(new Label(), "note");
        HBox row = Widgets.styled(
                Widgets.row(
                        Widgets.named("stage-before", commands.stageBefore.button("", Feather.CHEVRON_LEFT, "")),
                        wave,
                        Widgets.named("stage-next", commands.nextStage.button("", Feather.CHEVRON_RIGHT, "")),
                        changes),
                "stage-stepper");
        work.edited.status.watch(status -> {
            Openings openings = work.edited.committed().openings();
            List<Integer> stages = openings.stages();
            wave.setText("Wave " + openings.stage());
            changes.setText(stages.stream()
                    .skip(1)
                    .map(String::valueOf)
                    .collect(Collectors.joining(
                            ", ",
                            "The level changes at wave" + (stages.size() > 2 ? "s " : " "),
                            ". Maps, ranks and sieges are of the stage on show.")));
            Widgets.showIf(row, stages.size() > 1);
        });
        return new HBox(row);
    }
}
