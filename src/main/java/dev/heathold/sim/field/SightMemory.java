package dev.heathold.sim.field;

import dev.heathold.grid.Cell;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.world.World;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Remembers what one cell sees nearby, since a standing defender asks about the same cells tick after tick. */
final class SightMemory {
    static final long NEVER = Integer.MIN_VALUE;

    private static final int RADIUS = 15;
    private static final int SIDE_BITS = 5;
    private static final int SIDE = 1 << SIDE_BITS;
    /** Listing all that is in sight pays only for a viewer that stays. */
    private static final int SETTLED = 24;

    private static final byte UNKNOWN = 0;
    private static final byte SEEN = 1;
    private static final byte HIDDEN = 2;

    private final byte[] answers = new byte[SIDE * SIDE];
    private final FlatGrid grid;
    private int viewer = -1;

    private long revision;
    private int askedHere;

    /** How many steps zombies had made when it last saw none in range. */
    long sawNoneAfter = NEVER;

    private int listedLimit;
    private int @Nullable [] inSight;

    SightMemory(FlatGrid grid) {
        this.grid = grid;
    }

    /** Looks from a cell, and forgets what it saw from any other or through another set of barriers. */
    SightMemory from(World world, int index) {
        if (index != viewer || revision != world.sightRevision()) {
            viewer = index;
            revision = world.sightRevision();
            Arrays.fill(answers, UNKNOWN);
            askedHere = 0;
            sawNoneAfter = NEVER;
            inSight = null;
        }
        return this;
    }

    /** Returns whether it sees the cell at an offset. */
    boolean sees(int dx, int dy) {
        if (((dx + RADIUS) | (dy + RADIUS)) >>> SIDE_BITS != 0) {
            return grid.sees(viewer, dx, dy);
        }
        int spot = ((dy + RADIUS) << SIDE_BITS) + dx + RADIUS;
        if (answers[spot] == UNKNOWN) {
            answers[spot] = grid.sees(viewer, dx, dy) ? SEEN : HIDDEN;
        }
        return answers[spot] == SEEN;
    }

    /** Returns the index and the squared distance of each cell in sight and under a limit, nearest first; or null if that isn't known. */
    int @Nullable [] nearestFirst(int limit) {
        if (limit != listedLimit) {
            inSight = null;
            listedLimit = limit;
        }
        if (inSight == null && ++askedHere >= SETTLED && limit <= RADIUS * RADIUS) {
            inSight = listed(limit);
        }
        return inSight;
    }

    private int[] listed(int limit) {
        Cell here = grid.cellAt(viewer);
        return IntStream.range(0, answers.length)
                .mapToObj(spot -> here.plus(spot % SIDE - RADIUS, spot / SIDE - RADIUS))
                .filter(cell -> cell.squaredDistanceTo(here) < limit
                        && grid.contains(cell)
                        && sees(cell.x() - here.x(), cell.y() - here.y()))
                .sorted(Comparator.comparingDouble(here::squaredDistanceTo))
                .flatMapToInt(cell -> IntStream.of(grid.index(cell), (int) cell.squaredDistanceTo(here)))
                .toArray();
    }
}
