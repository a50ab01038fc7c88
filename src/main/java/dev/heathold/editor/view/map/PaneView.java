package dev.heathold.editor.view.map;

import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Styles;
import dev.heathold.editor.Workspace;
import dev.heathold.editor.map.LayerWords;
import dev.heathold.editor.map.MapPane;
import dev.heathold.editor.map.PaneSubject;
import dev.heathold.editor.map.PaneValues;
import dev.heathold.editor.map.Shading;
import dev.heathold.editor.state.Value;
import dev.heathold.editor.view.widgets.CanvasPen;
import dev.heathold.editor.view.widgets.Drawing;
import dev.heathold.editor.view.widgets.Widgets;
import dev.heathold.render.Figures;
import dev.heathold.render.Legend;
import dev.heathold.render.Pen;
import dev.heathold.scenario.Chase;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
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
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** One pane: its pickers, its map, its figures and its legend. */
public final class PaneView {
    private final Workspace work;
    private final MapPane pane;
    private final int number;

    private PaneView(Workspace work, int place) {
        this.work = work;
        pane = work.panes.all.get(place);
        number = place + 1;
    }

    /** Returns the panes side by side, all of one width. */
    public static Node all(Workspace work, Value<Boolean> spaceHeld) {
        List<VBox> views = IntStream.range(0, work.panes.all.size())
                .mapToObj(place -> new PaneView(work, place).build(spaceHeld))
                .toList();
        HBox row = Widgets.styled(new HBox(), "panes");
        work.panes.count.watch(count -> row.getChildren().setAll(views.subList(0, count)));
        VBox.setVgrow(row, Priority.ALWAYS);
        return row;
    }

    private VBox build(Value<Boolean> spaceHeld) {
        VBox heading = new VBox(header(), meaning());
        // A lesson's card says what its one map shows.
        Value.watchAll(
                () -> Widgets.showIf(heading, work.classroom.lesson.get().isEmpty() || work.panes.count.get() > 1),
                work.classroom.lesson,
                work.panes.count);
        VBox view =
                Widgets.styled(Widgets.stretched(new VBox(heading, map(spaceHeld), figures(), legend())), "map-pane");
        view.setMinWidth(0);
        view.setPrefWidth(0);
        return view;
    }

    private Node header() {
        MenuButton layer = Widgets.named("layer-" + number, Widgets.stretched(LayerPicker.of(work, pane)));
        ComboBox<PaneSubject> subject = Widgets.named(
                "subject-" + number, Widgets.stretched(Widgets.picker(List.of(), PaneSubject::label, pane.subject)));
        Value<List<PaneSubject>> subjects = new Value<>(List.of());
        Value.watchAll(() -> subjects.set(work.panes.subjectsOf(pane)), work.rooms.before, work.playback.moment.result);
        subjects.watch(offered -> {
            subject.getItems().setAll(offered);
            subject.setValue(pane.subject.get());
            Widgets.showIf(subject, offered.size() > 1);
        });
        pane.subject.watch(
                shown -> Widgets.showIf(layer, shown != PaneSubject.DIFFERENCE && shown != PaneSubject.SIEGE));

        layer.setPrefWidth(100);
        pane.subject.watch(
                shown -> subject.setPrefWidth(shown == PaneSubject.NOW ? 72 : shown == PaneSubject.BEFORE ? 88 : 130));
        subject.setAccessibleText("What pane " + number + " shows");
        layer.visibleProperty()
                .addListener(shown -> HBox.setHgrow(subject, layer.isVisible() ? Priority.NEVER : Priority.ALWAYS));
        HBox.setHgrow(subject, Priority.NEVER);
        return Widgets.styled(Widgets.row(layer, subject), "pane-header");
    }

    private Node meaning() {
        Label meaning = Widgets.styled(new Label(), "note", "meaning");
        meaning.setWrapText(true);
        Widgets.explained(meaning, "").getTooltip().textProperty().bind(meaning.textProperty());
        Value.watchAll(
                () -> meaning.setText(
                        work.panes.plain.get()
                                ? "The plain view: the floor plan alone. G brings the colours back."
                                : switch (pane.subject.get()) {
                                    case NOW, BEFORE -> pane.layer.get().meaning();
                                    case SIEGE ->
                                        "Under the zombies is the scent while they hunt by it, and else the danger that they spread.";
                                    case CHANGE ->
                                        "Orange where it has risen since the room was pinned, blue where it has fallen.";
                                    case DIFFERENCE ->
                                        "Orange where the first pane is higher, blue where the second is.";
                                }),
                pane.layer,
                pane.subject,
                work.panes.plain);
        return meaning;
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
        Label caption = Widgets.named("caption-" + number, Widgets.label(""));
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
        return Widgets.styled(Widgets.row(caption, new Spacer(), hovered), "figures");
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
            case CHANGE, DIFFERENCE -> "dark is the same";
        };
    }

    private Node legend() {
        Drawing legend = new Drawing(
                pen -> pane.shading.result.get().ifPresent(shading -> drawLegend(pen, shading)),
                pane.shading.result,
                work.preferences.dark);
        work.panes.plain.watch(plain -> legend.setVisible(!plain));
        legend.setMinHeight(Legend.BAR_HEIGHT + 6);
        legend.setOnMouseClicked(event -> work.panes.logHeat.set(!work.panes.logHeat.get()));
        Tooltip.install(legend, new Tooltip("Click to switch heat between a log and a linear scale."));
        return legend;
    }
}
