package dev.heathold.editor.view.rules;

import atlantafx.base.controls.Spacer;
import dev.heathold.editor.Workspace;
import dev.heathold.editor.document.EditedRoom;
import dev.heathold.editor.document.Owner;
import dev.heathold.editor.document.Pieces;
import dev.heathold.editor.state.Value;
import dev.heathold.editor.view.widgets.NamePicker;
import dev.heathold.editor.view.widgets.Widgets;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Role;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Setting;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Waypoint;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** The room's defenders, over the form for the chosen one. */
public final class DefenderForm {
    private static final List<Setting<?>> BASIC = List.of(
            Settings.DEFENDER_HEALTH,
            Settings.DEFENDER_RANGE,
            Settings.DEFENDER_RELOAD,
            Settings.DEFENDER_ACCURACY,
            Settings.DEFENDER_SPEED,
            Settings.TACTIC);

    private final EditedRoom edited;
    private final Value<Integer> chosen;

    DefenderForm(Workspace work) {
        edited = work.edited;
        chosen = work.toolbox.chosen(Owner.DEFENDER);
    }

    Node build() {
        PieceForm form = new PieceForm(edited, Owner.DEFENDER, chosen);
        Button standard = Widgets.button(
                "Drop its own values",
                () -> edited.apply(
                        "reset defender",
                        room -> Pieces.changeDefender(
                                room,
                                chosen.get(),
                                old -> new Defender(
                                        old.name(), old.at(), old.role(), old.route(), List.of(), old.unknownKeys()))));
        Value.watchAll(
                () -> standard.setDisable(
                        defender().map(found -> found.overrides().isEmpty()).orElse(true)),
                edited.room,
                chosen);
        return form.orHint(
                "Press 6 and click a cell to place one.",
                form.list((room, index) -> room.defenderLabel(index)
                        + room.defenders()
                                .get(index)
                                .role()
                                .map(role -> ", " + role + ",")
                                .orElse("") + " at "
                        + room.defenders().get(index).at()),
                form.text(
                        "Name",
                        (room, index) -> room.defenders().get(index).name(),
                        (room, name) -> Pieces.changeDefender(room, chosen.get(), old -> old.withName(name))),
                role(),
                form.settings(BASIC),
                Widgets.named(
                        "defender-more",
                        Widgets.section(
                                "Magazine, healing, repairs and more",
                                () -> form.settings(Role.SETTINGS.stream()
                                        .filter(setting -> !BASIC.contains(setting))
                                        .toList()))),
                stops(),
                Widgets.row(standard, form.remove()));
    }

    private Node role() {
        NamePicker picker = new NamePicker(choice -> edited.apply(
                "set role",
                room -> Pieces.changeDefender(room, chosen.get(), old -> old.withRole(roleAt(room, choice)))));
        Node row = Widgets.row(
                Widgets.styled(new Label("Role"), "setting-name"),
                Widgets.named("defender-role", Widgets.stretched(picker.node())));
        Value.watchAll(
                () -> {
                    Scenario room = edited.room.get();
                    picker.show(
                            roleChoices(room),
                            choiceOf(room, defender().flatMap(Defender::role).orElse("")));
                    Widgets.showIf(row, !room.roles().isEmpty());
                },
                edited.room,
                chosen);
        return row;
    }

    private Node stops() {
        Value<List<Waypoint>> route = new Value<>(List.of());
        Value.watchAll(() -> route.set(defender().map(Defender::route).orElse(List.of())), edited.room, chosen);
        VBox stops = new VBox(4);
        route.watch(all -> stops.getChildren()
                .setAll(
                        all.isEmpty()
                                ? List.of(Widgets.note("It has no route. Press T and click its stops to give it one."))
                                : IntStream.range(0, all.size())
                                        .mapToObj(index -> stop(index, all.get(index)))
                                        .toList()));
        return stops;
    }

    private Node stop(int index, Waypoint stop) {
        TextField wait = Widgets.field(
                () -> Integer.toString(stop.waitTicks()),
                typed -> edited.apply(
                        "set wait",
                        room -> Pieces.changeStop(
                                room,
                                chosen.get(),
                                index,
                                old -> new Waypoint(
                                        old.to(), (int) PieceForm.number("a wait", typed), old.unknownKeys()))));
        return Widgets.row(
                new Label("Stop " + (index + 1) + " at " + stop.to()),
                new Spacer(),
                new Label("waits"),
                Widgets.styled(wait, "number"),
                new Label("ticks"));
    }

    private Optional<Defender> defender() {
        return edited.room.get().defenders().stream().skip(chosen.get()).findFirst();
    }

    public static List<String> roleChoices(Scenario room) {
        return Pieces.joined(
                List.of("no role"), room.roles().stream().map(Role::name).toList());
    }

    public static int choiceOf(Scenario room, String role) {
        return room.roles().stream().map(Role::name).toList().indexOf(role) + 1;
    }

    public static String roleAt(Scenario room, int choice) {
        return choice == 0 ? "" : room.roles().get(choice - 1).name();
    }
}
