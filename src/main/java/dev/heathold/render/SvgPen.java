package dev.heathold.render;

import dev.heathold.files.io.SafeText;
import dev.heathold.render.Pen.Align;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Draws an SVG picture for a page. It needs no font and no display, and text stays text. */
public final class SvgPen implements Pen {
    private final StringBuilder svg = new StringBuilder();

    /** Starts a picture that scales with its place, and that a screen reader calls by a description. */
    public SvgPen(double width, double height, String description) {
        svg.append("<svg role=\"img\" aria-label=\"" + SafeText.forXml(description) + "\" viewBox=\"0 0 "
                + number(width) + " " + number(height) + "\">");
    }

    /** Draws a colour for each cell, with each row's equal neighbours as one stroke and each colour as one path. */
    public void cells(int columns, int rows, Placement at, IntBinaryOperator colourAt) {
        Map<Integer, StringBuilder> paths = new LinkedHashMap<>();
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < columns; ) {
                int start = x;
                int colour = colourAt.applyAsInt(x++, y);
                while (x < columns && colourAt.applyAsInt(x, y) == colour) {
                    x++;
                }
                paths.computeIfAbsent(colour, absent -> new StringBuilder())
                        .append("M" + start + " " + y + "h" + (x - start) + "v1H" + start + "z");
            }
        }
        svg.append("<g shape-rendering=\"crispEdges\" transform=\"translate(" + number(at.left()) + " "
                + number(at.top()) + ") scale(" + Figures.fixed(at.size(), 4) + ")\">");
        paths.forEach((colour, path) ->
                open("path", "fill", colour).append(" d=\"").append(path).append("\"/>"));
        svg.append("</g>");
    }

    @Override
    public void fillRect(double x, double y, double width, double height, int colour) {
        open("rect", "fill", colour)
                .append(attributes("x y width height", x, y, Math.max(0, width), Math.max(0, height)))
                .append("/>");
    }

    @Override
    public void fillCircle(double centreX, double centreY, double radius, int colour) {
        open("circle", "fill", colour)
                .append(attributes("cx cy r", centreX, centreY, radius))
                .append("/>");
    }

    @Override
    public void fillPolygon(int colour, double... points) {
        open("polygon", "fill", colour)
                .append(Arrays.stream(points)
                        .mapToObj(SvgPen::number)
                        .collect(Collectors.joining(" ", " points=\"", "\"/>")));
    }

    @Override
    public void line(double fromX, double fromY, double toX, double toY, double width, int colour) {
        open("line", "stroke", colour)
                .append(attributes("x1 y1 x2 y2 stroke-width", fromX, fromY, toX, toY, width))
                .append(" stroke-linecap=\"round\"/>");
    }

    @Override
    public void text(String text, double x, double y, double size, boolean bold, Align align, int colour) {
        open("text", "fill", colour)
                .append(attributes("x y font-size", x, y + size * 0.36, size))
                .append(bold ? " font-weight=\"bold\"" : "")
                .append(
                        switch (align) {
                            case LEFT -> ">";
                            case CENTRE -> " text-anchor=\"middle\">";
                            case RIGHT -> " text-anchor=\"end\">";
                        })
                .append(SafeText.forXml(SafeText.forLine(text)))
                .append("</text>");
    }

    /** Returns the whole element. */
    public String finish() {
        return svg + "</svg>";
    }

    /** Returns an ARGB colour as CSS has it. */
    public static String css(int colour) {
        return "#"
                + HexFormat.of().toHexDigits(Integer.rotateLeft(colour, 8)).substring(0, colour >>> 24 == 0xFF ? 6 : 8);
    }

    private StringBuilder open(String shape, String paint, int colour) {
        return svg.append("<" + shape + " " + paint + "=\"" + css(colour) + "\"");
    }

    private static String attributes(String names, double... values) {
        String[] each = names.split(" ", -1);
        return IntStream.range(0, values.length)
                .mapToObj(place -> " " + each[place] + "=\"" + number(values[place]) + "\"")
                .collect(Collectors.joining());
    }

    private static String number(double value) {
        return BigDecimal.valueOf(Math.round(10 * value), 1)
                .stripTrailingZeros()
                .toPlainString();
    }
}
