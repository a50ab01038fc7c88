package dev.heathold.sim.zombies;

import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Flood;
import dev.heathold.grid.kernel.IntList;
import dev.heathold.grid.world.Steps;
import dev.heathold.grid.world.Walks;
import dev.heathold.sim.field.Actor;
import dev.heathold.sim.field.Battlefield;
import dev.heathold.sim.field.LiveKind;
import java.util.Arrays;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Takes the quickest way to a defender, for one kind of zombie. */
public final class DistanceChase implements ChaseRule {
    /** On a larger map, or with a larger team, a flood for each cell that the team treads would cost more than it saves. */
    private static final int MAX_TRODDEN_CELLS = 4096;

    private static final int MAX_MOVING_TEAM = 8;

    /** The walk from every cell to the nearest defender, on one view of the terrain. */
    static final class Pursuit {
        private final Battlefield field;
        private final LongSupplier revision;
        private final Walks walks;
        private @Nullable Flood flood;
        private long floodedFormation;
        private long floodedRevision;

        Pursuit(Battlefield field, FlatGrid grid) {
            this.field = field;
            revision = grid.hasTolls() ? () -> field.terrain.tollRevision : field.terrain.walled::revision;
            walks = new Walks(grid, revision, Walks.FOR_TEAMS);
        }

        Flood flood() {
            if (flood == null || floodedFormation != field.formation || floodedRevision != revision.getAsLong()) {
                floodedFormation = field.formation;
                floodedRevision = revision.getAsLong();
                flood = walks.toward(field.hunted());
            }
            return flood;
        }

        boolean leadsFrom(int index) {
            return flood().reach(index) != Flood.UNREACHED;
        }
    }

    private final Battlefield field;
    private final LiveKind kind;
    private final Pursuit open;
    private final Pursuit breaking;
    private final ChaseRule withNoWay;
    private final BooleanSupplier teamMoves;

    /** By move, the walk from the cell that it leads to. */
    private final long[] walksAhead = new long[8];

    DistanceChase(Battlefield field, LiveKind kind, Pursuit open, BooleanSupplier teamMoves) {
        this.field = field;
        this.kind = kind;
        this.open = open;
        this.teamMoves = teamMoves;
        FlatGrid tolled = field.terrain.tolledFor(kind);
        breaking = tolled.hasTolls() ? new Pursuit(field, tolled) : open;
        withNoWay = new DirectChase(field);
    }

    @Override
    public int best(int index, int moves) {
        if (isQuickerByDefender()) {
            return bestByDefender(index, moves);
        }
        Flood flood = pursuitFrom(index).flood();
        return flood.reach(index) == Flood.UNREACHED
                ? withNoWay.best(index, moves)
                : Steps.downhill(flood, index, moves);
    }

    private boolean isQuickerByDefender() {
        return teamMoves.getAsBoolean()
                && !field.terrain.hasBarriers()
                && field.grid.indexCount() <= MAX_TRODDEN_CELLS
                && field.defenders.size() <= MAX_MOVING_TEAM
                && field.terrain.walled.walks().capacity() >= Math.min(Walks.FOR_CELLS, field.grid.indexCount());
    }

    /** Gives the same move. A moving team needs a new flood in every tick, while the one from each cell that it treads can be kept. */
    private int bestByDefender(int index, int moves) {
        IntList hunted = field.hunted();
        long here = Flood.UNREACHED;
        Arrays.fill(walksAhead, Flood.UNREACHED);
        for (int defender = 0; defender < hunted.size(); defender++) {
            Flood flood = field.terrain.walled.walks().toward(hunted.get(defender));
            here = Math.min(here, flood.reach(index));
            for (int rest = moves; rest != 0; rest &= rest - 1) {
                int move = Integer.numberOfTrailingZeros(rest);
                walksAhead[move] = Math.min(walksAhead[move], flood.lengthTo(index + field.grid.step(move)));
            }
        }
        if (here == Flood.UNREACHED) {
            return withNoWay.best(index, moves);
        }
        int best = Actor.NO_MOVE;
        long least = Long.MAX_VALUE;
        for (int rest = moves; rest != 0; rest &= rest - 1) {
            int move = Integer.numberOfTrailingZeros(rest);
            long there = walksAhead[move];
            if (there < here && there + Flood.moveLength(field.grid, index, move) < least) {
                least = there + Flood.moveLength(field.grid, index, move);
                best = move;
            }
        }
        return best;
    }

    /** Returns whether a zombie of this kind on a cell would break a barrier that it met. */
    boolean breaksFrom(int index) {
        return field.terrain.hasBreakable() && kind.smash > 0 && !(kind.breaksOnlyIfBlocked && open.leadsFrom(index));
    }

    public boolean leadsFrom(int index) {
        return (kind.smash > 0 || field.terrain.boardsOn(index) == null)
                && pursuitFrom(index).leadsFrom(index);
    }

    private Pursuit pursuitFrom(int index) {
        return breaksFrom(index) ? breaking : open;
    }
}
