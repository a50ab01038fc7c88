package dev.heathold.editor.view;

import atlantafx.base.theme.Styles;
import dev.heathold.analysis.Warning;
import dev.heathold.editor.document.Pieces;
import dev.heathold.editor.model.Workspace;
import dev.heathold.grid.Cell;
import dev.heathold.render.Figures;
import dev.heathold.scenario.Scenario;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TableView;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The pages beside the maps, over the room's warnings. */
final class Sidebar {
    private Sidebar() {}

    static Node of(Workspace work, Commands commands) {
        Tab why = tab("Why", WhyPage.of(work));
        Tab sieges = tab("Sieges", SiegesPage.of(work, commands));
        Tab room = tab("Room", RoomPage.of(work, commands));
        TabPane tabs = Widgets.styled(
                new TabPane(
                        tab("Positions", PositionsPage.of(work)),
                        why,
                        sieges,
                        room,
                        whenOpened("Rules", () -> RulesPage.of(work)),
                        tab("Settings", SettingsPage.of(work))),
                Styles.DENSE);
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        VBox.setVgrow(tabs, Priority.ALWAYS);
        VBox sidebar = Widgets.styled(new VBox(tabs, warnings(work)), "sidebar");
        // A click on the map opens its page. One in the ranking or the warnings is someone going through that list.
        work.toolbox.inspected.watch(inspected -> inspected
                .filter(cell -> work.toolbox.hovered.get().isPresent() && !isInTable(tabs.getScene()))
                .ifPresent(
                        cell -> tabs.getSelectionModel().select(hasForm(work.edited.room.get(), cell) ? room : why)));
        work.toolbox.barriersPainted.onChange(() -> show(tabs, room));
        work.experiments.cards.watch(cards -> {
            if (!cards.isEmpty()) {
                show(tabs, sieges);
            }
        });
        commands.sidebar.watch(shown -> Widgets.showIf(sidebar, shown));
        return sidebar;
    }

    /** Asks the scene, since a table claims that the focus is within it as soon as a row is selected. */
    private static boolean isInTable(Scene scene) {
        return scene.getFocusOwner() instanceof TableView<?>;
    }

    private static Tab tab(String title, Node page) {
        Tab tab = new Tab(title, page);
        tab.setId("tab-" + title.toLowerCase(Locale.ROOT));
        return tab;
    }

    /** Turns to a page unasked. The focus would move to its first field, and swallow the keys that follow. */
    private static void show(TabPane tabs, Tab tab) {
        if (!tab.isSelected()) {
            tabs.getScene().getRoot().requestFocus();
            tabs.getSelectionModel().select(tab);
        }
    }

    private static boolean hasForm(Scenario room, Cell cell) {
        return Pieces.entranceAt(room, cell).isPresent()
                || Pieces.barrierAt(room, cell).isPresent();
    }

    /** A page that nobody opens costs nothing, at the start or with each edit. */
    private static Tab whenOpened(String title, Supplier<Node> page) {
        StackPane holder = new StackPane();
        Tab tab = tab(title, holder);
        tab.setOnSelectionChanged(event -> {
            if (holder.getChildren().isEmpty()) {
                holder.getChildren().add(page.get());
            }
        });
        return tab;
    }

    private static Node warnings(Workspace work) {
        VBox list = Widgets.named("warnings", new VBox(2));
        ScrollPane scroll = Widgets.page(list);
        scroll.prefViewportHeightProperty().bind(list.heightProperty().add(12));
        scroll.setMaxHeight(112);
        Label count = new Label("", new FontIcon(Feather.ALERT_TRIANGLE));
        VBox box =
                Widgets.styled(new VBox(Widgets.styled(count, Styles.WARNING, Styles.TEXT_BOLD), scroll), "warnings");
        box.setMinHeight(Region.USE_PREF_SIZE);
        work.results.warnings.result.watch(found -> {
            List<Warning> warnings = found.orElse(List.of());
            count.setText(Figures.count(warnings.size(), "warning"));
            list.getChildren()
                    .setAll(warnings.stream()
                            .map(warning -> line(work, warning))
                            .toList());
            Widgets.showIf(box, !warnings.isEmpty());
        });
        return box;
    }

    private static Node line(Workspace work, Warning warning) {
        Label line = Widgets.paragraph(Workspace.sentence(warning.message()));
        Cell cell = warning.cell();
        if (cell != null) {
            Widgets.styled(line, "link").setOnMouseClicked(event -> work.goTo(cell));
        }
        return line;
    }
}
