package dev.heathold.render;

import dev.heathold.scenario.Setting;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * One side of a {@link Plot}.
 *
 * @param low the value at its left or bottom end
 * @param hasGrid whether a faint line crosses the plot at each tick
 */
public record Axis(String title, double low, double high, List<Tick> ticks, boolean hasGrid) {
    private static final int ABOUT_TICKS = 6;

    public record Tick(double at, String label) {}

    /** Returns an axis with room for all the finite values, whose ends and ticks are round numbers. */
    public static Axis covering(String title, String unit, DoubleStream values) {
        DoubleSummaryStatistics all = values.filter(Double::isFinite).summaryStatistics();
        double least = all.getCount() == 0 ? 0 : all.getMin();
        double most = all.getCount() == 0 || all.getMax() - least < 1e-9 ? least + 1 : all.getMax();
        double rough = (most - least) / ABOUT_TICKS;
        double power = StrictMath.pow(10, Math.floor(StrictMath.log10(rough)));
        double step = power * (rough <= power ? 1 : rough <= 2 * power ? 2 : rough <= 5 * power ? 5 : 10);
        long first = (long) Math.floor(least / step);
        long last = (long) Math.ceil(most / step);
        return new Axis(
                title,
                first * step,
                last * step,
                LongStream.rangeClosed(first, last)
                        .mapToObj(tick -> new Tick(tick * step, Figures.brief(tick * step) + unit))
                        .toList(),
                true);
    }

    /** Returns an axis on which each label has a slot of width 1, whose middle is at its index. */
    public static Axis ofLabels(String title, List<String> labels) {
        return new Axis(
                title,
                -0.5,
                labels.size() - 0.5,
                IntStream.range(0, labels.size())
                        .mapToObj(index -> new Tick(index, labels.get(index)))
                        .toList(),
                false);
    }

    /** Returns an axis of wave numbers, from 1. */
    public static Axis ofWaves(int count) {
        double step =
                Math.max(1, covering("", "", DoubleStream.of(0, count)).ticks.get(1).at);
        return new Axis(
                "",
                0.5,
                count + 0.5,
                IntStream.rangeClosed(1, count)
                        .filter(wave -> wave == 1 || wave % step == 0)
                        .mapToObj(wave -> new Tick(wave, (wave == 1 ? "wave " : "") + wave))
                        .toList(),
                false);
    }

    /** As {@link #ofLabels}, but labels that are all numbers lie to scale. Each has the tick of its index. */
    public static Axis ofValues(String title, List<String> labels) {
        List<Tick> ticks = labels.stream()
                .map(label -> new Tick(Setting.parseNumber(label), label))
                .toList();
        DoubleSummaryStatistics all = ticks.stream().mapToDouble(Tick::at).summaryStatistics();
        double margin = (all.getMax() - all.getMin()) / 20;
        return margin > 0
                ? new Axis(title, all.getMin() - margin, all.getMax() + margin, ticks, false)
                : ofLabels(title, labels);
    }

    /** Returns it running the other way, as a list reads down a page. */
    public Axis reversed() {
        return new Axis(title, high, low, ticks, hasGrid);
    }

    /** Returns how far along it a value lies, from 0 to 1. */
    double along(double value) {
        return (value - low) / (high - low);
    }
}
