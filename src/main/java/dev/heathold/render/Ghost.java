package dev.heathold.render;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Rect;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import java.util.List;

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
    /** Draws some ghosts, the first on top. A gain is left out where it would hide a ghost, a defender or another gain. */
    public static void drawAll(Markers markers, Tags tags, List<Ghost> ghosts, Scenario room) {
        for (int i = ghosts.size() - 1; i >= 0; i--) {
            ghosts.get(i).draw(markers);
        }
        tags.avoiding(ghosts.stream().map(Ghost::cell).toList())
                .avoiding(room.defenders().stream().map(Defender::at).toList());
        ghosts.forEach(ghost -> tags.write(ghost.gain, Rect.spanning(ghost.cell, ghost.cell), Colours.WHITE, false));
    }

    void draw(Markers markers) {
        double half = Math.max(LEAST_HALF, markers.at().size() / 2);
        double x = markers.at().centreX(cell);
        double y = markers.at().centreY(cell);
        Pen pen = markers.pen();
        markers.fillSquare(cell, half, Colours.withOpacity(becomes, 0.8));
        pen.outlineRect(x - half - 1, y - half - 1, 2 * half + 2, 2 * half + 2, 1, Colours.INK);
        pen.outlineRect(x - half, y - half, 2 * half, 2 * half, 2, RIM);
        String label = number > 0 ? Integer.toString(number) : "";
        pen.text(label, x, y, Math.max(10, half), true, Pen.Align.CENTRE, Colours.inkOn(becomes));
    }
}
