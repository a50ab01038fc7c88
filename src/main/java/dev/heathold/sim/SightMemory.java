package dev.heathold.sim;

import dev.heathold.grid.FlatGrid;
import java.util.Arrays;

/** Remembers what one cell sees nearby, since a standing defender asks about the same cells tick after tick. */
final class SightMemory {
    private static final int RADIUS = 15;
    private static final int SIDE = 2 * RADIUS + 1;
    private static final byte UNKNOWN = 0;
    private static final byte SEEN = 1;
    private static final byte HIDDEN = 2;

    private final byte[] answers = new byte[SIDE * SIDE];
    private int viewer = -1;

    private long revision;

    boolean sees(Terrain terrain, int from, int dx, int dy) {
        FlatGrid grid = terrain.walled;
        if (Math.abs(dx) > RADIUS || Math.abs(dy) > RADIUS) {
            return grid.sees(from, dx, dy);
        }
        if (from != viewer || revision != terrain.revision) {
            viewer = from;
            revision = terrain.revision;
            Arrays.fill(answers, UNKNOWN);
        }
        int spot = (dy + RADIUS) * SIDE + dx + RADIUS;
        if (answers[spot] == UNKNOWN) {
            answers[spot] = grid.sees(from, dx, dy) ? SEEN : HIDDEN;
        }
        return answers[spot] == SEEN;
    }
}
