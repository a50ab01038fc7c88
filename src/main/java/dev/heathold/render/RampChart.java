package dev.heathold.render;

import dev.heathold.analysis.Ramp;
import dev.heathold.analysis.Review;
import dev.heathold.sim.Estimate;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** One of a ramp's figures wave by wave, as a line in its interval for each review. */
public final class RampChart {
    private static final int LEFT = 40;
    private static final int TOP = 8;
    private static final int FOOT = 20;
    private static final int RIGHT = 10;
    private static final int TEXT = 11;

    /** A longer line is thinned, since no more of it would show. */
    private static final int MAX_POINTS = 300;

    private static final int BEFORE = 0xFF8A93A3;

    public enum Figure {
        ALIVE("Alive", "Team alive"),
        HEALTH_LOST("Wounds", "Health lost in the wave"),
        MOST_ZOMBIES("Zombies", "Most zombies at once");

        private final String word;
        private final String title;

        Figure(String word, String title) {
            this.word = word;
            this.title = title;
        }

        public String word() {
            return word;
        }

        public String title() {
            return title;
        }

        private Estimate in(Ramp.Wave wave) {
            return switch (this) {
                case ALIVE -> wave.alive();
                case HEALTH_LOST -> wave.healthLost();
                case MOST_ZOMBIES -> wave.mostZombies();
            };
        }
    }

    private record Line(List<Estimate> values, int colour) {}

    private final List<Line> lines;
    private final boolean inPercent;

    private RampChart(List<Line> lines, boolean inPercent) {
        this.lines = lines;
        this.inPercent = inPercent;
    }

    /** The last review gets the colour, and one before it is grey. */
    public static RampChart of(Figure figure, List<Review> reviews, int colour) {
        return new RampChart(
                IntStream.range(0, reviews.size())
                        .mapToObj(place -> new Line(
                                reviews.get(place).ramp().waves().stream()
                                        .map(figure::in)
                                        .toList(),
                                place + 1 < reviews.size() ? BEFORE : colour))
                        .toList(),
                figure != Figure.MOST_ZOMBIES);
    }

    public void draw(Pen pen, double width, double height, int ink) {
        double scale = inPercent ? 100 : 1;
        double most = lines.stream()
                .flatMap(line -> line.values.stream())
                .mapToDouble(value -> scale * value.high())
                .max()
                .orElse(0);
        ChartAxis fine = ChartAxis.covering(DoubleStream.of(0, Math.max(2, most)));
        // Two steps are enough for so low a chart.
        double half = Math.ceil(fine.high() / fine.step() / 2) * fine.step();
        ChartAxis up =
                inPercent && most > 80 && most <= 100 ? new ChartAxis(0, 100, 50) : new ChartAxis(0, 2 * half, half);
        int last = Math.max(
                2, lines.stream().mapToInt(line -> line.values.size()).max().orElse(0));
        ChartAxis across = new ChartAxis(1, last, 1);
        ChartAxis.Plot plot = new ChartAxis.Plot(LEFT, TOP, width - LEFT - RIGHT, height - TOP - FOOT);

        for (double mark : up.marks()) {
            pen.fillRect(
                    LEFT,
                    Math.floor(up.y(plot, mark)),
                    plot.width(),
                    1,
                    Colours.withOpacity(ink, mark == 0 ? 0.6 : 0.2));
            pen.text(
                    Figures.brief(mark) + (inPercent ? "%" : ""),
                    LEFT - 5,
                    up.y(plot, mark),
                    TEXT,
                    false,
                    Pen.Align.RIGHT,
                    ink);
        }
        int step =
                (int) Math.max(1, ChartAxis.covering(DoubleStream.of(0, last)).step());
        pen.text("wave 1", LEFT + 4, height - 8, TEXT, false, Pen.Align.RIGHT, ink);
        for (int wave = Math.max(2, step); wave <= last; wave += step) {
            pen.text(Integer.toString(wave), across.x(plot, wave), height - 8, TEXT, false, Pen.Align.CENTRE, ink);
        }
        lines.forEach(line -> drawLine(pen, line, plot, across, up));
    }

    private void drawLine(Pen pen, Line line, ChartAxis.Plot plot, ChartAxis across, ChartAxis up) {
        double scale = inPercent ? 100 : 1;
        int count = Math.min(MAX_POINTS, line.values.size());
        double[] band = new double[4 * count];
        double[] path = new double[2 * count];
        for (int point = 0; point < count; point++) {
            int place = (int) ((long) point * (line.values.size() - 1) / Math.max(1, count - 1));
            Estimate value = line.values.get(place);
            path[2 * point] = across.x(plot, place + 1);
            path[2 * point + 1] = up.y(plot, scale * value.mean());
            band[2 * point] = path[2 * point];
            band[2 * point + 1] = up.y(plot, scale * value.high());
            band[band.length - 2 * point - 2] = path[2 * point];
            band[band.length - 2 * point - 1] = up.y(plot, scale * value.low());
        }
        if (count > 0) {
            pen.fillPolygon(Colours.withOpacity(line.colour, 0.25), band);
            pen.fillCircle(path[path.length - 2], path[path.length - 1], 2.5, line.colour);
        }
        for (int end = 2; end < path.length; end += 2) {
            pen.line(path[end - 2], path[end - 1], path[end], path[end + 1], 2, line.colour);
        }
    }
}
