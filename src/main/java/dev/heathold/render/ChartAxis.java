package dev.heathold.render;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;

/**
 * A chart's straight axis, whose ends and marks are round numbers.
 *
 * @param step from one mark to the next
 */
public record ChartAxis(double low, double high, double step) {
    private static final int GRID_LINE = 0xFFDDE1E8;
    private static final int ABOUT_MARKS = 6;
    private static final double TEXT_SIZE = 11;

    /** Where a chart's data goes, in pixels. */
    public record Plot(double left, double top, double width, double height) {}

    /** Returns an axis that has room for all the finite values. */
    public static ChartAxis covering(DoubleStream values) {
        DoubleSummaryStatistics all = values.filter(Double::isFinite).summaryStatistics();
        double least = all.getCount() == 0 ? 0 : all.getMin();
        double most = all.getCount() == 0 || all.getMax() - least < 1e-9 ? least + 1 : all.getMax();
        double rough = (most - least) / ABOUT_MARKS;
        double power = StrictMath.pow(10, Math.floor(StrictMath.log10(rough)));
        double step = power * (rough <= power ? 1 : rough <= 2 * power ? 2 : rough <= 5 * power ? 5 : 10);
        return new ChartAxis(Math.floor(least / step) * step, Math.ceil(most / step) * step, step);
    }

    /** Returns a value's pixel, for an axis that runs across a plot. */
    public double x(Plot plot, double value) {
        return plot.left + (value - low) / (high - low) * plot.width;
    }

    /** Returns a value's pixel, for an axis that runs up a plot. */
    public double y(Plot plot, double value) {
        return plot.top + (high - value) / (high - low) * plot.height;
    }

    public List<Double> marks() {
        long first = Math.round(low / step);
        return LongStream.rangeClosed(first, Math.round(high / step))
                .mapToObj(mark -> mark * step)
                .toList();
    }

    /** Draws upright grid lines, with their labels and a title under the plot. They take 38 pixels there. */
    public void drawAcross(Pen pen, Plot plot, String title, DoubleFunction<String> label) {
        double bottom = plot.top + plot.height;
        for (double mark : marks()) {
            pen.fillRect(Math.floor(x(plot, mark)), plot.top, 1, plot.height, GRID_LINE);
            pen.text(label.apply(mark), x(plot, mark), bottom + 12, TEXT_SIZE, false, Pen.Align.CENTRE, Colours.INK);
        }
        pen.text(title, plot.left + plot.width / 2, bottom + 30, TEXT_SIZE, true, Pen.Align.CENTRE, Colours.INK);
    }

    /** Draws level grid lines, with their labels left of the plot and a title over it. */
    public void drawUp(Pen pen, Plot plot, String title, DoubleFunction<String> label) {
        for (double mark : marks()) {
            pen.fillRect(plot.left, Math.floor(y(plot, mark)), plot.width, 1, GRID_LINE);
            pen.text(label.apply(mark), plot.left - 6, y(plot, mark), TEXT_SIZE, false, Pen.Align.RIGHT, Colours.INK);
        }
        pen.text(title, plot.left, plot.top - 16, TEXT_SIZE, true, Pen.Align.LEFT, Colours.INK);
    }
}
