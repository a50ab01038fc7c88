package dev.heathold.scenario;

/** What starts the next wave. */
public enum Pace implements Choice {
    /** The clock: the pause runs from the start of the wave before. */
    TIMED,
    /** The last kill: the pause runs from the end of the wave before. */
    CLEARED
}
