package dev.heathold.editor.view.rules;

import atlantafx.base.theme.Styles;
import dev.heathold.editor.Workspace;
import dev.heathold.editor.document.EditedRoom;
import dev.heathold.editor.rules.RuleSets;
import dev.heathold.editor.rules.SettingWords;
import dev.heathold.editor.state.Search;
import dev.heathold.editor.state.Value;
import dev.heathold.editor.view.widgets.Widgets;
import dev.heathold.files.RuleFile;
import dev.heathold.scenario.Setting;
import dev.heathold.scenario.Settings;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CustomMenuItem;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;

/** The game's rules: a set to pick, what its waves bring, and one section each for zombies, waves and defenders. */
public record RulesPage(Workspace work, Value<String> typed) {
    public Node build() {
        EditedRoom edited = work.edited;
        TextField box = Widgets.spoken("find-setting", "Find a setting", Widgets.typedInto(typed));
        box.setPromptText("Find a setting, such as speed");
        Label none = Widgets.note("No setting has those words.");
        typed.watch(words -> Widgets.showIf(none, !isFound(SettingWords.TOPICS)));
        Button reset = Widgets.button(
                "Reset every setting",
                () -> edited.apply(
                        "reset settings",
                        room -> room.toBuilder().settings(Settings.DEFAULTS).build()));
        Node advanced = section("advanced", "Scent, the score and the danger maps", SettingWords.ADVANCED, () -> {
            VBox topics = new VBox(
                    4,
                    SettingWords.ADVANCED.stream()
                            .map(topic -> section(topic, () -> new VBox()))
                            .toArray(Node[]::new));
            topics.getChildren().add(unlessSearching(reset));
            return topics;
        });
        return new BorderPane(
                Widgets.page(
                        unlessSearching(new VBox(8, ruleSet(), new WaveChartView(work).build())),
                        section(SettingWords.ZOMBIES, () -> table("Kinds", RuleTables.kinds(edited), "A plain zombie")),
                        section(SettingWords.WAVES, () -> table("Groups", RuleTables.groups(edited), "All waves")),
                        section(
                                SettingWords.DEFENDERS,
                                () -> table("Roles", RuleTables.roles(edited), "A plain defender")),
                        section(SettingWords.SCALE, () -> new VBox()),
                        advanced,
                        none),
                null,
                null,
                Widgets.styled(new VBox(box), "finder"),
                null);
    }

    /** Returns a table under its heading, and the heading of the settings that follow it. */
    private static Node table(String heading, Node table, String nextHeading) {
        return new VBox(4, Widgets.heading(heading), table, Widgets.heading(nextHeading));
    }

    private Search search() {
        return new Search(typed.get());
    }

    private Node unlessSearching(Node node) {
        typed.watch(words -> Widgets.showIf(node, search().isEmpty()));
        return node;
    }

    private boolean isFound(List<SettingWords.Topic> topics) {
        return topics.stream()
                .anyMatch(topic -> topic.settings().stream().anyMatch(setting -> topic.finds(search(), setting)));
    }

    /** Returns a topic's settings, under a table of its parts. */
    private Node section(SettingWords.Topic topic, Supplier<Node> parts) {
        return section(topic.group().replace('.', '-'), topic.title(), List.of(topic), () -> {
            VBox rows = new VBox(8, unlessSearching(parts.get()));
            for (Setting<?> setting : topic.settings()) {
                Node control = SettingControl.of(work.edited, setting).withMeaning();
                typed.watch(words -> Widgets.showIf(control, topic.finds(search(), setting)));
                rows.getChildren().add(control);
            }
            return rows;
        });
    }

    private Node section(String id, String title, List<SettingWords.Topic> topics, Supplier<Node> content) {
        TitledPane section = Widgets.styled(Widgets.section(title, content), "rule-section");
        typed.watch(words -> {
            Widgets.showIf(section, isFound(topics));
            section.setExpanded(!search().isEmpty() && isFound(topics));
        });
        return Widgets.named("section-" + id, section);
    }

    private Node ruleSet() {
        RuleSets sets = work.ruleSets;
        MenuButton picker = Widgets.styled(new MenuButton(), "name-picker");
        RuleFile.BUNDLED.forEach(name -> picker.getItems().add(offer(sets, name)));
        Label about = Widgets.note("");
        work.edited.status.watch(status -> {
            Optional<String> inUse = sets.inUse();
            picker.setText(inUse.orElse("the room's own"));
            about.setText(inUse.map(sets::descriptionOf)
                    .orElse("Picking a rule set replaces the room's zombies, waves and defenders' weapons."));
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
}
