package dev.heathold.editor.view;

import dev.heathold.editor.model.Workspace;
import dev.heathold.scenario.Setting;
import dev.heathold.scenario.Settings;
import javafx.scene.Node;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.VBox;

/** Every setting, in its group. */
final class SettingsPage {
    private SettingsPage() {}

    static Node of(Workspace work) {
        VBox sections = new VBox(6);
        for (String group :
                Settings.all().stream().map(Setting::group).distinct().toList()) {
            TitledPane section = Widgets.section(
                    Workspace.capitalised(group.replace(".", " › ")),
                    () -> new VBox(
                            10,
                            Settings.inGroup(group).stream()
                                    .filter(setting -> setting != Settings.CALIBRATED_FOR)
                                    .map(setting -> SettingControl.of(work.edited, setting)
                                            .withMeaning())
                                    .toArray(Node[]::new)));
            section.setId("section-" + group.replace('.', '-'));
            // What shapes the panes that the editor opens with is in view from the start.
            section.setExpanded(work.panes.visible().stream()
                    .anyMatch(pane -> group.endsWith("." + pane.layer.get().key())));
            sections.getChildren().add(section);
        }
        return Widgets.page(
                sections,
                Widgets.button(
                        "Reset all to the defaults",
                        () -> work.edited.apply(
                                "reset settings",
                                room -> room.toBuilder()
                                        .settings(Settings.RECOMMENDED)
                                        .build())));
    }
}
