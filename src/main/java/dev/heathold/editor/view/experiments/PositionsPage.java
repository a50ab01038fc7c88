package dev.heathold.editor.view.experiments;

import atlantafx.base.theme.Styles;
import dev.heathold.analysis.Layer;
import dev.heathold.editor.Workspace;
import dev.heathold.editor.map.LiveResults;
import dev.heathold.editor.state.Value;
import dev.heathold.editor.view.Menus;
import dev.heathold.editor.view.widgets.NamePicker;
import dev.heathold.editor.view.widgets.Widgets;
import dev.heathold.render.Figures;
import dev.heathold.report.Format;
import dev.heathold.scenario.Settings;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The ranked positions. Selecting one shows it on the maps. */
public final class PositionsPage {
    private PositionsPage() {}

    public static Node of(Workspace work) {
        Label about = Widgets.note("");
        work.edited.room.watch(room -> about.setText(room.description()));
        about.managedProperty().bind(about.textProperty().isNotEmpty());
        TableView<LiveResults.Ranked> table = table(work);
        VBox.setVgrow(table, Priority.ALWAYS);
        HBox exports = Widgets.row(Widgets.rigid(new Label("Export as")));
        for (Format format : List.of(Format.CSV, Format.JSON, Format.PNG)) {
            exports.getChildren()
                    .add(Widgets.named(
                            "export-" + format.key(),
                            Widgets.stretched(Widgets.button(
                                    Menus.nameOf(format), () -> work.exports.export(work.exports.ranking(), format)))));
        }
        Node options = Widgets.row(
                Widgets.rigid(new Label("Top")),
                Widgets.counter(1, 99, work.results.top),
                Widgets.rigid(new Label("with danger by")),
                model(work));
        CheckBox distinct = Widgets.named(
                "distinct",
                Widgets.explained(
                        new CheckBox("Each place once"),
                        "Lists only the best cell of each hill of the score, so that ten positions aren't one corner."));
        distinct.setOnAction(event -> work.results.distinct.set(distinct.isSelected()));
        return Widgets.styled(new VBox(about, options, distinct, table, WeightsNote.of(work), exports), "page");
    }

    private static Node model(Workspace work) {
        NamePicker picker = new NamePicker(
                choice -> work.rooms.scoreBy(work.rooms.now.get().models().get(choice)));
        work.rooms.now.watch(analysis -> {
            List<String> keys = analysis.models().stream().map(Layer::key).toList();
            picker.show(keys, keys.indexOf(analysis.scoringModel()));
        });
        return Widgets.named(
                "ranking-model", Widgets.explained(Widgets.stretched(picker.node()), Settings.SCORING_MODEL.meaning()));
    }

    private static TableView<LiveResults.Ranked> table(Workspace work) {
        TableView<LiveResults.Ranked> table =
                Widgets.named("ranking", Widgets.styled(new TableView<LiveResults.Ranked>(), Styles.DENSE));
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        table.setMinHeight(80);
        table.setAccessibleText("Ranked positions");
        Widgets.dimWhile(work.results.ranks.stale, table);
        table.setPlaceholder(Widgets.note("Nothing to rank yet.\nPress 5 and paint an entrance."));
        TableColumn<LiveResults.Ranked, String> danger =
                Widgets.column("Danger", 70, row -> Figures.fixed(row.position().danger(), 3));
        TableColumn<LiveResults.Ranked, String> change = Widgets.column(
                "Gain",
                72,
                row -> Double.isNaN(row.scoreBefore())
                        ? "new"
                        : Figures.signed(row.position().score() - row.scoreBefore(), 3));
        TableColumn<LiveResults.Ranked, String> before = Widgets.column(
                "Before",
                84,
                row -> work.results
                        .ranks
                        .result
                        .get()
                        .flatMap(ranks -> ranks.before().stream()
                                .skip(row.position().rank() - 1L)
                                .findFirst())
                        .map(old -> old.cell().toString())
                        .orElse(""));
        table.getColumns()
                .addAll(List.of(
                        Widgets.column(
                                "#", 34, row -> Integer.toString(row.position().rank())),
                        Widgets.column("Cell", 84, row -> row.position().cell().toString()),
                        Widgets.column(
                                "Score", 60, row -> Figures.fixed(row.position().score(), 3)),
                        danger,
                        change,
                        before));
        work.rooms.before.watch(pinned -> {
            danger.setVisible(pinned.isEmpty());
            change.setVisible(pinned.isPresent());
            before.setVisible(pinned.isPresent());
        });

        Value<Boolean> following = new Value<>(false);
        Value.watchAll(
                () -> {
                    following.set(true);
                    List<LiveResults.Ranked> rows = work.results
                            .ranks
                            .result
                            .get()
                            .map(LiveResults.Ranks::now)
                            .orElse(List.of());
                    if (!rows.equals(table.getItems())) {
                        table.getItems().setAll(rows);
                    }
                    rows.stream()
                            .filter(row -> work.toolbox
                                    .inspected
                                    .get()
                                    .equals(Optional.of(row.position().cell())))
                            .findFirst()
                            .ifPresentOrElse(
                                    table.getSelectionModel()::select, table.getSelectionModel()::clearSelection);
                    following.set(false);
                },
                work.results.ranks.result,
                work.toolbox.inspected);
        table.getSelectionModel().selectedItemProperty().addListener((property, old, row) -> {
            if (row != null && !following.get()) {
                Platform.runLater(() -> work.goTo(row.position().cell()));
            }
        });
        return table;
    }
}
