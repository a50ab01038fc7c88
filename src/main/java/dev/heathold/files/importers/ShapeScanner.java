package dev.heathold.files.importers;

import dev.heathold.files.FileException;
import java.util.Arrays;
import java.util.List;

/** Finds where shapes, given in cells, cross the lines through the centres of a map's rows or columns. */
final class ShapeScanner {
    /** Far more than any drawn map needs. A small file of huge shapes could otherwise take hours. */
    private static final long MAX_WORK = 100_000_000;

    interface Spans {
        /** The shape covers a line from {@code from} up to {@code to}. An open shape has the two equal. */
        void cover(int line, double from, double to);
    }

    interface Cells {
        /** Takes the cells of a row from {@code from} up to but not {@code to}, all on the map. */
        void take(int y, int from, int to);
    }

    private final int width;
    private final int height;
    private long work;

    ShapeScanner(int width, int height) {
        this.width = width;
        this.height = height;
    }

    void rows(List<Point> corners, boolean closed, Spans spans) {
        scan(corners, closed, height, spans);
    }

    void columns(List<Point> corners, boolean closed, Spans spans) {
        scan(corners.stream().map(Affine.TRANSPOSE::apply).toList(), closed, width, spans);
    }

    private void scan(List<Point> corners, boolean closed, int lines, Spans spans) {
        spend(corners.size());
        double top = Double.POSITIVE_INFINITY;
        double bottom = Double.NEGATIVE_INFINITY;
        for (Point corner : corners) {
            top = Math.min(top, corner.y());
            bottom = Math.max(bottom, corner.y());
        }
        double[] crossings = new double[corners.size()];
        for (int line = firstCentre(top, lines); line < firstCentre(bottom, lines); line++) {
            spend(corners.size() + 4L);
            int count = 0;
            Point from = corners.get(closed ? corners.size() - 1 : 0);
            for (Point to : corners) {
                if ((from.y() <= line + 0.5) != (to.y() <= line + 0.5)) {
                    crossings[count++] = xAt(from, to, line + 0.5);
                }
                from = to;
            }
            Arrays.sort(crossings, 0, count);
            for (int first = 0, step = closed ? 2 : 1; first + step <= count; first += step) {
                spans.cover(line, crossings[first], crossings[first + step - 1]);
            }
        }
    }

    /** Returns the first of {@code count} cells whose centre is at or past a place. */
    static int firstCentre(double place, int count) {
        return (int) Math.max(0, Math.min(count, Math.ceil(place - 0.5)));
    }

    /** Finds the cells whose centre an area covers, left and top edges included. */
    void covered(List<Point> corners, Cells cells) {
        rows(corners, true, (y, from, to) -> take(y, firstCentre(from, width), firstCentre(to, width), cells));
    }

    /**
     * Finds the cells that a line crosses. Along a border, that is the cell to the right or below.
     *
     * @param walkable whether to add a cell wherever two would meet only at a corner
     */
    void crossed(List<Point> points, boolean walkable, Cells cells) {
        for (int end = 1; end < points.size(); end++) {
            Point from = points.get(end - 1);
            Point to = points.get(end);
            double top = Math.min(from.y(), to.y());
            double bottom = Math.max(from.y(), to.y());
            double last = Math.min(
                    height, walkable ? Math.floor(bottom) + 1 : Math.max(Math.floor(top) + 1, Math.ceil(bottom)));
            for (int y = (int) Math.max(0, top); y < last; y++) {
                spend(4);
                double enters = top == bottom ? from.x() : xAt(from, to, Math.max(top, y));
                double leaves = top == bottom ? to.x() : xAt(from, to, Math.min(bottom, y + 1.0));
                double left = Math.floor(Math.min(enters, leaves));
                double far = Math.max(enters, leaves);
                double right = walkable ? Math.floor(far) + 1 : Math.max(left + 1, Math.ceil(far));
                take(y, (int) Math.max(0, left), (int) Math.min(width, right), cells);
            }
        }
    }

    private void take(int y, int from, int to, Cells cells) {
        if (from < to) {
            spend((to - from) / 64);
            cells.take(y, from, to);
        }
    }

    private static double xAt(Point from, Point to, double y) {
        return from.x() + (to.x() - from.x()) * (y - from.y()) / (to.y() - from.y());
    }

    void spend(long steps) {
        work += steps;
        if (work > MAX_WORK) {
            throw new FileException(
                    0, "the shapes are past the limit in number and size. Draw the walls on a tile layer");
        }
    }
}
