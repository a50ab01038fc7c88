package dev.heathold.editor.view.rules;

import atlantafx.base.controls.Spacer;
import dev.heathold.editor.Workspace;
import dev.heathold.editor.document.EditedRoom;
import dev.heathold.editor.document.Owner;
import dev.heathold.editor.view.Commands;
import dev.heathold.editor.view.widgets.Command;
import dev.heathold.editor.view.widgets.Widgets;
import dev.heathold.render.Figures;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
                BarrierForm.of(work),
                Owner.DEFENDER,
                DefenderForm.of(work),
                Owner.SUPPLY,
                SupplyForm.of(work),
                Owner.LABEL,
                LabelForm.of(work)));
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
}
