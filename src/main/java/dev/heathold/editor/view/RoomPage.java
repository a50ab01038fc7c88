package dev.heathold.editor.view;

import atlantafx.base.controls.Spacer;
import dev.heathold.editor.document.EditedRoom;
import dev.heathold.editor.document.Pieces;
import dev.heathold.editor.model.Workspace;
import dev.heathold.editor.state.Value;
import dev.heathold.format.SafeText;
import dev.heathold.render.Figures;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Setting;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Waypoint;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;

/** The room's name and size, and its entrances and defenders one at a time. */
final class RoomPage {
    private static final int ROW_HEIGHT = 26;
    private static final int MAX_ROWS = 5;

    private final Workspace work;
    private final EditedRoom edited;

    RoomPage(Workspace work) {
        this.work = work;
        edited = work.edited;
    }

    Node build(Commands commands) {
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
        return Widgets.page(
                text(
                        "room-name",
                        "Name",
                        Scenario::name,
                        (room, name) -> room.toBuilder().name(name).build(),
                        edited.room),
                text(
                        "room-description",
                        "Description",
                        Scenario::description,
                        (room, text) -> room.toBuilder().description(text).build(),
                        edited.room),
                Widgets.row(
                        Widgets.styled(new Label("Size"), "setting-name"),
                        size,
                        new Spacer(),
                        commands.resize.button("Resize…", (Node) null, "")),
                anywhere,
                Widgets.heading("Entrances"),
                entrances(),
                Widgets.heading("Defenders"),
                defenders());
    }

    private Node entrances() {
        Value<Integer> chosen = work.toolbox.entrance;
        Function<Scenario, Optional<Entrance>> entrance =
                room -> room.entrances().stream().skip(chosen.get()).findFirst();
        return pieces(
                chosen,
                "Press 5 and paint on a wall to make a door.",
                room -> IntStream.range(0, room.entrances().size())
                        .mapToObj(place -> room.entranceLabel(place) + ", "
                                + Figures.count(
                                        room.entrances().get(place).cells().size(), "cell"))
                        .toList(),
                text(
                        "entrance-name",
                        "Name",
                        room -> entrance.apply(room).map(Entrance::name).orElse(""),
                        (room, name) -> Pieces.changeEntrance(room, chosen.get(), old -> old.withName(name)),
                        chosen),
                text(
                        "entrance-strength",
                        "Strength",
                        room -> entrance.apply(room)
                                .map(found -> Widgets.plain(found.strength()))
                                .orElse(""),
                        (room, typed) -> Pieces.changeEntrance(
                                room, chosen.get(), old -> old.withStrength(number("a strength", typed))),
                        chosen),
                Widgets.note("Strength is its heat, and its share of each wave."),
                Widgets.button(
                        "Remove entrance",
                        () -> edited.apply(
                                "remove entrance",
                                room -> room.withEntrances(Pieces.removed(room.entrances(), chosen.get())))));
    }

    private Node defenders() {
        Value<Integer> chosen = work.toolbox.defender;
        VBox own = new VBox(4);
        for (Setting<?> setting : Settings.inGroup(Settings.DEFENDER_RANGE.group())) {
            own.getChildren()
                    .add(new SettingControl(
                                    edited,
                                    setting,
                                    room -> defender(room)
                                            .flatMap(found -> found.overrides().stream()
                                                    .filter(value ->
                                                            value.setting().equals(setting))
                                                    .findFirst())
                                            .orElse(room.settings().valueOf(setting)),
                                    (room, value) -> Pieces.changeDefender(room, chosen.get(), old -> old.with(value)),
                                    edited.room,
                                    chosen)
                            .row());
        }
        Button standard = Widgets.button(
                "Use the room's settings",
                () -> edited.apply(
                        "reset defender",
                        room -> Pieces.changeDefender(
                                room,
                                chosen.get(),
                                old -> new Defender(old.name(), old.at(), old.route(), List.of(), old.unknownKeys()))));
        Value.watchAll(
                () -> standard.setDisable(defender(edited.room.get())
                        .map(found -> found.overrides().isEmpty())
                        .orElse(true)),
                edited.room,
                chosen);
        return pieces(
                chosen,
                "Press 6 and click a cell to place one.",
                room -> IntStream.range(0, room.defenders().size())
                        .mapToObj(place -> room.defenderLabel(place) + " at "
                                + room.defenders().get(place).at())
                        .toList(),
                text(
                        "defender-name",
                        "Name",
                        room -> defender(room).map(Defender::name).orElse(""),
                        (room, name) -> Pieces.changeDefender(room, chosen.get(), old -> old.withName(name)),
                        chosen),
                own,
                stops(),
                Widgets.row(
                        standard,
                        Widgets.button(
                                "Remove",
                                () -> edited.apply(
                                        "remove defender",
                                        room -> room.withDefenders(Pieces.removed(room.defenders(), chosen.get()))))));
    }

