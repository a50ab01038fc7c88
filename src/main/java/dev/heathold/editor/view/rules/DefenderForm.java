package dev.heathold.editor.view.rules;

import atlantafx.base.controls.Spacer;
import dev.heathold.editor.Workspace;
import dev.heathold.editor.document.Owner;
import dev.heathold.editor.document.Pieces;
import dev.heathold.editor.state.Value;
import dev.heathold.editor.view.widgets.Widgets;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Role;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Setting;
import dev.heathold.scenario.SettingValue;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Waypoint;
import dev.heathold.scenario.parts.Part;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** The room's defenders, over the form for the chosen one. */
final class DefenderForm {
    private static final List<Setting<?>> BASIC = List.of(
            Settings.DEFENDER_HEALTH,
            Settings.DEFENDER_RANGE,
            Settings.DEFENDER_RELOAD,
            Settings.DEFENDER_ACCURACY,
            Settings.DEFENDER_SPEED,
            Settings.TACTIC);

    private DefenderForm() {}

    static Node of(Workspace work) {
        PieceForm form = new PieceForm(work, Owner.DEFENDER);
        Button standard = Widgets.button(
                "Drop its own values", () -> form.apply("reset defender", DefenderForm::withValues, List.of()));
        form.follow(Owner.DEFENDER::ownValues, List.of()).watch(own -> standard.setDisable(own.isEmpty()));
        List<Setting<?>> others = Role.SETTINGS.stream()
                .filter(setting -> !BASIC.contains(setting))
                .toList();
        return form.orHint(
                "Press 6 and click a cell to place one.",
                form.list(DefenderForm::label),
                form.name(),
                form.reference("Role", "role", DefenderForm::roleChoices, DefenderForm::roleOf, DefenderForm::withRole),
                form.settings(BASIC),
                Widgets.named(
                        "defender-more",
                        Widgets.section("Magazine, healing, repairs and more", () -> form.settings(others))),
                stops(form),
                Widgets.row(standard, form.remove()));
    }

    private static String label(Scenario room, int index) {
        Defender defender = room.defenders().get(index);
        return room.defenderLabel(index)
                + defender.role().map(role -> ", " + role + ",").orElse("") + " at " + defender.at();
    }

    private static Scenario withValues(Scenario room, int index, List<SettingValue<?>> values) {
        return Pieces.changeDefender(
                room,
                index,
                old -> new Defender(old.name(), old.at(), old.role(), old.route(), values, old.unknownKeys()));
    }

    private static Node stops(PieceForm form) {
        Value<List<Waypoint>> route =
                form.follow((room, index) -> room.defenders().get(index).route(), List.of());
        VBox stops = new VBox(4);
        route.watch(all -> stops.getChildren()
                .setAll(
                        all.isEmpty()
                                ? List.of(Widgets.note("It has no route. Press T and click its stops to give it one."))
                                : IntStream.range(0, all.size())
                                        .mapToObj(index -> stop(form, index, all.get(index)))
                                        .toList()));
        return stops;
    }

    private static Node stop(PieceForm form, int index, Waypoint stop) {
        PieceForm.Edit<String> setWait = (room, defender, typed) -> Pieces.changeStop(
                room,
                defender,
                index,
                old -> new Waypoint(old.to(), (int) PieceForm.number("a wait", typed), old.unknownKeys()));
        TextField wait = Widgets.field(
                () -> Integer.toString(stop.waitTicks()), typed -> form.apply("set wait", setWait, typed));
        return Widgets.row(
                new Label("Stop " + (index + 1) + " at " + stop.to()),
                new Spacer(),
                new Label("waits"),
                Widgets.styled(wait, "number"),
                new Label("ticks"));
    }

    private static List<String> roleChoices(Scenario room) {
        return Pieces.joined(List.of("no role"), Part.ROLE.namesIn(room));
    }

    private static int roleOf(Scenario room, int index) {
        String role = room.defenders().get(index).role().orElse("");
        return Part.ROLE.namesIn(room).indexOf(role) + 1;
    }

    private static Scenario withRole(Scenario room, int index, int choice) {
        String role = choice == 0 ? "" : room.roles().get(choice - 1).name();
        return Pieces.changeDefender(room, index, old -> old.withRole(role));
    }
}
