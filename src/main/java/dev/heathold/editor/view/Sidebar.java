package dev.heathold.editor.view;

import atlantafx.base.theme.Styles;
import dev.heathold.analysis.experiment.Declaration;
import dev.heathold.editor.Workspace;
import dev.heathold.editor.document.Pieces;
import dev.heathold.editor.view.experiments.AdvicePage;
import dev.heathold.editor.view.experiments.PositionsPage;
import dev.heathold.editor.view.experiments.ReviewTab;
import dev.heathold.editor.view.map.WarningList;
import dev.heathold.editor.view.map.WhyPage;
import dev.heathold.editor.view.rules.RoomPage;
import dev.heathold.editor.view.rules.RulesPage;
import dev.heathold.editor.view.rules.SettingsPage;
import dev.heathold.editor.view.rules.SweepRequest;
import dev.heathold.editor.view.widgets.Command;
import dev.heathold.editor.view.widgets.Keyboard;
import dev.heathold.editor.view.widgets.Widgets;
import dev.heathold.grid.Cell;
import dev.heathold.scenario.Scenario;
import java.util.Locale;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The pages beside the maps, over the room's warnings. */
final class Sidebar {
    private final Commands commands;
    private final TabPane tabs = Widgets.styled(new TabPane(), Styles.DENSE);

    private Sidebar(Commands commands) {
        this.commands = commands;
    }

    static Node of(Workspace work, Commands commands) {
        return new Sidebar(commands).build(work);
    }

    private Node build(Workspace work) {
        add("Positions", PositionsPage.of(work));
        add("Why", WhyPage.of(work));
        add("Room", RoomPage.of(work, commands));
        addWhenOpened("Rules", () -> RulesPage.of(work));
        add("Review", ReviewTab.of(work, commands));
        addWhenOpened(AdvicePage.TITLE, () -> AdvicePage.of(work, commands));
        tabs.addEventHandler(SweepRequest.TYPE, request -> {
            commands.showPage(AdvicePage.TITLE);
            work.experiments.sweep(request.owner, request.index, request.setting);
        });

        addWhenOpened("Settings", () -> SettingsPage.of(work, commands.settingSearch));

        // A click on the map opens its page. One in the ranking or the warnings is someone going through that list.
        work.toolbox.inspected.watch(inspected -> inspected
                .filter(cell -> !AdvicePage.takesClicks(commands.page.get(), work.experiments)
                        && work.toolbox.hovered.get().isPresent()
                        && Keyboard.isMaps(tabs.getScene().getFocusOwner()))
                .ifPresent(cell -> commands.page.set(hasForm(work.edited.room.get(), cell) ? "Room" : "Why")));
        work.toolbox.barriersPainted.onChange(() -> commands.page.set("Room"));
        work.toolbox.labelsAdded.onChange(() -> commands.showPage("Room"));
        work.experiments.newest.watch(card -> card.filter(made -> made.offer.declared().page != Declaration.Page.ADVICE)
                .ifPresent(made -> commands.showPage("Review")));

        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        tabs.setAccessibleText("The sidebar's pages");
        tabs.getSelectionModel()
                .selectedItemProperty()
                .addListener((property, old, tab) -> commands.page.set(tab.getText()));
        VBox.setVgrow(tabs, Priority.ALWAYS);
        VBox sidebar = Widgets.styled(new VBox(tabs), "sidebar");
        sidebar.getChildren().add(WarningList.of(work, sidebar.heightProperty().multiply(0.36)));
        work.classroom.lesson.onChange(
                () -> commands.sidebar.set(work.classroom.lesson.get().isEmpty()));
        commands.sidebar.watch(shown -> Widgets.showIf(sidebar, shown));
        return sidebar;
    }

    private Tab add(String title, Node page) {
        Tab tab = new Tab(title, page);
        tab.setId("tab-" + title.toLowerCase(Locale.ROOT));
        tabs.getTabs().add(tab);
        commands.page.watch(wanted -> {
            if (wanted.equals(title) && !tab.isSelected()) {
                // The focus would move to the page's first field, and swallow the keys that follow.
                Keyboard.toMaps(tabs);
                tabs.getSelectionModel().select(tab);
            }
        });
        commands.pages.add(new Command(title, () -> {
                    commands.showPage(title);
                    tabs.requestFocus();
                })
                .key("Alt+" + tabs.getTabs().size()));
        return tab;
    }

    /** A page that nobody opens costs nothing, at the start or with each edit. */
    private void addWhenOpened(String title, Supplier<Node> page) {
        StackPane holder = new StackPane();
        add(title, holder).setOnSelectionChanged(event -> {
            if (holder.getChildren().isEmpty()) {
                holder.getChildren().add(page.get());
            }
        });
    }

    private static boolean hasForm(Scenario room, Cell cell) {
        return Pieces.entranceAt(room, cell).isPresent()
                || Pieces.barrierAt(room, cell).isPresent()
                || Pieces.labelAt(room, cell).isPresent();
    }
}
