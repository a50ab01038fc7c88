package dev.heathold.render;

import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * A key's values along one side of a chart.
 *
 * @param labels the values, in their order
 */
public record KeyAxis(String title, List<String> labels) {
    static final double TEXT_SIZE = 11;

    /** A pen can't measure text, and few letters are wider than this. */
    static final double LETTER_WIDTH = 7;

    /** Returns the width of its longest label, up to some letters. */
    double labelWidth(int mostLetters) {
        return LETTER_WIDTH
                * Math.min(
                        mostLetters,
                        labels.stream().mapToInt(String::length).max().orElse(1));
    }

    /** Writes as many labels as fit under a plot, each at its pixel, and the title below. They take 38 pixels. */
    void drawAcross(Pen pen, ChartAxis.Plot plot, IntToDoubleFunction xOf, int ink) {
        double bottom = plot.top() + plot.height();
        double free = Double.NEGATIVE_INFINITY;
        for (int place : IntStream.range(0, labels.size())
                .boxed()
                .sorted(Comparator.comparingDouble(xOf::applyAsDouble))
                .toList()) {
            double x = xOf.applyAsDouble(place);
            double half = LETTER_WIDTH * labels.get(place).length() / 2;
            if (x - half >= free) {
                pen.text(labels.get(place), x, bottom + 12, TEXT_SIZE, false, Pen.Align.CENTRE, ink);
                free = x + half + 4;
            }
        }
        pen.text(
                cut(title, plot.width()),
                plot.left() + plot.width() / 2,
                bottom + 30,
                TEXT_SIZE,
                true,
                Pen.Align.CENTRE,
                ink);
    }

    /** Keeps the end, which tells keys and paths apart. */
    static String cut(String text, double width) {
        int extra = text.codePointCount(0, text.length()) - (int) Math.max(2, width / LETTER_WIDTH);
        return extra <= 0 ? text : "…" + text.substring(text.offsetByCodePoints(0, extra + 1));
    }
}
