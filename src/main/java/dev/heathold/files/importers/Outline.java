package dev.heathold.files.importers;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A shape: corners, which many shapes may share, and where they are put. */
public record Outline(List<Point> points, boolean closed, Affine place) {
    private static final List<Point> SQUARE = List.of(Point.ORIGIN, new Point(1, 0), new Point(1, 1), new Point(0, 1));

    /** The whole of a cell, in cells. */
    public static final Outline UNIT = new Outline(SQUARE, true, Affine.IDENTITY);

    private static final List<Point> CIRCLE = IntStream.range(0, 48)
            .mapToObj(
                    step -> Affine.turning(step * 7.5).apply(new Point(0.5, 0)).plus(new Point(0.5, 0.5)))
            .toList();

    public static Outline box(double x, double y, double width, double height) {
        return UNIT.moved(Affine.box(x, y, width, height));
    }

    public static Outline ellipse(double x, double y, double width, double height) {
        return new Outline(CIRCLE, true, Affine.box(x, y, width, height));
    }

    /** Returns a box with round ends. */
    public static List<Outline> capsule(double x, double y, double width, double height) {
        double girth = Math.min(width, height);
        return List.of(
                ellipse(x, y, girth, girth),
                ellipse(x + width - girth, y + height - girth, girth, girth),
                width > height
                        ? box(x + girth / 2, y, width - girth, height)
                        : box(x, y + girth / 2, width, height - girth));
    }

    public static Outline of(List<Point> points, boolean closed) {
        return new Outline(points, closed, Affine.IDENTITY);
    }

    public static List<Outline> moved(List<Outline> shapes, Affine by) {
        return shapes.stream().map(shape -> shape.moved(by)).toList();
    }

    public Outline moved(Affine by) {
        return new Outline(points, closed, place.then(by));
    }

    public List<Point> corners() {
        List<Point> corners = new ArrayList<>(points.size());
        points.forEach(point -> corners.add(place.apply(point).snapped()));
        return corners;
    }

    /** Returns whether, in cells, it is exactly one cell. */
    public boolean isUnit() {
        List<Point> corners = corners();
        return closed
                && corners.size() == 4
                && SQUARE.stream()
                        .allMatch(corner ->
                                corners.stream().anyMatch(own -> own.x() == corner.x() && own.y() == corner.y()));
    }
}
