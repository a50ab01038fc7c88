package dev.heathold.editor.view.map;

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
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** The key to what is on the maps. It is one line whatever it holds, so that painting something new never moves them. */
public final class MapKey {
    private static final int MARGIN = 4;

    /** With more entries than this, the line has no room for those that every map has. */
    private static final int MAX_BESIDE_BASICS = 4;

    private MapKey() {}

    public static Node of(Workspace work) {
        HBox key = Widgets.named("map-key", Widgets.styled(Widgets.row(), "map-key"));
        key.setMinWidth(0);
        Value<Optional<Scenario>> besieged = Value.empty();
        work.playback.moment.result.watch(moment -> besieged.set(moment.map(SiegeMoment::room)));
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
                    if (entries.size() <= MAX_BESIDE_BASICS) {
                        entries.addAll(
                                0,
                                Legend.basics(
                                        !work.edited.committed().defenders().isEmpty()));
                    }
                    key.getChildren().setAll(entries.stream().map(MapKey::entry).toList());
                },
                work.edited.status,
                work.rooms.before,
                besieged);
        return key;
    }

    private static Node entry(Legend.Entry entry) {
        Label label = Widgets.styled(new Label(SafeText.forLine(entry.label()), sample(entry.sample())), "note");
        label.setMaxWidth(220);
        label.setMinWidth(0);
        return Widgets.explained(label, entry.label());
    }

    /** Returns a small picture of what is drawn at cell (0, 0). */
    public static Node sample(Consumer<Markers> draw) {
        Canvas canvas = new Canvas(Legend.SWATCH + 2 * MARGIN, Legend.SWATCH + 2 * MARGIN);
        draw.accept(new Markers(CanvasPen.onCleared(canvas), new Placement(MARGIN, MARGIN, Legend.SWATCH)));
        return canvas;
    }
}
