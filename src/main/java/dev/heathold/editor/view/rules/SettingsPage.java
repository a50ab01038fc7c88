package dev.heathold.editor.view.rules;

import dev.heathold.editor.Workspace;
import dev.heathold.editor.document.EditedRoom;
import dev.heathold.editor.rules.SettingWords;
import dev.heathold.editor.state.Search;
import dev.heathold.editor.state.Value;
import dev.heathold.editor.view.widgets.Widgets;
import dev.heathold.scenario.Setting;
import dev.heathold.scenario.Settings;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;

/** Every setting, by topic, under a box that finds any of them. */
public final class SettingsPage {
    private final EditedRoom edited;
    private final Value<Search> search;

    private SettingsPage(Workspace work, Value<Search> search) {
        edited = work.edited;
        this.search = search;
    }

    public static Node of(Workspace work, Value<Search> search) {
        return new SettingsPage(work, search).build();
    }

    private Node build() {
        TextField box = Widgets.named("find-setting", new TextField());
        box.setPromptText("Find a setting, such as speed");
        box.setAccessibleText("Find a setting");
        search.watch(wanted -> {
            if (!wanted.typed().equals(box.getText())) {
                box.setText(wanted.typed());
            }
        });
        box.textProperty().addListener((property, old, typed) -> search.set(new Search(typed)));

        VBox topics = new VBox(4);
        SettingWords.TOPICS.stream().map(SettingWords.Topic::heading).distinct().forEach(title -> {
            List<SettingWords.Topic> under = SettingWords.TOPICS.stream()
                    .filter(topic -> topic.heading().equals(title))
                    .toList();
            Label heading = Widgets.heading(title);
            search.onChange(() -> Widgets.showIf(heading, under.stream().anyMatch(this::isFound)));
            Widgets.showIf(heading, under.stream().anyMatch(this::isFound));
            topics.getChildren().add(heading);
            under.forEach(topic -> topics.getChildren().add(section(topic)));
        });
        Label none = Widgets.note("No setting has those words. Kinds, roles and wave groups are under Rules.");
        Button reset = Widgets.button(
                "Reset all to the defaults",
                () -> edited.apply(
                        "reset settings",
                        room -> room.toBuilder().settings(Settings.DEFAULTS).build()));
        search.watch(wanted -> {
            Widgets.showIf(none, SettingWords.TOPICS.stream().noneMatch(this::isFound));
            Widgets.showIf(reset, wanted.isEmpty());
        });
        return new BorderPane(
                Widgets.page(topics, none, reset), Widgets.styled(new VBox(box), "finder"), null, null, null);
    }

    private boolean isFound(SettingWords.Topic topic) {
        return topic.settings().stream().anyMatch(setting -> topic.finds(search.get(), setting));
    }

    private Node section(SettingWords.Topic topic) {
        TitledPane section = Widgets.section(
                topic.title(),
                () -> new VBox(
                        10,
                        topic.settings().stream()
                                .map(setting -> control(topic, setting))
                                .toArray(Node[]::new)));
        search.watch(wanted -> {
            Widgets.showIf(section, isFound(topic));
            section.setExpanded(!wanted.isEmpty() && isFound(topic));
        });
        return Widgets.named("section-" + topic.group().replace('.', '-'), section);
    }

    private Node control(SettingWords.Topic topic, Setting<?> setting) {
        Node control = SettingControl.of(edited, setting).withMeaning();
        search.watch(wanted -> Widgets.showIf(control, topic.finds(wanted, setting)));
        return control;
    }
}
