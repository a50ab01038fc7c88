package dev.heathold.render;

import dev.heathold.grid.Cell;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A cell that advice would change, drawn over the map as it is.
 *
 * @param number its place in the advice, from 1
 * @param becomes the colour of what it would be
 * @param gain a few letters to show beside it, if there is room; may be empty
 */
public record Ghost(Cell cell, int number, int becomes, String gain) {
    private static final int RIM = 0xFFFF6BD6;
    private static final double LEAST_HALF = 7;
    private static final double TAG_HEIGHT = 15;

    /** Draws some ghosts. A gain is left out where it would hide a ghost, a defender or another gain. */
    public static void drawAll(Markers markers, List<Ghost> ghosts, List<Cell> team) {
        Placement at = markers.at();
        double half = Math.max(LEAST_HALF, at.size() / 2);
        List<Rectangle2D> taken = new ArrayList<>();
        Stream.concat(team.stream(), ghosts.stream().map(Ghost::cell))
                .forEach(cell -> taken.add(
                        new Rectangle2D.Double(at.centreX(cell) - half, at.centreY(cell) - half, 2 * half, 2 * half)));
        for (int place = ghosts.size() - 1; place >= 0; place--) {
            ghosts.get(place).draw(markers);
        }
        for (Ghost ghost : ghosts) {
            double width = 4 + 7 * ghost.gain.length();
            double x = at.centreX(ghost.cell);
            double y = at.centreY(ghost.cell);
            double aside = half + width / 2 + 3;
            double above = half + TAG_HEIGHT / 2 + 2;
            Stream.of(
                            new Point2D.Double(x + aside, y),
                            new Point2D.Double(x - aside, y),
                            new Point2D.Double(x, y + above),
                            new Point2D.Double(x, y - above))
                    .map(middle ->
                            new Rectangle2D.Double(middle.x - width / 2, middle.y - TAG_HEIGHT / 2, width, TAG_HEIGHT))
                    .filter(box -> !ghost.gain.isEmpty()
                            && box.x >= at.left()
                            && box.y >= at.top()
                            && taken.stream().noneMatch(box::intersects))
                    .findFirst()
                    .ifPresent(box -> {
                        taken.add(box);
                        markers.tag(box.getCenterX(), box.getCenterY(), ghost.gain);
                    });
        }
    }

    void draw(Markers markers) {
        double half = Math.max(LEAST_HALF, markers.at().size() / 2);
        double x = markers.at().centreX(cell);
        double y = markers.at().centreY(cell);
        Pen pen = markers.pen();
        pen.fillRect(x - half, y - half, 2 * half, 2 * half, Colours.withOpacity(becomes, 0.8));
        pen.outlineRect(x - half - 1, y - half - 1, 2 * half + 2, 2 * half + 2, 1, Colours.INK);
        pen.outlineRect(x - half, y - half, 2 * half, 2 * half, 2, RIM);
        pen.text(
                number > 0 ? Integer.toString(number) : "",
                x,
                y,
                Math.max(10, half),
                true,
                Pen.Align.CENTRE,
                Colours.inkOn(becomes));
    }
}
