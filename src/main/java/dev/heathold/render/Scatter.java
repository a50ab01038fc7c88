package dev.heathold.render;

import dev.heathold.grid.Field;
import dev.heathold.grid.FlatFields;
import dev.heathold.grid.FlatGrid;
import dev.heathold.render.Pen.Align;

/** A dot for each cell that has a value in two fields: one across, the other up. */
public record Scatter(String heading, String caption, Axis across, Axis up) {
    static final int WIDTH = 420;
    static final int MIN_HEIGHT = 300;

    private static final int GRID_LINE = 0xFFDDE1E8;
    private static final int DOT = 0x602C728E;

    /** One field, spanning its scale's range. */
    public record Axis(String label, Field field, ColourScale scale) {
        double along(int index) {
            return (FlatFields.at(field, index) - scale.low()) / (scale.high() - scale.low());
        }
    }

    void draw(Pen pen, int x, int y, int height) {
        double left = x + 40;
        double width = WIDTH - 50;
        double top = y + 20;
        double bottom = y + height - 36;
        for (ColourScale.Tick tick : across.scale.ticks()) {
            pen.fillRect(Math.floor(left + tick.along() * width), top, 1, bottom - top, GRID_LINE);
            pen.text(tick.label(), left + tick.along() * width, bottom + 12, 11, false, Align.CENTRE, Colours.INK);
        }
        for (ColourScale.Tick tick : up.scale.ticks()) {
            double level = Math.floor(bottom - tick.along() * (bottom - top));
            pen.fillRect(left, level, width, 1, GRID_LINE);
            pen.text(tick.label(), left - 6, level, 11, false, Align.RIGHT, Colours.INK);
        }
        pen.text(up.label, x, y + 4, 11, true, Align.LEFT, Colours.INK);
        pen.text(across.label, left + width / 2, bottom + 29, 11, true, Align.CENTRE, Colours.INK);
        for (int index = 0; index < FlatGrid.of(up.field.grid()).indexCount(); index++) {
            if (!Double.isNaN(across.along(index) + up.along(index))) {
                pen.fillCircle(left + across.along(index) * width, bottom - up.along(index) * (bottom - top), 2.2, DOT);
            }
        }
    }
}
