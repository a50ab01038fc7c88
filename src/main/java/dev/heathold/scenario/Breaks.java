package dev.heathold.scenario;

/** When a zombie goes through a barrier. */
public enum Breaks implements Choice {
    /** Whenever that saves time. */
    QUICKER,
    /** Only when no way is open. */
    BLOCKED
}
