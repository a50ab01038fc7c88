package dev.heathold.sim.zombies;

import dev.heathold.sim.field.Actor;
import dev.heathold.sim.field.LiveZombie;

/** How zombies choose their moves: one class for each {@link dev.heathold.scenario.Chase}. */
public interface ChaseRule {
    int ANY_MOVE = 0xFF;

    /** Returns the move that {@link #best} would be with no body in the way, if that is quickly known, and else no move. */
    default int firstChoice(int index) {
        return Actor.NO_MOVE;
    }

    /** Returns a bit for each move that a zombie on a cell might make, if the body in its way left. */
    default int hopedFor(int index) {
        return ANY_MOVE;
    }

    /** Returns the best of some moves from a cell, or {@link Actor#NO_MOVE}. A move onto a barrier is a blow. */
    int best(int index, int moves);

    /** Returns the move that a zombie wants, of those open to it. */
    default int choose(LiveZombie zombie, int moves) {
        return best(zombie.index, moves);
    }
}
