package dev.heathold.sim;

import dev.heathold.grid.Grid;
import dev.heathold.grid.Sight;
import java.util.Arrays;

/** Remembers what one cell sees nearby, since a standing defender asks about the same cells tick after tick. */
final class Outlook {
    private static final int RADIUS = 15;
    private static final int SIDE = 2 * RADIUS + 1;
    private static final byte UNKNOWN = 0;
    private static final byte SEEN = 1;
    private static final byte HIDDEN = 2;

    private final byte[] answers = new byte[SIDE * SIDE];
    private int viewer = -1;

    boolean sees(Grid grid, int from, int dx, int dy) {
        if (Math.abs(dx) > RADIUS || Math.abs(dy) > RADIUS) {
            return Sight.isClear(grid, from, dx, dy);
        }
        if (from != viewer) {
            viewer = from;
            Arrays.fill(answers, UNKNOWN);
        }
        int spot = (dy + RADIUS) * SIDE + dx + RADIUS;
        if (answers[spot] == UNKNOWN) {
            answers[spot] = Sight.isClear(grid, from, dx, dy) ? SEEN : HIDDEN;
        }
        return answers[spot] == SEEN;
    }
}
