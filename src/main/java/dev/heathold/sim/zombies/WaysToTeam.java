package dev.heathold.sim.zombies;

import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Flood;
import dev.heathold.grid.kernel.IntList;
import dev.heathold.grid.world.Walks;
import dev.heathold.sim.field.Battlefield;
import org.jspecify.annotations.Nullable;

/** The walk from every cell to the nearest defender, on one view of the terrain. */
final class WaysToTeam {
    /** What {@link #descentFrom} gives for a cell from which no way leads. */
    static final int NO_WAY = 1 << 16;

    /** On a larger map a flood goes only as far as it must, and nothing is kept for each cell. */
    private static final int SMALL_MAP = 1 << 16;

    private static final int STAMP_SHIFT = 17;

    private final Battlefield field;
    private final FlatGrid grid;
    private final Walks walks;

    private boolean isFinished;
    private final boolean isSmall;
    private final boolean hasPenalties;
    private @Nullable Flood flood;
    private long floodedFormation;
    private long floodedRevision;
    private long floodStarts;

    /** How much each barrier was in the way of the last flood. */
    private final int[] hindrances;

    private final IntList eased = new IntList();

    /** The flood that follows barriers as they give way, while the team stays where it is. */
    private @Nullable Flood shortened;

    /** Each cell's descent, under the stamp of the flood that it was read from. */
    private int[] descents = {};

    private int stamp;

    WaysToTeam(Battlefield field, FlatGrid grid) {

        this.field = field;
        this.grid = grid;
        hasPenalties = grid.hasPenalties();
        walks = Walks.toTeams(grid, this::revision);
        isSmall = grid.indexCount() <= SMALL_MAP;
        hindrances = new int[field.terrain.barriers.size()];
    }

    private long revision() {
        return hasPenalties ? field.terrain.penaltyRevision : field.terrain.walled.revision();
    }

    Flood flood() {
        Flood last = flood;
        return last != null && floodedFormation == field.formation && floodedRevision == revision() ? last : renew();
    }

    private Flood renew() {
        eased.clear();
        boolean isNoWalkLonger = field.terrain.noteHindrances(hindrances, eased);
        Flood last = flood;
        boolean hasStayed = floodedFormation == field.formation;
        Flood next = last != null && isFinished && isNoWalkLonger && hasStayed
                ? shortened(last)
                : walks.toward(field.hunted());
        // Only a finished flood can be shortened, which pays if the team stays until a barrier gives way.
        isFinished = isSmall && field.terrain.hasBarriers() && (hasStayed || (!field.hasBots && revision() == 0));
        if (isFinished) {
            next.finish();
        }
        if (!next.equals(last) || next.equals(shortened) || next.starts() != floodStarts) {
            forgetDescents();
        }
        flood = next;
        floodStarts = next.starts();
        floodedFormation = field.formation;
        floodedRevision = revision();
        return next;
    }

    private Flood shortened(Flood last) {
        shortened = shortened == null ? new Flood(grid) : shortened;
        if (!shortened.equals(last)) {
            shortened.copyFrom(last);
        }
        shortened.shortenRound(eased);
        return shortened;
    }

    private void forgetDescents() {
        if (++stamp == 1 << (Integer.SIZE - STAMP_SHIFT) || descents.length == 0) {
            descents = new int[isSmall ? grid.indexCount() : 1];
            stamp = 1;
        }
    }

    /** Returns a byte of the moves that start a shortest walk to the team, and above it one of all that get nearer; or {@link #NO_WAY}. */
    int descentFrom(int index) {
        Flood ways = flood();
        if (isSmall && descents[index] >>> STAMP_SHIFT == stamp) {
            return descents[index] & ((1 << STAMP_SHIFT) - 1);
        }
        int descent =
                ways.reach(index) == Flood.UNREACHED ? NO_WAY : ways.movesBack(index) | (ways.movesNearer(index) << 8);
        if (isSmall) {
            descents[index] = descent | (stamp << STAMP_SHIFT);
        }
        return descent;
    }

    boolean leadsFrom(int index) {
        return descentFrom(index) != NO_WAY;
    }
}
