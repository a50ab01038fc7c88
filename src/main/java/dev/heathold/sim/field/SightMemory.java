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
    private static final int RADIUS = 15;
    private static final int SIDE = 2 * RADIUS + 1;
    /** Listing all that is in sight pays only for a viewer that stays. */
    private static final int SETTLED = 24;

    private static final byte UNKNOWN = 0;
    private static final byte SEEN = 1;
    private static final byte HIDDEN = 2;

    private final byte[] answers = new byte[SIDE * SIDE];
    private int viewer = -1;

    private long revision;
    private int askedHere;
    private int listedLimit;
    private int @Nullable [] inSight;

    boolean sees(World world, int from, int dx, int dy) {
        FlatGrid grid = world.flat();
        if (Math.abs(dx) > RADIUS || Math.abs(dy) > RADIUS) {
            return grid.sees(from, dx, dy);
        }
        lookFrom(world, from);
        int spot = (dy + RADIUS) * SIDE + dx + RADIUS;
        if (answers[spot] == UNKNOWN) {
            answers[spot] = grid.sees(from, dx, dy) ? SEEN : HIDDEN;
        }
        return answers[spot] == SEEN;
    }

    private void lookFrom(World world, int from) {
        if (from != viewer || revision != world.sightRevision()) {
            viewer = from;
            revision = world.sightRevision();
            Arrays.fill(answers, UNKNOWN);
            askedHere = 0;
            inSight = null;
        }
    }

    /** Returns the index and the squared distance of each cell in sight and under a limit, nearest first; or null if that isn't known. */
    int @Nullable [] nearestFirst(World world, int from, int limit) {
        lookFrom(world, from);
        if (limit != listedLimit) {
            inSight = null;
            listedLimit = limit;
        }
        if (inSight == null && ++askedHere >= SETTLED && limit <= RADIUS * RADIUS) {
            inSight = listed(world, from, limit);
        }
        return inSight;
    }

    private int[] listed(World world, int from, int limit) {
        FlatGrid grid = world.flat();
        Cell here = grid.cellAt(from);
        return IntStream.range(0, answers.length)
                .mapToObj(spot -> here.plus(spot % SIDE - RADIUS, spot / SIDE - RADIUS))
                .filter(cell -> cell.squaredDistanceTo(here) < limit
                        && grid.contains(cell)
                        && sees(world, from, cell.x() - here.x(), cell.y() - here.y()))
                .sorted(Comparator.comparingDouble(here::squaredDistanceTo))
                .flatMapToInt(cell -> IntStream.of(grid.index(cell), (int) cell.squaredDistanceTo(here)))
                .toArray();
    }
}
