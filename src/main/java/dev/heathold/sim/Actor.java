package dev.heathold.sim;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Flood;
import org.jspecify.annotations.Nullable;

/** What zombies and defenders have in common during a run. */
abstract class Actor {
    static final int NO_MOVE = -1;

    int id;
    int index;
    int x;
    int y;
    int health;
    int fullHealth;

    /** Walking earned and not yet spent, in a flood's exact units. */
    long stride;

    private @Nullable Cell cell;

    /** Converts cells a tick to a flood's units. It rounds up, so that ten ticks at 0.1 pay for a step. */
    static long strideOf(double speed) {
        return (long) Math.ceil(speed * Flood.ONE);
    }

    /** Spends the tick without moving, which saves up for one step at most. */
    void stand() {
        stride = Math.min(stride, Flood.ONE);
    }

    void copyBodyOf(Actor other) {
        id = other.id;
        index = other.index;
        x = other.x;
        y = other.y;
        health = other.health;
        fullHealth = other.fullHealth;
        stride = other.stride;
    }

    public int id() {
        return id;
    }

    public Cell at() {
        if (cell == null || cell.x() != x || cell.y() != y) {
            cell = new Cell(x, y);
        }
        return cell;
    }

    public int health() {
        return health;
    }

    public int fullHealth() {
        return fullHealth;
    }
}
