package dev.heathold.sim;

import dev.heathold.grid.Cell;

/**
 * Something that happened in a tick. A run's events, in order, are enough to replay it. Defenders are numbered from 0
 * in the scenario's order, and zombies from 0 as they come in. Later releases may add kinds.
 */
public interface Event {
    /** A zombie came in by an entrance, which is numbered from 0 in the scenario's order. */
    record Spawned(int zombie, Cell at, int entrance, int health) implements Event {}

    /** A zombie made a move. */
    record ZombieMoved(int zombie, Cell to) implements Event {}

    /** A defender made a move. */
    record DefenderMoved(int defender, Cell to) implements Event {}

    /** A defender fired. A hit takes 1 health. */
    record Shot(int defender, int zombie, Cell from, Cell to, boolean hit) implements Event {}

    /** A zombie tried a bite. A hit takes 1 health. */
    record Bite(int zombie, int defender, Cell from, Cell to, boolean hit) implements Event {}

    /** A zombie lost its last health. */
    record Killed(int zombie, Cell at) implements Event {}

    /** A defender lost its last health. */
    record Fell(int defender, Cell at) implements Event {}
}
