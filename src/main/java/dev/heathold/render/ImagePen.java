package dev.heathold.render;

import dev.heathold.files.io.SafeText;
import dev.heathold.render.Pen.Align;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;

/** Draws on an image in memory, with no display. */
final class ImagePen implements Pen {
    private static final int MAX_TEXT_LENGTH = 400;

    private final BufferedImage image;
    private final Graphics2D graphics;

    /** Starts a white image. */
    ImagePen(int width, int height) {
        image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        fillRect(0, 0, width, height, Colours.WHITE);
    }

    BufferedImage image() {
        return image;
    }

    /** Draws a raster with crisp cells. */
    void raster(int[] pixels, int columns, int rows, Placement at) {
        BufferedImage cells = new BufferedImage(columns, rows, BufferedImage.TYPE_INT_RGB);
        cells.getRaster().setDataElements(0, 0, columns, rows, pixels);
        int width = (int) Math.max(1, columns * at.size());
        int height = (int) Math.max(1, rows * at.size());
        graphics.drawImage(cells, (int) at.left(), (int) at.top(), width, height, null);
    }

    @Override
    public void fillRect(double x, double y, double width, double height, int colour) {
        graphics.setColor(new Color(colour, true));
        graphics.fill(new Rectangle2D.Double(x, y, width, height));
    }

    @Override
    public void fillCircle(double centreX, double centreY, double radius, int colour) {
        graphics.setColor(new Color(colour, true));
        graphics.fill(new Ellipse2D.Double(centreX - radius, centreY - radius, 2 * radius, 2 * radius));
    }

    @Override
    public void fillPolygon(int colour, double... points) {
        Path2D path = new Path2D.Double();
        path.moveTo(points[0], points[1]);
        for (int i = 2; i < points.length; i += 2) {
            path.lineTo(points[i], points[i + 1]);
        }
        graphics.setColor(new Color(colour, true));
        graphics.fill(path);
    }

    @Override
    public void line(double fromX, double fromY, double toX, double toY, double width, int colour) {
        graphics.setColor(new Color(colour, true));
        graphics.setStroke(new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        graphics.draw(new Line2D.Double(fromX, fromY, toX, toY));
    }

    @Override
    public void text(String text, double x, double y, double size, boolean bold, Align align, int colour) {
        int width = widthOf(text, size, bold);
        double left = switch (align) {
            case LEFT -> x;
            case CENTRE -> x - width / 2.0;
            case RIGHT -> x - width;
        };
        graphics.setColor(new Color(colour, true));
        graphics.drawString(SafeText.forLine(text), (float) left, (float) (y + size * 0.36));
    }

    @Override
    public int widthOf(String text, double size, boolean bold) {
        graphics.setFont(new Font(Font.SANS_SERIF, bold ? Font.BOLD : Font.PLAIN, 1).deriveFont((float) size));
        return graphics.getFontMetrics().stringWidth(SafeText.forLine(text));
    }

    /** Returns text on one line, cut with an ellipsis if it is wider than its room. */
    String shortened(String text, double size, boolean bold, int room) {
        String line = SafeText.forLine(text.substring(0, Math.min(text.length(), MAX_TEXT_LENGTH)));
        String shown = line;
        for (int kept = line.length() - 1; kept > 0 && widthOf(shown, size, bold) > room; kept--) {
            shown = line.substring(0, kept) + "…";
        }
        return shown;
    }
}
