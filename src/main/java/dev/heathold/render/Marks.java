package dev.heathold.render;

import dev.heathold.grid.Field;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.sim.Estimate;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** What a {@link Plot} can show. */
public final class Marks {
    /** With less room than this for each, in pixels, points run together, and their intervals become a band. */
    private static final double MARKED_GAP = 9;

    /** A longer line is thinned, since no more of it would show. */
    private static final int MAX_POINTS = 300;

    /** A measured value, and where it lies across the plot. */
    public record Point(double x, Estimate y) {}

    private Marks() {}

    /** Returns points with their intervals. One that is only a lower bound is an arrowhead. */
    public static Plot.Mark points(List<Point> points, int colour) {
        return area -> {
            for (Point point : points) {
                double x = area.x(point.x);
                double y = area.y(point.y.mean());
                area.spots().add(new Plot.Spot(x, y, 14, 14));
                boolean isClear = area.width() >= MARKED_GAP * points.size();
                int whiskerColour = Colours.withOpacity(colour, isClear ? 1 : 0.3);
                area.pen().line(x, area.y(point.y.low()), x, area.y(point.y.high()), 1.4, whiskerColour);
                if (point.y.mayBeHigher()) {
                    area.pen().fillPolygon(colour, x - 5, y + 2, x + 5, y + 2, x, y - 8);
                } else if (isClear) {
                    area.pen().fillCircle(x, y, 3.5, colour);
                }
            }
        };
    }

    /** Returns a line through some points, from left to right. */
    public static Plot.Mark line(List<Point> points, int colour) {
        List<Point> path = thinned(points);
        return area -> {
            for (int index = 1; index < path.size(); index++) {
                Point from = path.get(index - 1);
                Point to = path.get(index);
                area.pen().line(area.x(from.x), area.y(from.y.mean()), area.x(to.x), area.y(to.y.mean()), 2, colour);
            }
        };
    }

    /** Returns their intervals as one band. */
    public static Plot.Mark band(List<Point> points, int colour) {
        List<Point> path = thinned(points);
        return area -> area.pen()
                .fillPolygon(
                        Colours.withOpacity(colour, 0.25),
                        IntStream.range(0, 2 * path.size())
                                .boxed()
                                .flatMapToDouble(corner -> {
                                    boolean isUpper = corner < path.size();
                                    Point point = path.get(isUpper ? corner : 2 * path.size() - 1 - corner);
                                    return DoubleStream.of(
                                            area.x(point.x), area.y(isUpper ? point.y.high() : point.y.low()));
                                })
                                .toArray());
    }

    private static List<Point> thinned(List<Point> points) {
        List<Point> sorted =
                points.stream().sorted(Comparator.comparingDouble(Point::x)).toList();
        int count = Math.min(MAX_POINTS, sorted.size());
        return IntStream.range(0, count)
                .mapToObj(index -> sorted.get((int) ((long) index * (sorted.size() - 1) / Math.max(1, count - 1))))
                .toList();
    }

    /** Returns a dashed line across the plot. */
    public static Plot.Mark level(double value) {
        return area -> {
            for (double x = area.left(); x < area.left() + area.width() - 5; x += 9) {
                area.pen().fillRect(x, Math.floor(area.y(value)), 5, 1.5, area.ink());
            }
        };
    }

    /** Returns a rectangle between two corners, with a label if that fits. Even a very flat one shows. */
    public static Plot.Mark box(double fromX, double fromY, double toX, double toY, int colour, String label) {
        return area -> {
            double left = Math.floor(Math.min(area.x(fromX), area.x(toX)));
            double top = Math.floor(Math.min(area.y(fromY), area.y(toY)));
            double width = Math.floor(Math.max(area.x(fromX), area.x(toX))) - left;
            double height = Math.floor(Math.max(area.y(fromY), area.y(toY))) - top;
            double gap = Math.min(width, height) > 10 ? 1 : 0;
            area.pen().fillRect(left, top, Math.max(1, width - gap), Math.max(2, height - gap), colour);
            Plot.Spot spot = new Plot.Spot(left + width / 2, top + height / 2, width + 2, height + 2);
            area.spots().add(spot);
            if (height >= Plot.LINE_HEIGHT && width >= Plot.LETTER_WIDTH * label.length() + 2) {
                area.pen()
                        .text(
                                label,
                                spot.x(),
                                spot.y(),
                                Plot.TEXT_SIZE,
                                false,
                                Pen.Align.CENTRE,
                                Colours.inkOn(colour));
            }
        };
    }

    /** Returns a level bar from 0 in one slot of the upright axis, with its interval. */
    public static Plot.Mark bar(int slot, Estimate value, int colour) {
        return area -> {
            if (Double.isFinite(value.mean())) {
                box(0, slot - 0.38, value.mean(), slot + 0.38, colour, "").draw(area);
                area.pen().line(area.x(value.low()), area.y(slot), area.x(value.high()), area.y(slot), 1.4, area.ink());
            }
        };
    }

    /** Returns a heading that lies across one slot of the upright axis. */
    public static Plot.Mark heading(int slot, String text) {
        return area -> area.title(text, area.left() + 4, area.y(slot), Pen.Align.LEFT);
    }

    /** Returns a dot for each cell that has a value in two fields: one across, the other up. */
    public static Plot.Mark scatter(Field across, Field up, int colour) {
        return area -> {
            for (int index = 0; index < FlatGrid.of(up.grid()).indexCount(); index++) {
                double x = across.at(index);
                double y = up.at(index);
                if (!Double.isNaN(x + y)) {
                    area.pen().fillCircle(area.x(x), area.y(y), 2.2, colour);
                }
            }
        };
    }
}
