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

    default void outlineRect(double x, double y, double width, double height, double thickness, int colour) {
        fillRect(x, y, width, thickness, colour);
        fillRect(x, y + height - thickness, width, thickness, colour);
        fillRect(x, y, thickness, height, colour);
        fillRect(x + width - thickness, y, thickness, height, colour);
    }
}
