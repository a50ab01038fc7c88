package dev.heathold.editor.view.rules;

import atlantafx.base.controls.Spacer;
import dev.heathold.editor.Workspace;
import dev.heathold.editor.document.EditedRoom;
import dev.heathold.editor.document.Owner;
import dev.heathold.editor.tools.Ink;
import dev.heathold.editor.tools.Toolbox;
import dev.heathold.editor.view.Commands;
import dev.heathold.editor.view.widgets.Command;
import dev.heathold.editor.view.widgets.Widgets;
import dev.heathold.render.Figures;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Supply;
import dev.heathold.scenario.parts.Part;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The room's name and size, over its entrances, its barriers or its defenders. */
public final class RoomPage {
    private RoomPage() {}

    public static Node of(Workspace work, Commands commands) {
        EditedRoom edited = work.edited;
        Label size = new Label();
        Button anywhere = Widgets.button(
                "Hold anywhere",
                () -> edited.apply(
                        "remove area to hold",
                        room -> room.toBuilder().within(List.of()).build()));
        edited.room.watch(room -> {
            size.setText(room.grid().width() + " × " + room.grid().height());
            Widgets.showIf(anywhere, !room.within().isEmpty());
        });
        PieceForm form = new PieceForm(work, Owner.ROOM);
        Map<Owner, Node> forms = new EnumMap<>(Map.of(
                Owner.ENTRANCE,
                EntranceForm.of(work),
                Owner.BARRIER,
                barriers(work),
                Owner.DEFENDER,
                DefenderForm.of(work),
                Owner.SUPPLY,
                supplies(work),
                Owner.LABEL,
                labels(work)));
        work.toolbox.chosenPiece.watch(chosen -> forms.forEach((piece, node) -> Widgets.showIf(node, piece == chosen)));
        return Widgets.page(
                form.name(),
                form.text(
                        "Description",
                        (room, place) -> room.description(),
                        (room, place, text) ->
                                room.toBuilder().description(text).build()),
                Widgets.row(
                        Widgets.styled(new Label("Size"), "setting-name"),
                        size,
                        new Spacer(),
                        commands.resize.button("Resize…", (Node) null, "")),
                anywhere,
                switcher(work, forms.keySet()),
                new VBox(forms.values().toArray(Node[]::new)));
    }

    private static Node switcher(Workspace work, Set<Owner> pieces) {
        HBox row = Widgets.styled(new HBox(2), "switcher");
        for (Owner piece : pieces) {
            String title = Figures.capitalised(piece.plural());
            ButtonBase button =
                    Command.choosing(title, work.toolbox.chosenPiece, piece).button(title, (Node) null, "");
            row.getChildren().add(Widgets.named("show-" + piece.plural(), Widgets.stretched(button)));
        }
        return row;
    }

    private static Node barriers(Workspace work) {
        Toolbox box = work.toolbox;
        PieceForm form = new PieceForm(work, Owner.BARRIER);
        Button another = Widgets.button("Paint another", () -> {
            box.paintWith(Ink.BARRIER);
            box.separateBarrier.set(true);
            work.notice.set("The next stroke is a barrier of its own, even beside or over another.");
        });
        return form.orHint(
                "Press 7 and paint boards, a door or a gate. Zombies break a barrier, or walk round it if that is quicker.",
                form.list(RoomPage::barrierLabel),
                form.name(),
                form.settings(Barrier.SETTINGS),
                Widgets.note(
                        "Health 0 can't be broken. Defenders walk through a door, and never through a window. One that opens at a wave is a gate. A new barrier gets the chosen one's settings."),
                Widgets.row(Widgets.named("another-barrier", another), form.remove()));
    }

    private static String barrierLabel(Scenario room, int index) {
        Barrier barrier = room.barriers().get(index);
        return room.barrierLabel(index)
                + (barrier.name().isEmpty() ? " at " + barrier.cells().get(0) : "") + ", "
                + Figures.count(barrier.cells().size(), "cell");
    }

    private static Node supplies(Workspace work) {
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

    private static Node labels(Workspace work) {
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
