package dev.heathold.editor.view.rules;

import atlantafx.base.theme.Styles;
import dev.heathold.editor.Workspace;
import dev.heathold.editor.rules.WaveChart;
import dev.heathold.editor.state.Value;
import dev.heathold.editor.view.map.MapKey;
import dev.heathold.editor.view.widgets.Drawing;
import dev.heathold.editor.view.widgets.Widgets;
import dev.heathold.files.io.SafeText;
import dev.heathold.grid.Cell;
import dev.heathold.render.Plot;
import dev.heathold.render.ZombieLook;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** A bar for each wave, stacked by kind, over the figures of the wave that was last pointed at. */
final class WaveChartView {
    private static final int HEIGHT = 110;
    private static final int LINE = 24;
    private static final int MAX_LINES = 4;

    private final Workspace work;
    private final Value<WaveChart> chart;
    private final Value<Integer> pointedAt = new Value<>(0);
    private List<Plot.Spot> spots = List.of();

    WaveChartView(Workspace work) {
        this.work = work;
        chart = work.edited.room.map(WaveChart::of);
    }

    static Node sample(ZombieLook look) {
        return MapKey.sample(markers -> look.draw(markers, new Cell(0, 0), 1));
    }

    Node build() {
        Drawing bars = Widgets.named(
                "wave-chart",
                new Drawing(
                        pen -> spots = pen.plot(chart.get().plot(wave()), work.preferences.dark.get()),
                        chart,
                        pointedAt,
                        work.preferences.dark));
        bars.setMinHeight(HEIGHT);
        bars.setOnMouseMoved(event -> pointedAt.set((int) spots.stream()
                .limit(chart.get().waves().size())
                .filter(spot -> spot.x() + spot.width() / 2 < event.getX())
                .count()));
        FlowPane figures = Widgets.named("wave-figures", new FlowPane(8, 0));
        // Room for the fullest wave, so that the tables under it stay put as the pointer moves.
        chart.watch(shown -> figures.setMinHeight(LINE
                * Math.min(
                        MAX_LINES,
                        shown.waves().stream().mapToInt(List::size).max().orElse(1))));
        Value.watchAll(
                () -> {
                    List<WaveChart.Part> parts = chart.get().waves().get(wave());
                    figures.getChildren()
                            .setAll(Widgets.styled(
                                    new Label("Wave " + (wave() + 1) + (parts.isEmpty() ? " is empty" : "")),
                                    Styles.TEXT_BOLD));
                    parts.forEach(part -> figures.getChildren()
                            .add(Widgets.styled(
                                    new Label(
                                            SafeText.forLine(
                                                    part.count() + " × " + part.kind() + ", health " + part.health()),
                                            sample(part.look())),
                                    "note")));
                },
                chart,
                pointedAt);
        return new VBox(2, Widgets.heading("What each wave brings"), bars, figures);
    }

    private int wave() {
        return Math.min(pointedAt.get(), chart.get().waves().size() - 1);
    }
}
