package dev.heathold.editor.view.map;

import atlantafx.base.theme.Styles;
import dev.heathold.analysis.Analysis;
import dev.heathold.editor.Workspace;
import dev.heathold.editor.map.SiegeMoment;
import dev.heathold.editor.state.Value;
import dev.heathold.editor.view.widgets.CanvasPen;
import dev.heathold.editor.view.widgets.Widgets;
import dev.heathold.files.io.SafeText;
import dev.heathold.render.Legend;
import dev.heathold.render.Markers;
import dev.heathold.render.Placement;
import dev.heathold.render.RuleKey;
import dev.heathold.scenario.Scenario;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.shape.Rectangle;

/** The key to what is on the maps. It keeps to one line until a person asks for the rest, so that painting never moves them. */
public final class MapKey {
    private static final int MARGIN = 4;

    private static final int LINE_HEIGHT = Legend.SWATCH + 2 * MARGIN;

    private MapKey() {}

    public static Node of(Workspace work) {
        FlowPane key = Widgets.named("map-key", new FlowPane(8, 0));
        Value<Optional<Scenario>> besieged = work.playback.moment.result.map(moment -> moment.map(SiegeMoment::room));
        Value.watchAll(
                () -> {
                    List<Legend.Entry> entries = new ArrayList<>(RuleKey.ofRooms(Stream.concat(
                                    Stream.of(work.edited.committed()),
                                    work.rooms.before.get().map(Analysis::scenario).stream())
                            .toList()));
                    besieged.get().ifPresent(room -> {
                        entries.addAll(room.kinds().isEmpty() ? List.of() : RuleKey.ofKinds(room));
                        entries.addAll(RuleKey.ofSiege(room));
                    });
                    entries.addAll(Legend.basics(
                            besieged.get().isEmpty(),
                            !besieged.get()
                                    .orElse(work.edited.committed())
                                    .defenders()
                                    .isEmpty()));
                    key.getChildren().setAll(entries.stream().map(MapKey::entry).toList());
                },
                work.edited.status,
                work.rooms.before,
                besieged);
        return folded(key);
    }

    private static Node folded(FlowPane key) {
        Pane window = new Pane(key);
        Rectangle clip = new Rectangle();
        clip.widthProperty().bind(window.widthProperty());
        clip.heightProperty().bind(window.heightProperty());
        window.setClip(clip);
        window.setPrefWidth(0);
        key.prefWrapLengthProperty().bind(window.widthProperty());
        ToggleButton more = Widgets.named(
                "whole-key", Widgets.rigid(Widgets.styled(new ToggleButton("Whole key"), Styles.FLAT, Styles.SMALL)));
        more.setMaxHeight(LINE_HEIGHT);
        more.setMinHeight(LINE_HEIGHT);
        more.visibleProperty().bind(key.heightProperty().greaterThan(LINE_HEIGHT + 2));
        window.prefHeightProperty()
                .bind(Bindings.when(more.selectedProperty())
                        .then(key.heightProperty())
                        .otherwise(LINE_HEIGHT));
        window.minHeightProperty().bind(window.prefHeightProperty());
        HBox.setHgrow(window, Priority.ALWAYS);
        return Widgets.styled(new HBox(window, more), "map-key");
    }

    private static Node entry(Legend.Entry entry) {
        Label label = Widgets.styled(new Label(SafeText.forLine(entry.label()), sample(entry.sample())), "note");
        label.setMaxWidth(220);
        return label;
    }

    /** Returns a small picture of what is drawn at cell (0, 0). */
    public static Node sample(Consumer<Markers> draw) {
        Canvas canvas = new Canvas(Legend.SWATCH + 2 * MARGIN, Legend.SWATCH + 2 * MARGIN);
        draw.accept(new Markers(CanvasPen.onCleared(canvas), new Placement(MARGIN, MARGIN, Legend.SWATCH)));
        return canvas;
    }
}
