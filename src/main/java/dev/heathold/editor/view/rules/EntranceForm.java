package dev.heathold.editor.view.rules;

import dev.heathold.editor.Workspace;
import dev.heathold.editor.document.EditedRoom;
import dev.heathold.editor.document.Owner;
import dev.heathold.editor.document.Pieces;
import dev.heathold.editor.view.widgets.Widgets;
import dev.heathold.render.Figures;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.parts.Part;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** The room's entrances, each with a box that shuts it, over the form for the chosen one. */
final class EntranceForm {
    private EntranceForm() {}

    static Node of(Workspace work) {
        PieceForm form = new PieceForm(work, Owner.ENTRANCE);
        ListView<String> list = form.list((room, place) -> room.entranceLabel(place) + ", "
                + Figures.count(room.entrances().get(place).cells().size(), "cell"));
        list.setCellFactory(view -> new ShutRow(work.edited));
        return form.orHint(
                "Press 5 and paint on a wall to make one.",
                list,
                form.name(),
                form.text(
                        "Strength",
                        (room, place) ->
                                Widgets.plain(room.entrances().get(place).strength()),
                        (room, place, typed) -> Pieces.changeEntrance(
                                room, place, old -> old.withStrength(PieceForm.number("a strength", typed)))),
                Widgets.note("Strength is its heat, and its share of each wave."),
                form.settings(List.of(Entrance.BOARDS, Entrance.FROM_WAVE)),
                form.reference(
                        "Opens with", "gate", EntranceForm::gateChoices, EntranceForm::gateOf, EntranceForm::openWith),
                form.remove());
    }

    private static List<String> gateChoices(Scenario room) {
        return Stream.concat(Stream.of("no gate"), gatesOf(room).stream().map(room::barrierLabel))
                .toList();
    }

    private static int gateOf(Scenario room, int entrance) {
        List<String> names =
                gatesOf(room).stream().map(Part.BARRIER.namesIn(room)::get).toList();
        Optional<String> gate = room.entrances().get(entrance).opensWith();
        return gate.map(names::indexOf).orElse(-1) + 1;
    }

    private static Scenario openWith(Scenario room, int entrance, int choice) {
        return Pieces.openWith(
                room,
                entrance,
                choice == 0 ? OptionalInt.empty() : OptionalInt.of(gatesOf(room).get(choice - 1)));
    }

    private static List<Integer> gatesOf(Scenario room) {
        return IntStream.range(0, room.barriers().size())
                .filter(index -> room.barriers().get(index).get(Barrier.OPENS_AT_WAVE) > 0)
                .boxed()
                .toList();
    }

    private static final class ShutRow extends ListCell<String> {
        private final EditedRoom edited;
        private final Label label = Widgets.stretched(new Label());
        private final CheckBox shut = Widgets.rigid(Widgets.explained(new CheckBox("Shut"), Entrance.SHUT.meaning()));
        private final HBox row = Widgets.row(label, shut);

        ShutRow(EditedRoom edited) {
            this.edited = edited;
            setPrefWidth(0);

            shut.setOnAction(event -> {
                boolean wanted = shut.isSelected();
                edited.apply(
                        wanted ? "shut entrance" : "open entrance",
                        room -> Owner.ENTRANCE.with(room, getIndex(), Entrance.SHUT.is(wanted)));
            });
            edited.room.onChange(this::follow);
            indexProperty().addListener(moved -> follow());
        }

        @Override
        protected void updateItem(@Nullable String text, boolean empty) {
            super.updateItem(text, empty);
            label.setText(text);
            setGraphic(empty ? null : row);
            follow();
        }

        private void follow() {
            shut.setId("shut-" + (getIndex() + 1));
            shut.setSelected(Owner.ENTRANCE
                            .value(edited.room.get(), getIndex(), Entrance.SHUT)
                            .number()
                    == 1);
        }
    }
}
