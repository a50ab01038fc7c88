package dev.heathold.files.importers;

/** Takes the point (u, v) to (a·u + c·v + x, b·u + d·v + y): any mix of moving, scaling, turning and flipping. */
public record Affine(double a, double b, double c, double d, double x, double y) {
    public static final Affine IDENTITY = moving(0, 0);

    /** Swaps the axes. */
    public static final Affine TRANSPOSE = new Affine(0, 1, 1, 0, 0, 0);

    public static Affine moving(double x, double y) {
        return new Affine(1, 0, 0, 1, x, y);
    }

    public static Affine moving(Point by) {
        return moving(by.x(), by.y());
    }

    public static Affine scaling(double across, double down) {
        return new Affine(across, 0, 0, down, 0, 0);
    }

    /** Takes the unit square to a rectangle. */
    public static Affine box(double x, double y, double width, double height) {
        return new Affine(width, 0, 0, height, x, y);
    }

    /** Turns clockwise about the origin, with y pointing down. */
    public static Affine turning(double degrees) {
        double sin = StrictMath.sin(Math.toRadians(degrees % 360));
        double cos = StrictMath.cos(Math.toRadians(degrees % 360));
        if (Math.abs(Math.IEEEremainder(degrees, 90)) < 1e-3) {
            // A quarter turn must be exact, or an edge on a cell's centre would land on either side of it.
            sin = Math.rint(sin);
            cos = Math.rint(cos);
        }
        return new Affine(cos, sin, -sin, cos, 0, 0);
    }

    /** Flips the unit square onto itself, as tile editors do: first about its diagonal. */
    public static Affine flipping(boolean transposed, boolean across, boolean down) {
        return (transposed ? TRANSPOSE : IDENTITY)
                .then(box(across ? 1 : 0, down ? 1 : 0, across ? -1 : 1, down ? -1 : 1));
    }

    public Affine then(Affine next) {
        Point origin = next.apply(new Point(x, y));
        return new Affine(
                next.a * a + next.c * b,
                next.b * a + next.d * b,
                next.a * c + next.c * d,
                next.b * c + next.d * d,
                origin.x(),
                origin.y());
    }

    public Point apply(Point point) {
        return new Point(a * point.x() + c * point.y() + x, b * point.x() + d * point.y() + y);
    }
}
