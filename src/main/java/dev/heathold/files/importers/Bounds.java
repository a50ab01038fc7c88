package dev.heathold.files.importers;

import java.util.List;

/** An upright rectangle that grows to hold things. */
public record Bounds(double left, double top, double right, double bottom) {
    public static final Bounds EMPTY = new Bounds(
            Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.NEGATIVE_INFINITY);

    public static Bounds of(List<Outline> shapes) {
        Bounds bounds = EMPTY;
        for (Outline shape : shapes) {
            for (Point corner : shape.corners()) {
                bounds = bounds.with(new Bounds(corner.x(), corner.y(), corner.x(), corner.y()));
            }
        }
        return bounds;
    }

    public static Bounds box(Point corner, Point size) {
        return new Bounds(corner.x(), corner.y(), corner.x() + size.x(), corner.y() + size.y());
    }

    public static Bounds around(Point centre, Point size) {
        return box(centre.plus(new Point(-size.x() / 2, -size.y() / 2)), size);
    }

    public Bounds with(Bounds other) {
        return new Bounds(
                Math.min(left, other.left),
                Math.min(top, other.top),
                Math.max(right, other.right),
                Math.max(bottom, other.bottom));
    }

    public boolean isEmpty() {
        return left > right;
    }

    public double width() {
        return right - left;
    }

    public double height() {
        return bottom - top;
    }

    public Point centre() {
        return new Point((left + right) / 2, (top + bottom) / 2);
    }

    public Outline outline() {
        return Outline.box(left, top, width(), height());
    }
}
