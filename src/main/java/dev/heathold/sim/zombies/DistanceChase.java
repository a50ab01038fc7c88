package dev.heathold.sim.zombies;

import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Flood;
import dev.heathold.grid.world.Steps;
import dev.heathold.sim.field.Actor;
import dev.heathold.sim.field.Battlefield;
import dev.heathold.sim.field.LiveKind;

/** Takes the quickest way to a defender, for one kind of zombie. */
public final class DistanceChase implements ChaseRule {
    /** With a larger team, looking up the walk to each member would cost more than a flood. */
    private static final int MAX_MOVING_TEAM = 8;

    private final Battlefield field;
    private final LiveKind kind;
    private final WaysToTeam open;
    private final WaysToTeam breaking;
    private final ChaseRule withNoWay;

    /** The flood from each defender, in the formation that was last asked about. */
    private final Flood[] toDefenders = new Flood[MAX_MOVING_TEAM];

    private long formation = -1;

    DistanceChase(Battlefield field, LiveKind kind, WaysToTeam open) {
        this.field = field;
        this.kind = kind;
        this.open = open;

        FlatGrid costed = field.terrain.costedFor(kind);
        breaking = costed.hasPenalties() ? new WaysToTeam(field, costed) : open;
        withNoWay = new DirectChase(field);
    }

    @Override
    public int best(int index, int moves) {
        if (isQuickerByDefender()) {
            return bestByDefender(index, moves);
        }
        WaysToTeam ways = pursuitFrom(index);
        int descent = ways.descentFrom(index);
        if (descent == WaysToTeam.NO_WAY) {
            return withNoWay.best(index, moves);
        } else if ((moves & descent) != 0) {
            return Integer.numberOfTrailingZeros(moves & descent);
        }
        int nearer = moves & (descent >> 8);
        return nearer == 0 ? Actor.NO_MOVE : Steps.leastCostly(ways.flood(), index, nearer);
    }

    @Override
    public int firstChoice(int index) {
        int shortest = isQuickerByDefender() ? 0 : pursuitFrom(index).descentFrom(index) & ANY_MOVE;
        return shortest == 0 ? Actor.NO_MOVE : Integer.numberOfTrailingZeros(shortest);
    }

    @Override
    public int hopedFor(int index) {
        int descent =
                isQuickerByDefender() ? WaysToTeam.NO_WAY : pursuitFrom(index).descentFrom(index);
        return descent == WaysToTeam.NO_WAY ? ANY_MOVE : descent >> 8;
    }

    private boolean isQuickerByDefender() {
        return field.hasBots && field.terrain.walled.keepsAllWalks() && field.defenders.size() <= MAX_MOVING_TEAM;
    }

    private long walkFrom(int index) {
        long least = Flood.UNREACHED;
        for (int defender = 0; defender < field.defenders.size(); defender++) {
            long length = toDefenders[defender].lengthTo(index);
            least = length < least ? length : least;
        }
        return least;
    }

    /** Gives the same move. A moving team needs a new flood in every tick, while the one from each cell that it treads can be kept. */
    private int bestByDefender(int index, int moves) {
        if (formation != field.formation) {
            formation = field.formation;
            for (int defender = 0; defender < field.defenders.size(); defender++) {
                toDefenders[defender] =
                        field.terrain.walled.toward(field.hunted().get(defender));
            }
        }
        long here = walkFrom(index);
        if (here == Flood.UNREACHED) {
            return withNoWay.best(index, moves);
        }
        int best = Actor.NO_MOVE;
        long least = Long.MAX_VALUE;
        // No move does better than one that is on a shortest walk.
        for (int rest = moves; rest != 0 && least > here; rest &= rest - 1) {
            int move = Integer.numberOfTrailingZeros(rest);
            long there = walkFrom(index + field.grid.step(move));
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

    private WaysToTeam pursuitFrom(int index) {
        return breaksFrom(index) ? breaking : open;
    }
}
