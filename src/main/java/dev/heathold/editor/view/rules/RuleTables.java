package dev.heathold.editor.view.rules;

import dev.heathold.editor.document.EditedRoom;
import dev.heathold.editor.document.GroupEntrances;
import dev.heathold.editor.document.Owner;
import dev.heathold.editor.document.RuleEdits;
import dev.heathold.render.ZombieLook;
import dev.heathold.scenario.Role;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.WaveGroup;
import dev.heathold.scenario.ZombieKind;
import dev.heathold.scenario.parts.Part;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;

/** The tables of a room's zombie kinds, wave groups and defender roles. */
final class RuleTables {
    private RuleTables() {}

    static Node kinds(EditedRoom edited) {
        RuleTable table = new RuleTable(edited, Owner.KIND)
                .pictures((room, row) ->
                        WaveChartView.sample(ZombieLook.ofKinds(room).get(row + 1)))
                .names()
                .numbers("Health", 56, Settings.ZOMBIE_HEALTH)
                .numbers("Speed", 52, Settings.ZOMBIE_SPEED)
                .numbers("Damage", 60, Settings.ZOMBIE_DAMAGE);
        return table.build(
                "A kind is a plain zombie but for what you fill in. Removing one removes its groups.",
                RuleEdits::addKind,
                ZombieKind.SETTINGS);
    }

    static Node roles(EditedRoom edited) {
        RuleTable table = new RuleTable(edited, Owner.ROLE)
                .names()
                .numbers("Health", 56, Settings.DEFENDER_HEALTH)
                .numbers("Range", 52, Settings.DEFENDER_RANGE)
                .numbers("Damage", 60, Settings.DEFENDER_DAMAGE);
        return table.build(
                "A role is a plain defender but for what you fill in. Give it to a defender under Level.",
                RuleEdits::addRole,
                Role.SETTINGS);
    }

    static Node groups(EditedRoom edited) {
        RuleTable table = new RuleTable(edited, Owner.GROUP)
                .choices(
                        "Kind",
                        84,
                        RuleTables::kindNames,
                        (room, row) ->
                                kindNames(room).indexOf(room.groups().get(row).kind()),
                        (room, row, kind) -> Part.GROUP.changed(
                                room, row, old -> old.withKind(kindNames(room).get(kind))))
                .numbers("Count", 45, WaveGroup.COUNT)
                .numbers("Growth", 52, WaveGroup.GROWTH)
                .numbers("From", 40, WaveGroup.FROM_WAVE)
                .numbers("Until", 38, WaveGroup.UNTIL_WAVE)
                .numbers("Every", 43, WaveGroup.EVERY_WAVES);
        return table.build(
                "Each wave is made of the groups that are due in it. From, until and every are in waves, and until 0 is no end.",
                RuleEdits::addGroup,
                WaveGroup.SETTINGS,
                entrance(new PieceForm(edited, Owner.GROUP, table.chosen)));
    }

    private static Node entrance(PieceForm form) {
        return form.reference(
                "It comes in by",
                "entrance",
                RuleTables::entranceChoices,
                (room, group) -> {
                    String name = room.groups().get(group).entrance();
                    return name.isEmpty() ? 0 : Part.ENTRANCE.namesIn(room).indexOf(name) + 1;
                },
                (room, group, choice) -> GroupEntrances.send(
                        room, group, choice == 0 ? OptionalInt.empty() : OptionalInt.of(choice - 1)));
    }

    private static List<String> entranceChoices(Scenario room) {
        return Stream.concat(
                        Stream.of("any entrance"),
                        IntStream.range(0, room.entrances().size()).mapToObj(room::entranceLabel))
                .toList();
    }

    private static List<String> kindNames(Scenario room) {
        return room.allKinds().stream().map(ZombieKind::name).toList();
    }
}
