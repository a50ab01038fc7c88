package dev.heathold.editor.view;

import atlantafx.base.theme.Styles;
import dev.heathold.editor.Workspace;
import dev.heathold.editor.document.Owner;
import dev.heathold.editor.view.experiments.ExperimentsPage;
import dev.heathold.editor.view.experiments.PositionsPage;
import dev.heathold.editor.view.map.WarningList;
import dev.heathold.editor.view.rules.RoomPage;
import dev.heathold.editor.view.rules.RulesPage;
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

    Sidebar(Commands commands) {
        this.commands = commands;
    }

    Node build(Workspace work) {
        add(Commands.LEVEL, RoomPage.of(work, commands));
        addWhenOpened(Commands.RULES, () -> new RulesPage(work, commands.settingSearch).build());
        add(Commands.HOLD, PositionsPage.of(work));
        add(Commands.REVIEW, ExperimentsPage.review(work, commands));
        Tab research = addWhenOpened(Commands.RESEARCH, () -> ExperimentsPage.research(work, commands));
        work.research.watch(shown -> {
            tabs.getTabs().remove(research);
            if (shown) {
                tabs.getTabs().add(research);
            }
        });
        commands.page.set(Commands.HOLD);
        commands.page.watch(page -> work.experiments.showsGhosts.set(!page.equals(Commands.HOLD)));
        tabs.addEventHandler(SweepRequest.TYPE, request -> {
            commands.showPage(Commands.RESEARCH);
            work.experiments.sweep(request.owner, request.index, request.setting);
        });

        // A click on the map opens its page. One in the ranking or the warnings is someone going through that list.
        work.toolbox.inspected.watch(inspected -> inspected
                .filter(cell ->
                        !(commands.page.get().equals(Commands.REVIEW) && ExperimentsPage.takesClicks(work.experiments))
                                && work.toolbox.hovered.get().isPresent()
                                && Keyboard.isMaps(tabs.getScene().getFocusOwner()))
                .ifPresent(cell ->
                        commands.page.set(hasForm(work.edited.room.get(), cell) ? Commands.LEVEL : Commands.HOLD)));
        work.toolbox.barriersPainted.onChange(() -> commands.page.set(Commands.LEVEL));
        work.toolbox.labelsAdded.onChange(() -> commands.showPage(Commands.LEVEL));
        work.experiments.newest.watch(card -> card.ifPresent(made -> commands.showPageOf(made.offer)));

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
    private Tab addWhenOpened(String title, Supplier<Node> page) {
        StackPane holder = new StackPane();
        Tab tab = add(title, holder);
        tab.setOnSelectionChanged(event -> {
            if (holder.getChildren().isEmpty()) {
                holder.getChildren().add(page.get());
            }
        });
        return tab;
    }

    private static boolean hasForm(Scenario room, Cell cell) {
        return Owner.isAnyAt(room, cell, Owner.ENTRANCE, Owner.BARRIER, Owner.LABEL);
    }
}
