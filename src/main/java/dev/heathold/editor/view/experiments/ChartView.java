package dev.heathold.editor.view.experiments;

import atlantafx.base.theme.Styles;
import dev.heathold.editor.Workspace;
import dev.heathold.editor.experiments.Card;
import dev.heathold.editor.view.widgets.CanvasPen;
import dev.heathold.editor.view.widgets.Drawing;
import dev.heathold.editor.view.widgets.Widgets;
import dev.heathold.render.Plot;
import dev.heathold.report.Result;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;

/** A result's chart. Where sieges lie behind its points, a click plays one; so do the arrow keys and Enter. */
final class ChartView {
    private static final int HEIGHT = 220;
    private static final double REACH = 40;

    private final Workspace work;
    private final Card card;
    private List<Plot.Spot> spots = List.of();

    ChartView(Workspace work, Card card) {
        this.work = work;
        this.card = card;
    }

    Node build(Plot plot) {
        List<Result.Point> points = card.result.points;
        Drawing chart = Widgets.named(
                card.offer.name() + "-chart",
                new Drawing(
                        pen -> {
                            spots = pen.plot(plot, work.preferences.dark.get());
                            spots.stream()
                                    .limit(points.size())
                                    .skip(card.picked.get())
                                    .limit(1)
                                    .forEach(spot -> pen.outlineRect(
                                            Math.rint(spot.x() - spot.width() / 2),
                                            Math.rint(spot.y() - spot.height() / 2),
                                            Math.rint(spot.width()),
                                            Math.rint(spot.height()),
                                            2,
                                            CanvasPen.inkOf(work.preferences.dark.get())));
                        },
                        card.picked,
                        work.preferences.dark));
        chart.setMinHeight(plot.height(HEIGHT));
        if (points.isEmpty()) {
            return chart;
        }

        Widgets.styled(chart, "link", "point-chart").setFocusTraversable(true);
        chart.setOnMouseClicked(event -> pickAt(event.getX(), event.getY()));
        chart.setOnKeyPressed(this::press);
        Label point =
                Widgets.named(card.offer.name() + "-point", Widgets.styled(Widgets.paragraph(""), Styles.TEXT_BOLD));
        card.picked.watch(index -> {
            point.setText(points.get(index).label());
            chart.setAccessibleText("The chart. " + point.getText() + ". Arrow keys pick a point, and Enter plays it.");
        });
        return new VBox(
                5,
                chart,
                point,
                Widgets.row(
                        Widgets.named(
                                card.offer.name() + "-play",
                                Widgets.button("Play its siege", () -> work.experiments.playPicked(card))),
                        Widgets.named(card.offer.name() + "-use", Widgets.button("Use this value", card::usePicked))));
    }

    private void pickAt(double x, double y) {
        IntToDoubleFunction away =
                index -> Math.hypot(spots.get(index).x() - x, spots.get(index).y() - y);
        IntStream.range(0, spots.size())
                .boxed()
                .min(Comparator.comparingDouble(away::applyAsDouble))
                .filter(index -> away.applyAsDouble(index)
                        <= Math.max(
                                REACH,
                                Math.max(
                                        spots.get(index).width(),
                                        spots.get(index).height())))
                .ifPresent(index -> {
                    card.picked.set(index);
                    work.experiments.playPicked(card);
                });
    }

    private void press(KeyEvent event) {
        switch (event.getCode()) {
            case LEFT, UP -> card.picked.set(Math.max(0, card.picked.get() - 1));
            case RIGHT, DOWN -> card.picked.set(Math.min(card.result.points.size() - 1, card.picked.get() + 1));
            case ENTER, SPACE -> work.experiments.playPicked(card);
            default -> {
                return;
            }
        }
        event.consume();
    }
}
