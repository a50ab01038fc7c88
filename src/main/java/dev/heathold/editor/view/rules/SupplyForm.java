package dev.heathold.editor.view.rules;

import dev.heathold.editor.Workspace;
import dev.heathold.editor.document.Owner;
import dev.heathold.editor.view.widgets.Widgets;
import dev.heathold.scenario.Supply;
import javafx.scene.Node;

/** The room's supplies, over the form for the chosen one. */
final class SupplyForm {
    private SupplyForm() {}

    static Node of(Workspace work) {
        PieceForm form = new PieceForm(work, Owner.SUPPLY);
        return form.orHint(
                "Press 0 and click to place ammunition or health.",
                form.list((room, place) -> room.supplyLabel(place) + " at "
                        + room.supplies().get(place).at()),
                form.name(),
                form.settings(Supply.SETTINGS),
                Widgets.note(
                        "Ammunition counts only where defenders have a limit of spare shots, under Rules. Any tactic but hold goes to fetch it."),
                form.remove());
    }
}
