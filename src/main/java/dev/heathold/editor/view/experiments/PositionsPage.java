package dev.heathold.editor.view.experiments;

import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Styles;
import dev.heathold.analysis.rank.HoldList;
import dev.heathold.analysis.rank.RankExperiment;
import dev.heathold.editor.Workspace;
import dev.heathold.editor.experiments.Positions;
import dev.heathold.editor.state.Value;
import dev.heathold.editor.view.Menus;
import dev.heathold.editor.view.map.WhyPage;
import dev.heathold.editor.view.widgets.Command;
import dev.heathold.editor.view.widgets.Widgets;
import dev.heathold.grid.Cell;
import dev.heathold.render.Figures;
import dev.heathold.report.Words;
import dev.heathold.tactics.Team;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Spinner;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Where to hold: the ranked positions, over the reasons for the one that is chosen. */
public final class PositionsPage {
    private static final int ROW_HEIGHT = 26;

    /** While a cell is explained the list has only so many rows, so that both are in sight. */
    private static final int FEW_ROWS = 4;

    private PositionsPage() {}

    public static Node of(Workspace work) {
        Positions positions = work.positions;
        Node size = teamSize(work, "hold-size");
        Button place = Widgets.named(
                "place-team",
                Widgets.explained(
                        Widgets.button("Put the team there", positions::placeTeam),
                        "Makes the chosen row the room's own team."));
        positions.forTeam.watch(forTeam -> List.of(size, place).forEach(control -> Widgets.showIf(control, forTeam)));
        Label status = Widgets.named("ranking-status", Widgets.note(""));
        Value.watchAll(
                () -> {
                    status.setText(positions.status());
                    place.setDisable(positions.chosen().isEmpty());
                },
                positions.shown,
                positions.confirmed.result);
        MenuButton export =
                Widgets.named("export-positions", Widgets.menu("Export", Menus.formatsOf(work, work.exports::ranking)));
        Node who = Widgets.pills(
                "hold",
                List.of(
                        Command.choosing("One defender", positions.forTeam, false),
                        Command.choosing("A team", positions.forTeam, true)));
        Node why = WhyPage.of(work);
        VBox.setVgrow(why, Priority.ALWAYS);
        return new VBox(
                Widgets.styled(
                        new VBox(Widgets.row(who, size, new Spacer(), export), table(work), place, status), "page"),
                why);
    }

    /** Returns a box for the size of the one team that every page is for. */
    static Node teamSize(Workspace work, String id) {
        Spinner<Integer> size = Widgets.counter(1, Team.MAX_SIZE, work.rooms.team.size);
        size.setPrefWidth(68);
        return Widgets.spoken(
                id,
                "The team's size",
                Widgets.explained(
                        size,
                        "The team that every page is for. One of another size than the room's own stands on its best place."));
    }

    private static TableView<HoldList.Row> table(Workspace work) {
        Positions positions = work.positions;
        TableView<HoldList.Row> table =
                Widgets.named("ranking", Widgets.styled(new TableView<HoldList.Row>(), Styles.DENSE));
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        table.setAccessibleText("Ranked positions");
        table.setMinHeight((FEW_ROWS + 1) * ROW_HEIGHT);
        Widgets.dimWhile(positions.scored.stale, table);
        table.setPlaceholder(Widgets.note("Nothing to rank yet.\nPress 5 and paint an entrance."));
        TableColumn<HoldList.Row, String> zone = Widgets.column(
                "Zone",
                140,
                row -> positions.shown.get().stream()
                        .flatMap(lists -> lists.zones().stream())
                        .skip(row.position().rank() - 1L)
                        .findFirst()
                        .orElse(""));
        TableColumn<HoldList.Row, String> score =
                Widgets.column("Score", 60, row -> Figures.fixed(row.position().score(), 3));
        TableColumn<HoldList.Row, String> danger =
                Widgets.column("Danger", 66, row -> Figures.brief(row.position().danger()));
        table.getColumns()
                .addAll(List.of(
                        Widgets.column(
                                "#", 34, row -> Integer.toString(row.position().rank())),
                        Widgets.column("Cell", 78, row -> row.position().cell().toString()),
                        zone,
                        Widgets.column(
                                "Waves held",
                                96,
                                row -> row.held()
                                        .map(held ->
                                                Words.figure(held.waves(), 1).replace("at least", "≥"))
                                        .orElse("…")),
                        score,
                        danger));
        Value<Boolean> following = new Value<>(false);
        Value.watchAll(
                () -> {
                    following.set(true);
                    List<HoldList.Row> rows = positions
                            .shown
                            .get()
                            .map(lists -> List.copyOf(lists.now().rows()))
                            .orElse(List.of());
                    if (!rows.equals(table.getItems())) {
                        table.getItems().setAll(rows);
                    }
                    zone.setVisible(positions.forTeam.get());
                    score.setVisible(!positions.forTeam.get());
                    // A figure that no map shows would contradict the one that does.
                    danger.setVisible(!positions.forTeam.get() && work.panes.showsScoringModel());
                    Optional<Cell> inspected = work.toolbox.inspected.get();
                    table.setPrefHeight(
                            (Math.min(rows.size(), inspected.isPresent() ? FEW_ROWS : RankExperiment.USUAL_TOP) + 1)
                                            * ROW_HEIGHT
                                    + 12);
                    positions
                            .chosen()
                            .filter(row ->
                                    inspected.filter(row.team()::contains).isPresent())
                            .ifPresentOrElse(
                                    row -> {
                                        table.getSelectionModel().select(row);
                                        table.scrollTo(
                                                Math.max(0, row.position().rank() - FEW_ROWS / 2));
                                    },
                                    table.getSelectionModel()::clearSelection);
                    following.set(false);
                },
                positions.shown,
                work.toolbox.inspected,
                work.panes.count,
                work.panes.all.get(0).layer,
                work.panes.all.get(1).layer,
                work.panes.all.get(2).layer);
        table.getSelectionModel().selectedItemProperty().addListener((property, old, row) -> {
            if (row != null && !following.get()) {
                Platform.runLater(() -> work.goTo(row.position().cell()));
            }
        });
        return table;
    }
}
