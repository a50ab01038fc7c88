package dev.heathold.sim;

import dev.heathold.grid.Flood;

/** A defender's shortest walk to a cell. It goes round entrances, on which a defender can't stand. */
final class Errand {
    private final Battlefield field;
    private final Flood flood;
    private int goal = -1;

    Errand(Battlefield field) {
        this.field = field;
        flood = new Flood(field.guardsGrid());
    }

    /** Returns the next move, {@link Drill#PAUSE} if blocked, or {@link Drill#STAND} if it is there or can't get there. */
    int toward(int cell, Guard guard) {
        if (cell != goal) {
            goal = cell;
            flood.clear();
            flood.addSource(cell);
        }
        long walk = flood.reach(guard.index);
        if (walk == 0 || walk == Flood.UNREACHED) {
            return Drill.STAND;
        }
        int move = DistanceHunt.downhill(field.grid, flood, guard.index, field.freeMoves(guard));
        return move == Actor.NO_MOVE ? Drill.PAUSE : move;
    }
}
