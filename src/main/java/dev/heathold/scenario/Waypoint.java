package dev.heathold.scenario;

import dev.heathold.grid.Cell;
import java.util.List;

/**
 * One stop on a defender's route.
 *
 * @param to the cell to walk to
 * @param waitTicks how long to stand and shoot there, from 0 to {@value #MAX_WAIT} ticks
 * @param unknownKeys what a file held beside these
 */
public record Waypoint(Cell to, int waitTicks, List<UnknownKey> unknownKeys) {
    /** The longest wait, in ticks. */
    public static final int MAX_WAIT = 1_000_000;

    /** Refuses a wait out of range. */
    public Waypoint {
        unknownKeys = List.copyOf(unknownKeys);
        if (waitTicks < 0 || waitTicks > MAX_WAIT) {
            throw new IllegalArgumentException("wait must be from 0 to " + MAX_WAIT + " ticks, not " + waitTicks);
        }
    }

    /** Makes a stop. */
    public Waypoint(Cell to, int waitTicks) {
        this(to, waitTicks, List.of());
    }

    /** Returns a copy at another cell. */
    public Waypoint movedTo(Cell cell) {
        return new Waypoint(cell, waitTicks, unknownKeys);
    }
}
