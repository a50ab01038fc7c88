package dev.heathold.bots;

import java.util.List;

/** A tactic. Each run gets a new one, so it may keep whatever it likes in its fields. */
@FunctionalInterface
public interface Bot {
    /**
     * Gives this tick's orders, before any defender acts. A defender with no order stands and shoots the nearest zombie.
     * An order that isn't legal in the view is passed over, and counted.
     */
    List<Order> play(SiegeView view);

    /** Hears that the run has ended, or has been closed before its end. */
    default void end(SiegeView view) {}
}
