package dev.heathold.sim;

/** How zombies choose their moves: one class for each {@link dev.heathold.scenario.Chase}. */
interface Hunt {
    /** Returns the best of some moves from a cell, or {@link Actor#NO_MOVE}. */
    int best(int index, int moves);

    /** Returns the move that a zombie wants, of its free ones. */
    default int choose(Zombie zombie, int freeMoves) {
        return best(zombie.index, freeMoves);
    }

    /** Does the hunt's own part of a tick, before anybody acts. */
    default void prepare() {}
}
