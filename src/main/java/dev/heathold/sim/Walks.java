package dev.heathold.sim;

import dev.heathold.grid.Flood;

/** Defenders' shortest walks to cells. They go through doors, and round entrances, on which a defender can't stand. */
final class Walks {
    private final Battlefield field;
    private final FloodCache floods;

    Walks(Battlefield field) {
        this.field = field;
        floods = new FloodCache(field.terrain::forDefenders, () -> field.terrain.revision);
    }

    /** Returns the next move, {@link TacticRule#PAUSE} if blocked, or {@link TacticRule#STAND} if it is there or can't get there. */
    int toward(int goal, LiveDefender defender) {
        long walk = length(defender.index, goal);
        if (walk == 0 || walk == Flood.UNREACHED) {
            return TacticRule.STAND;
        }
        int move = WaysToDefenders.downhill(
                field.terrain.forDefenders(), floods.from(goal), defender.index, field.freeMoves(defender));
        return move == Actor.NO_MOVE ? TacticRule.PAUSE : move;
    }

    /** Returns the walk in a flood's units. None ends in a standing barrier, not even in a door. */
    long length(int from, int goal) {
        if (from == goal) {
            return 0;
        }
        return field.grid.isWalkableAt(goal) ? floods.length(from, goal) : Flood.UNREACHED;
    }
}
