package dev.heathold.editor.view.rules;

import atlantafx.base.theme.Styles;
import dev.heathold.editor.Workspace;
import dev.heathold.editor.document.EditedRoom;
import dev.heathold.editor.document.GroupEntrances;
import dev.heathold.editor.document.Owner;
import dev.heathold.editor.document.Pieces;
import dev.heathold.editor.document.RuleEdits;
import dev.heathold.editor.rules.RuleSets;
import dev.heathold.editor.state.Value;
import dev.heathold.editor.view.widgets.NamePicker;
import dev.heathold.editor.view.widgets.Widgets;
import dev.heathold.files.RuleFile;
import dev.heathold.render.ZombieLook;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Role;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.WaveGroup;
import dev.heathold.scenario.ZombieKind;
import dev.heathold.scenario.parts.Part;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.CustomMenuItem;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.VBox;

/** The game's rules: a set to pick, what its waves bring, and its kinds, groups and roles, which start closed. */
public final class RulesPage {
    private RulesPage() {}

    public static Node of(Workspace work) {
        EditedRoom edited = work.edited;
        return Widgets.page(
                ruleSet(work),
                WaveChartView.of(work),
                section(edited, Owner.KIND, "Zombie kinds", () -> kinds(edited)),
                section(edited, Owner.GROUP, "Wave groups", () -> groups(edited)),
                section(edited, Owner.ROLE, "Defender roles", () -> roles(edited)),
                Widgets.note("Plain zombies and defenders, the pace of the waves and the scale are under Settings."));
    }

    private static Node ruleSet(Workspace work) {
        RuleSets sets = work.ruleSets;
        MenuButton picker = Widgets.styled(new MenuButton(), "name-picker");
        RuleFile.BUNDLED.forEach(name -> picker.getItems().add(offer(sets, name)));
        Label about = Widgets.note("");
        work.edited.status.watch(status -> {
            Optional<String> inUse = sets.inUse();
            picker.setText(inUse.orElse("the room's own"));
            about.setText(inUse.map(sets::descriptionOf)
                    .orElse("Picking a rule set replaces the room's kinds, groups, roles and siege settings."));
        });
        return new VBox(
                4,
                Widgets.row(
                        Widgets.rigid(new Label("Rule set")),
                        Widgets.named(
                                "rule-set",
                                Widgets.explained(Widgets.stretched(picker), "The rule set that sieges play by")),
                        Widgets.named(
                                "import-rules",
                                Widgets.explained(
                                        Widgets.button("Import…", sets::importFile),
                                        "Take the rules of a rule file, or of another room")),
                        Widgets.named(
                                "export-rules",
                                Widgets.explained(
                                        Widgets.button("Export…", sets::export),
                                        "Write these rules to a file, for other rooms and for --rules"))),
                about);
    }

    private static MenuItem offer(RuleSets sets, String name) {
        Label about = Widgets.note(sets.descriptionOf(name));
        about.setPrefWidth(260);
        VBox words = new VBox(Widgets.styled(new Label(name), Styles.TEXT_BOLD), about);
        // A menu asks for an item's height without giving its width.
        words.setMinHeight(62);
        MenuItem item = new CustomMenuItem(words);
        item.setText(name);
        item.setOnAction(event -> sets.pick(name));
        return item;
    }

    private static Node section(EditedRoom edited, Owner owner, String title, Supplier<Node> content) {
        TitledPane section = Widgets.named("section-" + owner.key() + "s", Widgets.section(title, content));
        edited.room.watch(
                room -> section.setText(owner.count(room) == 0 ? title : title + " (" + owner.count(room) + ")"));
        return Widgets.styled(section, "rule-section");
    }

    private static Node kinds(EditedRoom edited) {
        RuleTable table = new RuleTable(edited, Owner.KIND)
                .pictures((room, row) ->
                        WaveChartView.sample(ZombieLook.ofKinds(room).get(row + 1)))
                .names((room, row) -> room.kinds().get(row).name(), RuleEdits::renameKind)
                .numbers("Health", 56, Settings.ZOMBIE_HEALTH)
                .numbers("Speed", 52, Settings.ZOMBIE_SPEED)
                .numbers("Damage", 60, Settings.ZOMBIE_DAMAGE);
        return table.build(
                "A kind is a plain zombie but for what you fill in. Removing one removes its groups.",
                RuleEdits::addKind,
                ZombieKind.SETTINGS);
    }

    private static Node roles(EditedRoom edited) {
        RuleTable table = new RuleTable(edited, Owner.ROLE)
                .names((room, row) -> room.roles().get(row).name(), RuleEdits::renameRole)
                .numbers("Health", 56, Settings.DEFENDER_HEALTH)
                .numbers("Range", 52, Settings.DEFENDER_RANGE)
                .numbers("Damage", 60, Settings.DEFENDER_DAMAGE);
        return table.build(
                "A role is a plain defender but for what you fill in. Give it to one under Room, or to a team under Review.",
                RuleEdits::addRole,
                Role.SETTINGS);
    }

    private static Node groups(EditedRoom edited) {
        RuleTable table = new RuleTable(edited, Owner.GROUP)
                .choices(
                        "Kind",
                        84,
                        RulesPage::kindNames,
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
                groupEntrance(edited, table.chosen));
    }

    private static Node groupEntrance(EditedRoom edited, Value<Integer> chosen) {
        NamePicker picker = new NamePicker(choice -> edited.apply(
                "set entrance",
                room -> GroupEntrances.send(
                        room, chosen.get(), choice == 0 ? OptionalInt.empty() : OptionalInt.of(choice - 1))));
        Value.watchAll(
                () -> {
                    Scenario room = edited.room.get();
                    String name = room.groups().stream()
                            .skip(chosen.get())
                            .findFirst()
                            .map(WaveGroup::entrance)
                            .orElse("");
                    picker.show(
                            Pieces.joined(
                                    List.of("any entrance"),
                                    IntStream.range(0, room.entrances().size())
                                            .mapToObj(room::entranceLabel)
                                            .toList()),
                            name.isEmpty()
                                    ? 0
                                    : room.entrances().stream()
                                                    .map(Entrance::name)
                                                    .toList()
                                                    .indexOf(name)
                                            + 1);
                },
                edited.room,
                chosen);
        return Widgets.row(
                Widgets.styled(new Label("It comes in by"), "setting-name"),
                Widgets.named("group-entrance", Widgets.stretched(picker.node())));
    }

    private static List<String> kindNames(Scenario room) {
        return room.allKinds().stream().map(ZombieKind::name).toList();
    }
}
