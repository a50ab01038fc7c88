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
    TIMEOUT,
    /** It showed no sign of ever ending, and was called off. */
    NEVER_OVERRUN;

    @Override
    public String key() {
        return this == NEVER_OVERRUN ? "neverOverrun" : Choice.super.key();
    }

    /** Returns whether the run was stopped before its end, so that it held at least what it is credited with. */
    public boolean isCutShort() {
        return this == TIMEOUT || this == NEVER_OVERRUN;
    }
}
