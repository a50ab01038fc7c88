package dev.heathold.sim;

import dev.heathold.scenario.Choice;

/** How a run ended. */
public enum Outcome implements Choice {
    /** The last defender fell. */
    OVERRUN,
    /** Every wave has come, and no zombie that can reach a defender is left. */
    CLEARED,
    /** No entrance reaches a defender, so no tick was played. */
    UNREACHABLE,
    /** {@code maxTicks} have been played. */
    TIMEOUT
}
