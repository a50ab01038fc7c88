package dev.heathold.editor.view.map;

import atlantafx.base.theme.Styles;
import dev.heathold.editor.Workspace;
import dev.heathold.editor.map.LayerWords;
import dev.heathold.editor.map.MapPane;
import dev.heathold.editor.map.PaneSubject;
import dev.heathold.editor.map.PaneValues;
import dev.heathold.editor.map.Shading;
import dev.heathold.editor.state.Value;
import dev.heathold.editor.state.Viewport;
import dev.heathold.editor.view.widgets.CanvasPen;
import dev.heathold.editor.view.widgets.Drawing;
import dev.heathold.editor.view.widgets.Widgets;
import dev.heathold.render.Figures;
import dev.heathold.render.Legend;
import dev.heathold.render.Pen;
import dev.heathold.scenario.Chase;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** One pane: its pickers and its figures, its map and its legend. */
public final class PaneView {
    private static final int HEADER_HEIGHT = 39;

    private static final int LEGEND_HEIGHT = Legend.BAR_HEIGHT + 3;

    /** A narrower pane has its figures under its pickers, since they don't fit beside them. */
    private static final int WIDTH_FOR_ONE_LINE = 560;

    private static final List<String> LEGEND_TITLES = List.of("Top left", "Top right", "Bottom left");

    private final Workspace work;
    private final MapPane pane;
    private final int number;

    private PaneView(Workspace work, int slot) {
        this.work = work;
        pane = work.panes.all.get(slot);
        number = slot + 1;
    }

    /** Returns the panes, all of one size. */
    public static Node all(Workspace work, Value<Boolean> spaceHeld) {
        Value<Boolean> narrow = new Value<>(false);
        List<VBox> views = IntStream.range(0, work.panes.all.size())
                .mapToObj(slot -> new PaneView(work, slot).build(spaceHeld, narrow))
                .toList();
        List<Node> legends = IntStream.range(0, views.size())
                .mapToObj(slot -> new PaneView(work, slot).legend())
                .toList();
        GridPane grid = Widgets.styled(new GridPane(), "panes");
        grid.setMinSize(0, 0);
        Value<List<Integer>> shape = new Value<>(List.of(1, 1));
        Runnable fit = () -> {
            int count = work.panes.count.get();
            int columns = Viewport.columnsFor(
                    count,
                    work.edited.room.get().grid().bounds(),
                    grid.getWidth(),
                    grid.getHeight(),
                    HEADER_HEIGHT,
                    LEGEND_HEIGHT);
            shape.set(List.of(count, columns));
            narrow.set(grid.getWidth() / columns < WIDTH_FOR_ONE_LINE);
        };
        Value.watchAll(fit, work.panes.count, work.edited.status);
        grid.layoutBoundsProperty().addListener(resized -> Platform.runLater(fit));
        shape.watch(wanted -> {
            grid.getChildren().clear();
            int count = wanted.get(0);
            int columns = wanted.get(1);
            List<VBox> places = new ArrayList<>(views.subList(0, count));
            if (count % columns != 0) {
                places.add(placeFor(new VBox()));
            }
            for (int index = 0; index < count; index++) {
                views.get(index).getChildren().remove(legends.get(index));
                if (places.size() > count) {
                    places.get(count)
                            .getChildren()
                            .add(Widgets.styled(new VBox(Widgets.note(LEGEND_TITLES.get(index))), "pane-header"));
                }
                places.get(places.size() > count ? count : index).getChildren().add(legends.get(index));
            }
            for (int index = 0; index < places.size(); index++) {
                grid.add(places.get(index), index % columns, index / columns);
            }
        });
        VBox.setVgrow(grid, Priority.ALWAYS);
        return grid;
    }

    private VBox build(Value<Boolean> spaceHeld, Value<Boolean> narrow) {
        Node heading = header(narrow);
        // A lesson's card says what its one map shows.
        Value.watchAll(
                () -> Widgets.showIf(heading, work.classroom.lesson.get().isEmpty() || work.panes.count.get() > 1),
                work.classroom.lesson,
                work.panes.count);
        return placeFor(new VBox(heading, map(spaceHeld)));
    }

    private static VBox placeFor(VBox content) {
        VBox view = Widgets.styled(Widgets.stretched(content), "map-pane");
        GridPane.setHgrow(view, Priority.ALWAYS);
        GridPane.setVgrow(view, Priority.ALWAYS);
        view.setMinSize(0, 0);
        view.setPrefSize(0, 0);
        return view;
    }

    private Node header(Value<Boolean> narrow) {
        MenuButton layer = Widgets.named("layer-" + number, LayerPicker.of(work, pane));
        ComboBox<PaneSubject> subject =
                Widgets.named("subject-" + number, Widgets.picker(List.of(), work.panes::nameOf, pane.subject));
        Value<List<PaneSubject>> subjects =
                Value.derived(() -> work.panes.subjectsOf(pane), work.rooms.before, work.playback.moment.result);
        subjects.watch(offered -> {
            subject.getItems().setAll(offered);
            subject.setValue(pane.subject.get());
            Widgets.showIf(subject, offered.size() > 1);
        });
        pane.subject.watch(
                shown -> Widgets.showIf(layer, shown != PaneSubject.DIFFERENCE && shown != PaneSubject.SIEGE));

        layer.setMinWidth(60);
        subject.setMinWidth(Region.USE_PREF_SIZE);
        pane.subject.watch(
                shown -> subject.setPrefWidth(shown == PaneSubject.NOW ? 72 : shown == PaneSubject.BEFORE ? 88 : 130));
        subject.setAccessibleText("What pane " + number + " shows");
        HBox pickers = Widgets.styled(Widgets.row(layer, subject), "pane-header");
        HBox ownLine = Widgets.styled(new HBox(), "pane-figures");

        Node figures = figures();
        narrow.watch(isNarrow -> {
            (isNarrow ? ownLine : pickers).getChildren().add(figures);
            Widgets.showIf(ownLine, isNarrow);
        });
        return new VBox(pickers, ownLine);
    }

