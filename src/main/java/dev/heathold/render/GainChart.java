package dev.heathold.render;

import dev.heathold.sim.Estimate;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * Level bars that start from no gain, each with its interval, in groups.
 *
 * @param axisTitle what the gains are of
 */
public record GainChart(String axisTitle, List<Group> groups) {
    public static final int WIDTH = 760;

    private static final int NAME_WIDTH = 170;
    private static final int FIGURE_WIDTH = 150;
    private static final int MAX_NAME = 24;
    private static final int MAX_HEADING = 90;
    private static final int HEADING_HEIGHT = 28;
    private static final int BAR_HEIGHT = 20;
    private static final int AXIS_HEIGHT = 46;
    private static final int HEADING_BAND = 0xFFF0F2F6;

    /** Okabe and Ito's colours, which stay apart with any common colour blindness. */
    private static final List<Integer> COLOURS =
            List.of(0xFF56B4E9, 0xFFE69F00, 0xFF009E73, 0xFFCC79A7, 0xFF0072B2, 0xFFD55E00, 0xFFF0E442);

    public record Group(String heading, List<Bar> bars) {}

    /** A gain in percent. Bars have the same colour at the same place in each group. */
    public record Bar(String name, Estimate percent, String note) {}

    public int height() {
        return groups.stream()
                        .mapToInt(group -> HEADING_HEIGHT + BAR_HEIGHT * group.bars.size() + 4)
                        .sum()
                + AXIS_HEIGHT;
    }

    public BufferedImage picture(String title, String subtitle) {
        int top = 70;
        ImagePen pen = new ImagePen(WIDTH + 2 * Picture.MARGIN, top + height() + Picture.MARGIN / 2);
        Picture.heading(pen, title, subtitle, Picture.MARGIN, 26, 20, WIDTH);
        draw(pen, Picture.MARGIN, top);
        return pen.image();
    }

    /** Draws it on white, {@link #WIDTH} wide and {@link #height} high. */
    public void draw(Pen pen, double left, double top) {
        ChartAxis axis = ChartAxis.covering(DoubleStream.concat(
                DoubleStream.of(0),
                groups.stream()
                        .flatMap(group -> group.bars.stream())
                        .flatMapToDouble(bar -> DoubleStream.of(bar.percent.low(), bar.percent.high()))));
        ChartAxis.Plot plot =
                new ChartAxis.Plot(left + NAME_WIDTH, top, WIDTH - NAME_WIDTH - FIGURE_WIDTH, height() - AXIS_HEIGHT);
        axis.drawAcross(pen, plot, axisTitle, mark -> (mark > 0 ? "+" : "") + Figures.brief(mark) + "%");
        pen.fillRect(Math.floor(axis.x(plot, 0)), top, 1, plot.height(), Colours.INK);
        double y = top;
        for (Group group : groups) {
            pen.fillRect(left, y, WIDTH, HEADING_HEIGHT - 4, HEADING_BAND);
            pen.text(
                    cut(group.heading, MAX_HEADING),
                    left + 6,
                    y + HEADING_HEIGHT / 2.0 - 2,
                    12,
                    true,
                    Pen.Align.LEFT,
                    Colours.INK);
            y += HEADING_HEIGHT;
            for (int place = 0; place < group.bars.size(); place++) {
                drawBar(
                        pen,
                        axis,
                        plot,
                        group.bars.get(place),
                        y + BAR_HEIGHT / 2.0,
                        COLOURS.get(place % COLOURS.size()));
                y += BAR_HEIGHT;
            }
            y += 4;
        }
    }

    private static void drawBar(Pen pen, ChartAxis axis, ChartAxis.Plot plot, Bar bar, double middle, int colour) {
        pen.text(cut(bar.name, MAX_NAME), plot.left() - 10, middle, 12, false, Pen.Align.RIGHT, Colours.INK);
        boolean isKnown = Double.isFinite(bar.percent.mean());
        pen.text(
                (isKnown ? Figures.signed(bar.percent.mean(), 1) + "%" : "-") + bar.note,
                plot.left() + plot.width() + 12,
                middle,
                12,
                false,
                Pen.Align.LEFT,
                Colours.INK);
        if (isKnown) {
            double zero = axis.x(plot, 0);
            double end = axis.x(plot, bar.percent.mean());
            double low = axis.x(plot, bar.percent.low());
            double high = axis.x(plot, bar.percent.high());
            pen.fillRect(Math.min(zero, end), middle - 7, Math.abs(end - zero), 14, colour);
            pen.line(low, middle, high, middle, 1.4, Colours.INK);
            pen.line(low, middle - 4, low, middle + 4, 1.4, Colours.INK);
            pen.line(high, middle - 4, high, middle + 4, 1.4, Colours.INK);
        }
    }

    /** Keeps the end, which tells paths and commands apart. */
    private static String cut(String text, int most) {
        int extra = text.codePointCount(0, text.length()) - most;
        return extra <= 0 ? text : "…" + text.substring(text.offsetByCodePoints(0, extra + 1));
    }
}
