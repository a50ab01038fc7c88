package dev.heathold.sim.field;

import dev.heathold.grid.Cell;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.world.Sightlines;
import dev.heathold.grid.world.World;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Remembers where a defender found no target and which cells it has in range, for as long as it stands still. */
final class SightMemory {
    static final long NEVER = Integer.MIN_VALUE;

    private static final int RADIUS = Sightlines.RADIUS;
    private static final int SIDE = 2 * RADIUS + 1;
    /** Listing all that is in sight pays only for a viewer that stays. */
    private static final int SETTLED = 24;

    private final World world;
    private int viewer = -1;

    private long revision;
    private int askedHere;

    /** How many steps zombies had made when it last saw none in range. */
    long sawNoneAfter = NEVER;

    private int listedLimit;
    private int @Nullable [] inSight;

    SightMemory(World world) {
        this.world = world;
    }

    /** Looks from a cell, and forgets what it saw from any other or through another set of barriers. */
    SightMemory from(int index) {
        if (index != viewer || revision != world.sightRevision()) {
            viewer = index;
            revision = world.sightRevision();

            askedHere = 0;
            sawNoneAfter = NEVER;
            inSight = null;
        }
        return this;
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
        FlatGrid grid = world.flat();
        Cell here = grid.cellAt(viewer);
        return IntStream.range(0, SIDE * SIDE)
                .mapToObj(spot -> here.plus(spot % SIDE - RADIUS, spot / SIDE - RADIUS))
                .filter(cell -> cell.squaredDistanceTo(here) < limit && grid.sees(here, cell))
                .sorted(Comparator.comparingDouble(here::squaredDistanceTo))
                .flatMapToInt(cell -> IntStream.of(grid.index(cell), (int) cell.squaredDistanceTo(here)))
                .toArray();
    }
}
