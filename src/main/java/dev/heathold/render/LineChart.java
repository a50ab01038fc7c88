package dev.heathold.render;

import dev.heathold.game.Spot;
import dev.heathold.scenario.Setting;
import dev.heathold.sim.Estimate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * A figure against one key's values, with its intervals. Numbers lie to scale and are joined; choices stand apart.
 *
 * @param target a level to mark
 */
public record LineChart(KeyAxis across, String figure, List<Line> lines, OptionalDouble target) implements PointChart {
    /** Okabe and Ito's colours that show on both light and dark. */
    private static final List<Integer> COLOURS =
            List.of(0xFF2E9BDB, 0xFFE69F00, 0xFF009E73, 0xFFCC79A7, 0xFFD55E00, 0xFF8B93A1);

    public static final int MAX_LINES = COLOURS.size();

    /** With less room than this for each, in pixels, points are too close for markers. */
    private static final double MARKED_GAP = 6;

    /** One room's points, one for each of the axis's values. */
    public record Line(String name, List<Estimate> points) {}

    @Override
    public List<Spot> draw(Pen pen, ChartAxis.Plot box, int ink) {
        ChartAxis up = ChartAxis.covering(DoubleStream.concat(
                DoubleStream.concat(DoubleStream.of(0), target.stream()),
                lines.stream().flatMap(line -> line.points.stream()).mapToDouble(Estimate::high)));
        double left = 10
                + KeyAxis.LETTER_WIDTH
                        * up.marks().stream()
                                .mapToInt(mark -> Figures.brief(mark).length())
                                .max()
                                .orElse(1);
        double top = lines.size() > 1 ? 46 : 28;
        ChartAxis.Plot plot =
                new ChartAxis.Plot(box.left() + left, box.top() + top, box.width() - left - 4, box.height() - top - 40);
        pen.text(figure, box.left(), box.top() + 8, KeyAxis.TEXT_SIZE, true, Pen.Align.LEFT, ink);
        for (double mark : up.marks()) {
            pen.fillRect(plot.left(), Math.floor(up.y(plot, mark)), plot.width(), 1, Colours.withOpacity(ink, 0.15));
            pen.text(
                    Figures.brief(mark),
                    plot.left() - 6,
                    up.y(plot, mark),
                    KeyAxis.TEXT_SIZE,
                    false,
                    Pen.Align.RIGHT,
                    ink);
        }
        target.ifPresent(level -> {
            for (double x = plot.left(); x < plot.left() + plot.width() - 5; x += 9) {
                pen.fillRect(x, Math.floor(up.y(plot, level)), 5, 1.5, ink);
            }
        });
        double[] xs = pixelsAcross(plot);
        across.drawAcross(pen, plot, place -> xs[place], ink);
        List<Spot> spots = new ArrayList<>();
        for (int line = 0; line < lines.size(); line++) {
            int colour = COLOURS.get(line % COLOURS.size());
            spots.addAll(drawLine(pen, lines.get(line).points, xs, value -> up.y(plot, value), colour));
            if (lines.size() > 1) {
                double room = box.width() / lines.size();
                pen.fillCircle(box.left() + line * room + 5, box.top() + 27, 4, colour);
                pen.text(
                        KeyAxis.cut(lines.get(line).name, room - 18),
                        box.left() + line * room + 14,
                        box.top() + 27,
                        KeyAxis.TEXT_SIZE,
                        false,
                        Pen.Align.LEFT,
                        ink);
            }
        }
        return spots;
    }

    private boolean isNumeric() {
        return across.labels().stream().allMatch(label -> Double.isFinite(Setting.parseNumber(label)));
    }

    private double[] pixelsAcross(ChartAxis.Plot plot) {
        boolean numeric = isNumeric();
        double[] values = IntStream.range(0, across.labels().size())
                .mapToDouble(
                        place -> numeric ? Setting.parseNumber(across.labels().get(place)) : place)
                .toArray();
        DoubleSummaryStatistics all = Arrays.stream(values).summaryStatistics();
        double span = all.getMax() - all.getMin();
        double inset = Math.max(10, across.labelWidth(12) / 2);
        return Arrays.stream(values)
                .map(value -> plot.left()
                        + inset
                        + (plot.width() - 2 * inset) * (span > 0 ? (value - all.getMin()) / span : 0.5))
                .toArray();
    }

    private List<Spot> drawLine(Pen pen, List<Estimate> points, double[] xs, DoubleUnaryOperator yOf, int colour) {
        List<Spot> spots = IntStream.range(0, xs.length)
                .mapToObj(place ->
                        new Spot(xs[place], yOf.applyAsDouble(points.get(place).mean()), 14, 14))
                .toList();
        List<Spot> inOrder =
                spots.stream().sorted(Comparator.comparingDouble(Spot::x)).toList();
        boolean joined = isNumeric();
        for (int place = 1; place < xs.length && joined; place++) {
            pen.line(
                    inOrder.get(place - 1).x(),
                    inOrder.get(place - 1).y(),
                    inOrder.get(place).x(),
                    inOrder.get(place).y(),
                    2,
                    colour);
        }
        boolean marked = inOrder.get(xs.length - 1).x() - inOrder.get(0).x() >= MARKED_GAP * (xs.length - 1);
        for (int place = 0; place < xs.length; place++) {
            pen.line(
                    xs[place],
                    yOf.applyAsDouble(points.get(place).low()),
                    xs[place],
                    yOf.applyAsDouble(points.get(place).high()),
                    1.4,
                    Colours.withOpacity(colour, marked ? 1 : 0.3));
            if (marked) {
                pen.fillCircle(xs[place], spots.get(place).y(), 3.5, colour);
            }
        }
        return spots;
    }
}
