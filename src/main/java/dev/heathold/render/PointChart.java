package dev.heathold.render;

import java.awt.image.BufferedImage;
import java.util.List;

/** A chart of measured points that fills any box, on any background. */
public interface PointChart {
    /** The middle of where a point was drawn, and the size of a frame round it, in pixels. */
    record Spot(double x, double y, double width, double height) {}

    /** Draws it, and returns where each of its points lies, in their order. */
    List<Spot> draw(Pen pen, ChartAxis.Plot box, int ink);

    /** Returns it under a heading, over some lines of text. */
    default BufferedImage picture(String title, String subtitle, List<String> notes) {
        int top = 66;
        int height = 440;
        int lineHeight = 19;
        ImagePen pen = new ImagePen(
                GainChart.WIDTH + 2 * Picture.MARGIN, top + height + notes.size() * lineHeight + Picture.MARGIN);
        Picture.heading(pen, title, subtitle, Picture.MARGIN, 26, 20, GainChart.WIDTH);
        draw(pen, new ChartAxis.Plot(Picture.MARGIN, top, GainChart.WIDTH, height), Colours.INK);
        for (int line = 0; line < notes.size(); line++) {
            pen.text(
                    pen.shortened(notes.get(line), 12, false, GainChart.WIDTH),
                    Picture.MARGIN,
                    top + height + 16 + line * lineHeight,
                    12,
                    false,
                    Pen.Align.LEFT,
                    Colours.INK);
        }
        return pen.image();
    }
}
