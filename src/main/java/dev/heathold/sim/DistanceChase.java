package dev.heathold.sim;

import dev.heathold.grid.Flood;

/** Takes the quickest way to a defender, for one kind of zombie. */
final class DistanceChase implements ChaseRule {
    private final Terrain terrain;
    private final LiveKind kind;
    private final WaysToDefenders open;
    private final WaysToDefenders breaking;
    private final WaysToEachDefender toEach;
    private final ChaseRule withNoWay;

    DistanceChase(Battlefield field, LiveKind kind, WaysToDefenders open, WaysToEachDefender toEach) {
        this.toEach = toEach;
        terrain = field.terrain;
        this.kind = kind;
        this.open = open;
        breaking =
                kind.smash == 0 || !terrain.hasBarriers() ? open : new WaysToDefenders(field, terrain.tolledFor(kind));
        withNoWay = new DirectChase(field);
    }

    @Override
    public int best(int index, int moves) {
        if (toEach.isQuicker()) {
            return toEach.best(index, moves, withNoWay);
        }
        WaysToDefenders ways = waysFrom(index);
        Flood flood = ways.flood();
        return flood.reach(index) == Flood.UNREACHED
                ? withNoWay.best(index, moves)
                : WaysToDefenders.downhill(ways.grid, flood, index, moves);
    }

    /** Returns whether a zombie of this kind on a cell would break a barrier that it met. */
    boolean breaksFrom(int index) {
        return terrain.hasBreakable() && kind.smash > 0 && !(kind.breaksOnlyIfBlocked && open.leadFrom(index));
    }

    boolean leadsFrom(int index) {
        return (kind.smash > 0 || terrain.boardsOn(index) == null)
                && waysFrom(index).leadFrom(index);
    }

    private WaysToDefenders waysFrom(int index) {
        return breaksFrom(index) ? breaking : open;
    }
}
