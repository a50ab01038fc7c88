package dev.heathold.sim;

import dev.heathold.bots.Order;
import dev.heathold.grid.Cell;
import java.util.List;

/**
 * Something that happened in a tick. A run's events, in order, are enough to replay it. Defenders are numbered from 0
 * in the scenario's order, and zombies from 0 as they come in. Later releases may add kinds.
 */
public interface Event {
    /** A zombie came in by an entrance, which is numbered from 0 in the scenario's order. One of no kind is a "zombie". */
    record Spawned(int zombie, Cell at, int entrance, int health, String kind) implements Event {}

    /** A bot gave an order, which was taken. It has the bot's reason. */
    record Ordered(Order order) implements Event {}

    /** A bot gave an order that wasn't legal, and it was passed over. The cause is a few words, such as "no walk leads there". */
    record Refused(Order order, String cause) implements Event {}

    /** A zombie made a move. */
    record ZombieMoved(int zombie, Cell to) implements Event {}

    /** A defender made a move. */
    record DefenderMoved(int defender, Cell to) implements Event {}

    /** A defender fired. A hit takes its {@code damage}. */
    record Shot(int defender, int zombie, Cell from, Cell to, boolean hit) implements Event {}

    /** A hit struck another zombie too, by piercing or by splash, for the same {@code damage}. */
    record AlsoHit(int defender, int zombie, Cell from, Cell to) implements Event {}

    /** A zombie's attack left a pool, which lasts so many ticks. */
    record Pooled(int zombie, List<Cell> cells, int ticks) implements Event {}

    /** A defender in a pool lost so much health. */
    record Burned(int defender, Cell at, int damage) implements Event {}

    /** A defender was filled up at a supply, which is numbered from 0 in the scenario's order. */
    record Supplied(int defender, int supply) implements Event {}

    /** A zombie tried a bite, or an attack from afar. A hit takes its kind's {@code damage}. */
    record Bite(int zombie, int defender, Cell from, Cell to, boolean hit) implements Event {}

    /** A zombie lost its last health. */
    record Killed(int zombie, Cell at) implements Event {}

    /** A defender is gone for good: it lost its last health and can't be revived, or it bled out. */
    record Fell(int defender, Cell at) implements Event {}

    /** A zombie struck a barrier's cell, which is broken if no health is left. */
    record Blow(int zombie, Cell from, Cell to, int healthLeft) implements Event {}

    /** A defender gave a barrier's cell 1 health, after which it has so much. */
    record Repaired(int defender, Cell at, int health) implements Event {}

    /** A cell of a gate is gone for good. */
    record GateOpened(Cell at) implements Event {}

    /** A defender began to refill its magazine. */
    record RefillBegan(int defender) implements Event {}

    /** A defender's magazine is full again, or has what was left of its reserve. */
    record Refilled(int defender) implements Event {}

    /** A defender is whole again. */
    record Healed(int defender) implements Event {}

    /** A defender lost its last health, and lies waiting to be revived. */
    record Downed(int defender, Cell at) implements Event {}

    /** A downed defender was raised by a team-mate, with so much health. */
    record Revived(int defender, int reviver, int health) implements Event {}
}
