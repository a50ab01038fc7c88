package dev.heathold.format.importers;

import dev.heathold.files.FileException;
import java.util.Arrays;
import java.util.List;

/**
 * Turns shapes, given in the source tool's units, into wall cells. An area takes the cells whose centre it covers,
 * left and top edges included. Each method returns whether it took any.
 */
public final class WallShapes {
    public static final String TOOK_NO_CELL = "left out a wall that covers no cell's centre";

    /** Far more than any drawn map needs. A small file of huge shapes could otherwise take hours. */
    private static final long MAX_WORK = 100_000_000;

    private final Sketch sketch;
    private long work;

    public WallShapes(Sketch sketch) {
        this.sketch = sketch;
    }

    public boolean rectangle(double x, double y, double width, double height) {
        return polygon(List.of(
                new Point(x, y), new Point(x + width, y), new Point(x + width, y + height), new Point(x, y + height)));
    }

    public boolean polygon(List<Point> outline) {
        List<Point> corners = outline.stream().map(sketch::inCells).toList();
        double top = corners.stream().mapToDouble(Point::y).min().orElse(0);
        double bottom = corners.stream().mapToDouble(Point::y).max().orElse(0);
        double[] crossings = new double[corners.size()];
        boolean took = false;
        for (int y = row(Math.ceil(top - 0.5)); y < row(Math.ceil(bottom - 0.5)); y++) {
            spend(corners.size());
            int count = 0;
            Point from = corners.get(corners.size() - 1);
            for (Point to : corners) {
                if ((from.y() <= y + 0.5) != (to.y() <= y + 0.5)) {
                    crossings[count++] = xAt(from, to, y + 0.5);
                }
                from = to;
            }
            Arrays.sort(crossings, 0, count);
            for (int pair = 0; pair + 1 < count; pair += 2) {
                took |= span(y, Math.ceil(crossings[pair] - 0.5), Math.ceil(crossings[pair + 1] - 0.5));
            }
        }
        return took;
    }

    /** The ellipse runs through the ends of its two half axes. */
    public boolean ellipse(Point middle, Point firstAxisEnd, Point secondAxisEnd) {
        Point centre = sketch.inCells(middle);
        Point back = new Point(-centre.x(), -centre.y());
        Point first = sketch.inCells(firstAxisEnd).plus(back);
        Point second = sketch.inCells(secondAxisEnd).plus(back);
        double reachSquared = first.y() * first.y() + second.y() * second.y();
        double reach = Math.sqrt(reachSquared);
        double slant = (first.x() * first.y() + second.x() * second.y()) / reachSquared;
        double girth = Math.abs(first.x() * second.y() - first.y() * second.x()) / reachSquared;
        boolean took = false;
        for (int y = row(Math.ceil(centre.y() - reach - 0.5)); y < row(Math.ceil(centre.y() + reach - 0.5)); y++) {
            double down = y + 0.5 - centre.y();
            double half = girth * Math.sqrt(Math.max(0, reachSquared - down * down));
            double x = centre.x() + slant * down;
            double from = Math.ceil(x - half - 0.5);
            // At its very top an ellipse is one point, which is an edge that counts.
            boolean touches = girth > 0 && half == 0 && from == x - 0.5;
            took |= span(y, from, touches ? from + 1 : Math.ceil(x + half - 0.5));
        }
        return took;
    }

    /** A line takes the cells that it crosses. Along a border, that is the cell to the right or below. */
    public boolean polyline(List<Point> points) {
        boolean took = false;
        for (int end = 1; end < points.size(); end++) {
            Point from = sketch.inCells(points.get(end - 1));
            Point to = sketch.inCells(points.get(end));
            double top = Math.min(from.y(), to.y());
            double bottom = Math.max(from.y(), to.y());
            for (int y = row(Math.floor(top)); y < row(Math.max(Math.floor(top) + 1, Math.ceil(bottom))); y++) {
                double enters = top == bottom ? from.x() : xAt(from, to, Math.max(top, y));
                double leaves = top == bottom ? to.x() : xAt(from, to, Math.min(bottom, y + 1));
                double left = Math.floor(Math.min(enters, leaves));
                took |= span(y, left, Math.max(left + 1, Math.ceil(Math.max(enters, leaves))));
            }
        }
        return took;
    }

    private static double xAt(Point from, Point to, double y) {
        return from.x() + (to.x() - from.x()) * (y - from.y()) / (to.y() - from.y());
    }

    private int row(double y) {
        return (int) Math.max(0, Math.min(sketch.height(), y));
    }

    private boolean span(int y, double from, double to) {
        int left = (int) Math.max(0, from);
        int right = (int) Math.min(sketch.width(), to);
        boolean any = from < to && left < right;
        spend(4 + (any ? (right - left) / 256 : 0));
        if (any) {
            sketch.wall(y, left, right);
        }
        return any;
    }

    private void spend(int steps) {
        work += steps;
        if (work > MAX_WORK) {
            throw new FileException(
                    0, "the wall shapes are past the limit in number and size. Draw the walls on a tile layer");
        }
    }
}