    private Node map(Value<Boolean> spaceHeld) {
        Drawing ground = new Drawing(
                new PaneCells(work, pane)::draw,
                work.viewport.placement,
                work.rooms.now,
                work.rooms.before,
                pane.subject,
                pane.shading.result,
                work.preferences.gridLines,
                work.link.art,
                work.link.showsArt,
                work.panes.plain,
                work.panes.numbers);
        Overlay overlay = new Overlay(work, pane);
        StackPane map = Widgets.named(
                "map-" + number,
                Widgets.styled(
                        new StackPane(
                                ground, overlay.pieces(), new ToolMarks(work).drawing(), staleBadge(), measureButton()),
                        "map"));
        map.setMinSize(0, 0);
        map.setFocusTraversable(number == 1);
        work.toolbox.hovered.watch(cell -> map.setAccessibleText("Map " + number
                + cell.map(at -> ", cell " + at)
                        .orElse(". The arrow keys move the cell cursor, and Enter uses the tool.")));
        VBox.setVgrow(map, Priority.ALWAYS);
        MapInput.attach(work, map, spaceHeld);
        if (number == 1) {
            map.layoutBoundsProperty()
                    .addListener((property, old, bounds) ->
                            Platform.runLater(() -> work.viewport.resize(map.getWidth(), map.getHeight())));
        }
        return map;
    }

    private Node staleBadge() {
        Label badge = Widgets.styled(new Label("Updating…"), "badge");
        badge.setMouseTransparent(true);
        StackPane.setAlignment(badge, Pos.TOP_RIGHT);
        StackPane.setMargin(badge, new Insets(6));
        Widgets.whenNoticeably(pane.values.stale, badge::setVisible);
        return badge;
    }

    private Node measureButton() {
        Button measure = Widgets.styled(Widgets.button("", () -> work.experiments.run("heat")), Styles.ACCENT);
        StackPane.setAlignment(measure, Pos.TOP_CENTER);
        StackPane.setMargin(measure, new Insets(8));
        Value.watchAll(
                () -> {
                    measure.setText(
                            work.rooms.survival.get().isEmpty() ? "Measure survival" : "Out of date: measure again");
                    measure.setVisible(work.panes.needsMeasuring(pane)
                            && work.longJobs.running.get().isEmpty());
                },
                pane.layer,
                pane.subject,
                pane.values.result,
                work.rooms.survival,
                work.longJobs.running);
        return measure;
    }

    private Node figures() {
        Label caption = Widgets.named(
                "caption-" + number,
                Widgets.styled(Widgets.explained(Widgets.stretched(Widgets.label("")), ""), "note"));
        caption.getTooltip().textProperty().bind(caption.textProperty());
        caption.setPrefWidth(0);
        Widgets.dimWhile(pane.values.stale, caption);
        Value.watchAll(
                () -> caption.setVisible(!work.panes.plain.get() || pane.subject.get() == PaneSubject.SIEGE),
                work.panes.plain,
                pane.subject);
        Label hovered = Widgets.named("value-" + number, Widgets.styled(Widgets.rigid(new Label()), Styles.TEXT_BOLD));
        Value.watchAll(
                () -> {
                    Optional<PaneValues> values = pane.shading.result.get().map(Shading::values);
                    caption.setText(values.map(PaneValues::caption).orElse(""));
                    hovered.setText(
                            values.flatMap(shown -> work.toolbox.hovered.get().map(shown.field()::get))
                                    .filter(Double::isFinite)
                                    .map(Figures::brief)
                                    .orElse(""));
                },
                pane.shading.result,
                work.toolbox.hovered);
        return Widgets.stretched(Widgets.row(caption, hovered));
    }

    private void drawLegend(CanvasPen pen, Shading shading) {
        double width = pen.graphics().getCanvas().getWidth() - 16;
        int ink = work.preferences.dark.get() ? 0xFFAEB7C2 : 0xFF4B5261;
        Legend.bar(pen, shading.scale(), 8, 2, width, ink);
        String reading = reading();
        if (pen.widthOf(shading.scale().unit() + reading, 11, true) + 8 < width) {
            pen.text(reading, 8 + width, 8, 11, true, Pen.Align.RIGHT, ink);
        }
    }

    /** Says which end of the colours is the good one. */
    private String reading() {
        Scenario room = work.edited.committed();
        return switch (pane.subject.get()) {
            case NOW, BEFORE -> LayerWords.of(pane.layer.get(), room).reading();
            case SIEGE -> room.get(Settings.CHASE) == Chase.HEAT ? "zombies climb to bright" : "bright is deadly";
            case DIFFERENCE -> "orange is more, blue is less";
        };
    }

    private Node legend() {
        Drawing legend = new Drawing(
                pen -> pane.shading.result.get().ifPresent(shading -> drawLegend(pen, shading)),
                pane.shading.result,
                work.preferences.dark);
        work.panes.plain.watch(plain -> legend.setVisible(!plain));
        legend.setMinHeight(LEGEND_HEIGHT);
        legend.setOnMouseClicked(event -> work.panes.logHeat.set(!work.panes.logHeat.get()));
        Tooltip.install(legend, new Tooltip("Click to switch heat between a log and a linear scale."));
        return legend;
    }
}
