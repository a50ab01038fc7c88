package dev.heathold.scenario;

/** How defenders without a route act. */
public enum Tactic implements Choice {
    /** Stand and shoot. */
    HOLD,
    /** Give ground before being reached, toward team-mates and cells that keep a lane and a way out. */
    FALLBACK
}
