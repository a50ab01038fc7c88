package dev.heathold.sim;

/** A zombie on the map. */
final class Zombie extends Actor {
    int entrance;

    /** The random move that it keeps to while it has no scent. */
    int wandering = NO_MOVE;
}
