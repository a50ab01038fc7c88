package dev.heathold.editor.view;

import atlantafx.base.theme.Styles;
import dev.heathold.editor.model.WaveChart;
import dev.heathold.editor.model.Workspace;
import dev.heathold.editor.state.Value;
import dev.heathold.format.SafeText;
import dev.heathold.grid.Cell;
import dev.heathold.render.Colours;
import dev.heathold.render.Pen;
import dev.heathold.render.ZombieLook;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** A bar for each wave, stacked by kind, over the figures of the wave that was last pointed at. */
final class WaveChartView {
    private static final int HEIGHT = 96;
    private static final int LEFT = 34;
    private static final int TOP = 6;
    private static final int FOOT = 16;
    private static final int LINE = 24;
    private static final int MAX_LINES = 4;

    private final Workspace work;
    private final Value<WaveChart> chart = new Value<>(new WaveChart(List.of()));
    private final Value<Integer> pointedAt = new Value<>(0);

    private WaveChartView(Workspace work) {
        this.work = work;
        work.edited.room.watch(room -> chart.set(WaveChart.of(room)));
    }

    static Node of(Workspace work) {
        return new WaveChartView(work).build();
    }

    static Node sample(ZombieLook look) {
        return MapKey.sample(markers -> look.draw(markers, new Cell(0, 0), 1));
    }

    private Node build() {
        Drawing bars = Widgets.named("wave-chart", new Drawing(this::draw, chart, pointedAt, work.preferences.dark));
        bars.setMinHeight(HEIGHT);
        bars.setOnMouseMoved(event ->
                pointedAt.set(Math.max(0, (int) ((event.getX() - LEFT) / pitch(bars.getWidth())))));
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

    private double pitch(double width) {
        return Math.min(36, (width - LEFT) / chart.get().waves().size());
    }

    private void draw(CanvasPen pen) {
        int ink = work.preferences.dark.get() ? 0xFFAEB7C2 : 0xFF4B5261;
        double pitch = pitch(pen.graphics().getCanvas().getWidth());
        double base = HEIGHT - FOOT;
        long most = Math.max(1, chart.get().most());
        List<List<WaveChart.Part>> waves = chart.get().waves();
        pen.fillRect(LEFT + wave() * pitch, 0, pitch, HEIGHT, Colours.withOpacity(ink, 0.22));
        pen.fillRect(LEFT, TOP, waves.size() * pitch, 1, Colours.withOpacity(ink, 0.3));
        pen.text(
                most < 10_000 ? Long.toString(most) : most / 1000 + "k",
                LEFT - 4,
                TOP,
                10,
                false,
                Pen.Align.RIGHT,
                ink);
        pen.text("0", LEFT - 4, base, 10, false, Pen.Align.RIGHT, ink);
        for (int wave = 0; wave < waves.size(); wave++) {
            double left = Math.rint(LEFT + wave * pitch + 1);
            double bottom = base;
            for (WaveChart.Part part : waves.get(wave)) {
                // A lone brute on top of a mob must still show.
                double height = Math.max(4, Math.rint((base - TOP) * part.count() / most));
                pen.fillRect(left, bottom - height, Math.floor(pitch - 2), height + 1, Colours.INK);
                pen.fillRect(
                        left + 1,
                        bottom - height + 1,
                        Math.floor(pitch - 4),
                        height - 1,
                        part.look().colour());
                bottom -= height;
            }
            if (waves.size() <= 12 || wave == 0 || wave % 5 == 4) {
                pen.text(
                        Integer.toString(wave + 1),
                        LEFT + (wave + 0.5) * pitch,
                        base + 9,
                        10,
                        false,
                        Pen.Align.CENTRE,
                        ink);
            }
        }
    }
}
