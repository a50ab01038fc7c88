package dev.heathold.editor.view.widgets;

import dev.heathold.files.io.SafeText;
import dev.heathold.render.Pen;
import dev.heathold.render.Pen.Align;
import dev.heathold.render.Plot;
import java.util.List;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;

/** Draws on a canvas. */
public record CanvasPen(GraphicsContext graphics) implements Pen {
    /** Wipes a canvas, and returns a pen for it. */
    public static CanvasPen onCleared(Canvas canvas) {
        canvas.getGraphicsContext2D().clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        return new CanvasPen(canvas.getGraphicsContext2D());
    }

    public static Color colour(int argb) {
        return Color.rgb((argb >> 16) & 0xFF, (argb >> 8) & 0xFF, argb & 0xFF, (argb >>> 24) / 255.0);
    }

    @Override
    public void fillRect(double x, double y, double width, double height, int colour) {
        graphics.setFill(colour(colour));
        graphics.fillRect(x, y, width, height);
    }

    @Override
    public void fillCircle(double centreX, double centreY, double radius, int colour) {
        graphics.setFill(colour(colour));
        graphics.fillOval(centreX - radius, centreY - radius, 2 * radius, 2 * radius);
    }

    @Override
    public void fillPolygon(int colour, double... points) {
        graphics.setFill(colour(colour));
        graphics.beginPath();
        graphics.moveTo(points[0], points[1]);
        for (int i = 2; i < points.length; i += 2) {
            graphics.lineTo(points[i], points[i + 1]);
        }
        graphics.fill();
    }

    @Override
    public void line(double fromX, double fromY, double toX, double toY, double width, int colour) {
        graphics.setStroke(colour(colour));
        graphics.setLineWidth(width);
        graphics.setLineCap(StrokeLineCap.ROUND);
        graphics.strokeLine(fromX, fromY, toX, toY);
    }

    @Override
    public void text(String text, double x, double y, double size, boolean bold, Align align, int colour) {
        graphics.setFill(colour(colour));
        graphics.setFont(font(size, bold));
        graphics.setTextAlign(
                switch (align) {
                    case LEFT -> TextAlignment.LEFT;
                    case CENTRE -> TextAlignment.CENTER;
                    case RIGHT -> TextAlignment.RIGHT;
                });
        graphics.fillText(SafeText.forLine(text), x, y + size * 0.36);
    }

    @Override
    public int widthOf(String text, double size, boolean bold) {
        Text measured = new Text(SafeText.forLine(text));
        measured.setFont(font(size, bold));
        return (int) Math.ceil(measured.getLayoutBounds().getWidth());
    }

    /** Whole sizes, so that zooming doesn't fill the glyph cache with near copies. */
    private static Font font(double size, boolean bold) {
        return Font.font(Font.getDefault().getFamily(), bold ? FontWeight.BOLD : FontWeight.NORMAL, Math.rint(size));
    }

    /** Fills the canvas with a plot, in a theme's ink. */
    public List<Plot.Spot> plot(Plot plot, boolean isDark) {
        return plot.draw(
                this,
                2,
                0,
                graphics().getCanvas().getWidth() - 4,
                graphics().getCanvas().getHeight(),
                inkOf(isDark));
    }

    public static int inkOf(boolean isDark) {
        return isDark ? 0xFFC9D1D9 : 0xFF24292F;
    }
}
