package dev.heathold.render;

import dev.heathold.game.Spot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A figure against two keys' values.
 *
 * @param values row by row, from the first of {@code down}'s labels
 */
public record HeatGrid(KeyAxis down, KeyAxis across, String figure, List<Double> values) implements PointChart {
    private static final int MAX_LABEL = 10;
    private static final double LINE_HEIGHT = 14;

    @Override
    public List<Spot> draw(Pen pen, ChartAxis.Plot box, int ink) {
        double left = down.labelWidth(MAX_LABEL) + 8;
        ChartAxis.Plot plot = new ChartAxis.Plot(
                box.left() + left, box.top() + 20, box.width() - left - 4, box.height() - 60 - Legend.BAR_HEIGHT);
        int columns = across.labels().size();
        double width = plot.width() / columns;
        double height = plot.height() / down.labels().size();
        double least = Collections.min(values);
        double most = Collections.max(values);
        ColourScale scale =
                new ColourScale(Palette.QUALITY, most - least > 1e-6 ? least : 0, most > 0 ? most : 1, false, figure);
        double gap = Math.min(width, height) > 10 ? 1 : 0;
        List<Spot> spots = new ArrayList<>();
        for (int place = 0; place < values.size(); place++) {
            int row = place / columns;
            double x = plot.left() + place % columns * width;
            double y = plot.top() + row * height;
            int colour = scale.colourOf(values.get(place));
            pen.fillRect(
                    Math.floor(x),
                    Math.floor(y),
                    Math.max(1, Math.floor(x + width) - Math.floor(x) - gap),
                    Math.max(1, Math.floor(y + height) - Math.floor(y) - gap),
                    colour);
            spots.add(new Spot(x + width / 2, y + height / 2, width + 2, height + 2));
            if (height >= LINE_HEIGHT
                    && width >= KeyAxis.LETTER_WIDTH * Figures.fixed(most, 1).length() + 2) {
                pen.text(
                        Figures.fixed(values.get(place), 1),
                        x + width / 2,
                        y + height / 2,
                        KeyAxis.TEXT_SIZE,
                        false,
                        Pen.Align.CENTRE,
                        Colours.inkOn(colour));
            }
        }
        pen.text(
                KeyAxis.cut(down.title(), box.width()),
                box.left(),
                box.top() + 8,
                KeyAxis.TEXT_SIZE,
                true,
                Pen.Align.LEFT,
                ink);
        for (int row = 0; row < down.labels().size(); row += (int) Math.ceil(LINE_HEIGHT / height)) {
            pen.text(
                    KeyAxis.cut(down.labels().get(row), left - 8),
                    plot.left() - 6,
                    plot.top() + (row + 0.5) * height,
                    KeyAxis.TEXT_SIZE,
                    false,
                    Pen.Align.RIGHT,
                    ink);
        }
        across.drawAcross(pen, plot, column -> plot.left() + (column + 0.5) * width, ink);
        Legend.bar(
                pen,
                scale,
                plot.left(),
                box.top() + box.height() - Legend.BAR_HEIGHT,
                Math.min(plot.width(), 360),
                ink);
        return spots;
    }
}
