package dev.heathold.render;

/** The few shapes that maps are marked with, so that the editor and the exports draw them alike. Colours are ARGB. */
public interface Pen {
    enum Align {
        LEFT,
        CENTRE,
        RIGHT
    }

    void fillRect(double x, double y, double width, double height, int colour);

    void fillCircle(double centreX, double centreY, double radius, int colour);

    /** Fills a polygon given as x, y, x, y and so on. */
    void fillPolygon(int colour, double... points);

    void line(double fromX, double fromY, double toX, double toY, double width, int colour);

    /** Writes one line of text, whose middle is at {@code y}. */
    void text(String text, double x, double y, double size, boolean bold, Align align, int colour);

    /** Returns the width of a line of text. A pen that has no font to measure with guesses. */
    default int widthOf(String text, double size, boolean bold) {
        return (int) Math.ceil(text.length() * size * (bold ? 0.68 : 0.6));
    }

    default void outlineRect(double x, double y, double width, double height, double thickness, int colour) {
        fillRect(x, y, width, thickness, colour);
        fillRect(x, y + height - thickness, width, thickness, colour);
        fillRect(x, y, thickness, height, colour);
        fillRect(x + width - thickness, y, thickness, height, colour);
    }

    /**
     * Fills a shape whose corners lie by turns at two radii, with a point at the top.
     *
     * @param turn how far to turn it from there, as a share of the angle between two points
     */
    default void fillStar(
            double centreX, double centreY, int points, double outer, double inner, double turn, int colour) {
        double[] corners = new double[4 * points];
        for (int corner = 0; corner < 2 * points; corner++) {
            double angle = Math.PI * (corner + 2 * turn) / points;
            double radius = corner % 2 == 0 ? outer : inner;
            corners[2 * corner] = centreX + radius * StrictMath.sin(angle);
            corners[2 * corner + 1] = centreY - radius * StrictMath.cos(angle);
        }
        fillPolygon(colour, corners);
    }
}