    private Node stops() {
        Value<Integer> chosen = work.toolbox.defender;
        Value<List<Waypoint>> route = new Value<>(List.of());
        Value.watchAll(
                () -> route.set(defender(edited.room.get()).map(Defender::route).orElse(List.of())),
                edited.room,
                chosen);
        VBox stops = new VBox(4);
        route.watch(all -> stops.getChildren()
                .setAll(
                        all.isEmpty()
                                ? List.of(Widgets.note("It has no route. Press T and click its stops to give it one."))
                                : IntStream.range(0, all.size())
                                        .mapToObj(place -> stop(place, all.get(place)))
                                        .toList()));
        return stops;
    }

    private Node stop(int place, Waypoint stop) {
        TextField wait = Widgets.field(
                () -> Integer.toString(stop.waitTicks()),
                typed -> edited.apply(
                        "set wait",
                        room -> Pieces.changeStop(
                                room,
                                work.toolbox.defender.get(),
                                place,
                                old -> new Waypoint(old.to(), (int) number("a wait", typed), old.unknownKeys()))));
        return Widgets.row(
                new Label("Stop " + (place + 1) + " at " + stop.to()),
                new Spacer(),
                new Label("waits"),
                Widgets.styled(wait, "number"),
                new Label("ticks"));
    }

    private Optional<Defender> defender(Scenario room) {
        return room.defenders().stream().skip(work.toolbox.defender.get()).findFirst();
    }

    private static double number(String what, String typed) {
        double number = Setting.parseNumber(typed.strip());
        if (Double.isNaN(number)) {
            throw new IllegalArgumentException(what + " must be a number, not \"" + typed + "\"");
        }
        return number;
    }

    /** Returns a list to choose a piece from, over the form for the chosen one. */
    private Node pieces(
            Value<Integer> chosen, String whenEmpty, Function<Scenario, List<String>> labels, Node... form) {
        ListView<String> list = new ListView<>();
        list.setFixedCellSize(ROW_HEIGHT);
        // A field hands over its text on losing the focus, which must be before another piece is chosen.
        list.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> list.requestFocus());
        VBox filled = new VBox(6, list);
        filled.getChildren().addAll(form);
        Label empty = Widgets.note(whenEmpty);
        Value.watchAll(
                () -> {
                    List<String> rows = labels.apply(edited.room.get()).stream()
                            .map(Workspace::capitalised)
                            .map(SafeText::forLine)
                            .toList();
                    int place = Math.max(0, Math.min(chosen.get(), rows.size() - 1));
                    if (!rows.equals(list.getItems())) {
                        list.getItems().setAll(rows);
                    }
                    chosen.set(place);
                    list.getSelectionModel().select(place);
                    list.setPrefHeight(Math.min(MAX_ROWS, rows.size()) * ROW_HEIGHT + 4);
                    Widgets.showIf(filled, !rows.isEmpty());
                    Widgets.showIf(empty, rows.isEmpty());
                },
                edited.room,
                chosen);
        EventHandler<Event> choose =
                event -> chosen.set(Math.max(0, list.getSelectionModel().getSelectedIndex()));
        list.setOnMouseReleased(choose);
        list.setOnKeyReleased(choose);
        return new VBox(empty, filled);
    }

    private Node text(
            String id,
            String label,
            Function<Scenario, String> read,
            BiFunction<Scenario, String, Scenario> write,
            Value<?> trigger) {
        TextField field = Widgets.field(
                () -> read.apply(edited.room.get()),
                typed -> edited.apply("set " + label.toLowerCase(Locale.ROOT), room -> write.apply(room, typed)),
                edited.room,
                trigger);
        return Widgets.row(
                Widgets.styled(new Label(label), "setting-name"), Widgets.named(id, Widgets.stretched(field)));
    }
}
