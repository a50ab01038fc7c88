package dev.heathold.sim.field;

import dev.heathold.grid.Cell;
import dev.heathold.grid.kernel.Flood;
import dev.heathold.grid.world.Steps;
import org.jspecify.annotations.Nullable;

/** What zombies and defenders have in common during a run. */
public abstract class Actor {
    public static final int NO_MOVE = Steps.NONE;

    public int id;
    public int index;
    public int x;
    public int y;
    public int health;
    public int fullHealth;

    /** Walking earned and not yet spent, in a flood's exact units. */
    public long stride;

    private @Nullable Cell cell;

    /** Converts cells a tick to a flood's units. It rounds up, so that ten ticks at 0.1 pay for a step. */
    static long strideOf(double speed) {
        return (long) Math.ceil(speed * Flood.ONE);
    }

    /** Spends the tick without moving, which saves up for one step at most. */
    public void stand() {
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

    public int squaredDistanceTo(Actor other) {
        return (other.x - x) * (other.x - x) + (other.y - y) * (other.y - y);
    }

    public Cell at() {
        if (cell == null || cell.x() != x || cell.y() != y) {
            cell = new Cell(x, y);
        }
        return cell;
    }

    public int id() {
        return id;
    }

    public int health() {
        return health;
    }

    public int fullHealth() {
        return fullHealth;
    }
}
