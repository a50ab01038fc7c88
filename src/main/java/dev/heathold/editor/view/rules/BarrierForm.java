package dev.heathold.editor.view.rules;

import dev.heathold.editor.Workspace;
import dev.heathold.editor.document.Owner;
import dev.heathold.editor.tools.Ink;
import dev.heathold.editor.tools.Toolbox;
import dev.heathold.editor.view.widgets.Widgets;
import dev.heathold.render.Figures;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Scenario;
import javafx.scene.Node;
import javafx.scene.control.Button;

/** The room's barriers, over the form for the chosen one. */
final class BarrierForm {
    private BarrierForm() {}

    static Node of(Workspace work) {
        Toolbox box = work.toolbox;
        PieceForm form = new PieceForm(work, Owner.BARRIER);
        Button another = Widgets.button("Paint another", () -> {
            box.paintWith(Ink.BARRIER);
            box.separateBarrier.set(true);
            work.notice.set("The next stroke is a barrier of its own, even beside or over another.");
        });
        return form.orHint(
                "Press 7 and paint boards, a door or a gate. Zombies break a barrier, or walk round it if that is quicker.",
                form.list(BarrierForm::label),
                form.name(),
                form.settings(Barrier.SETTINGS),
                Widgets.note(
                        "Health 0 can't be broken. Defenders walk through a door, and never through a window. One that opens at a wave is a gate. A new barrier gets the chosen one's settings."),
                Widgets.row(Widgets.named("another-barrier", another), form.remove()));
    }

    private static String label(Scenario room, int index) {
        Barrier barrier = room.barriers().get(index);
        return room.barrierLabel(index)
                + (barrier.name().isEmpty() ? " at " + barrier.cells().get(0) : "") + ", "
                + Figures.count(barrier.cells().size(), "cell");
    }
}
