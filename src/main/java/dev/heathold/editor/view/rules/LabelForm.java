package dev.heathold.editor.view.rules;

import dev.heathold.editor.Workspace;
import dev.heathold.editor.document.Owner;
import dev.heathold.editor.view.widgets.Widgets;
import dev.heathold.scenario.parts.Part;
import javafx.application.Platform;
import javafx.scene.Node;

/** The room's labels, over the form for the chosen one. */
final class LabelForm {
    private LabelForm() {}

    static Node of(Workspace work) {
        PieceForm form = new PieceForm(work, Owner.LABEL);
        Node name = form.name();
        // Once its page is on show, a new label's name is ready to be typed over.
        work.toolbox.labelsAdded.onChange(
                () -> Platform.runLater(() -> name.lookup("#label-name").requestFocus()));
        return form.orHint(
                "Press C and click a cell to name a place, or to leave a note on it.",
                form.list((room, place) -> ("label " + room.labels().get(place).name()).strip() + " at "
                        + room.labels().get(place).at()),
                name,
                form.text(
                        "Note",
                        (room, place) -> room.labels().get(place).note(),
                        (room, place, typed) -> Part.LABEL.changed(room, place, old -> old.withNote(typed))),
                Widgets.note("Labels are saved with the room, and go into its pictures, JSON and Tiled maps."),
                form.remove());
    }
}
