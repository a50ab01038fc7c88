package dev.heathold.sim.field;

import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.world.World;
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

    boolean sees(World world, int from, int dx, int dy) {
        FlatGrid grid = world.flat();
        if (Math.abs(dx) > RADIUS || Math.abs(dy) > RADIUS) {
            return grid.sees(from, dx, dy);
        }
        if (from != viewer || revision != world.revision()) {
            viewer = from;
            revision = world.revision();
            Arrays.fill(answers, UNKNOWN);
        }
        int spot = (dy + RADIUS) * SIDE + dx + RADIUS;
        if (answers[spot] == UNKNOWN) {
            answers[spot] = grid.sees(from, dx, dy) ? SEEN : HIDDEN;
        }
        return answers[spot] == SEEN;
    }
}
