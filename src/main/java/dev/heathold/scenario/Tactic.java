package dev.heathold.scenario;

/** How defenders without a route act. */
public enum Tactic implements Choice {
    /** Stand and shoot. */
    HOLD,
    /** Give ground before being reached, toward team-mates and cells that keep a lane and a way out. */
    FALLBACK,
    /** Stand, share out targets by threat, and refill when it is quiet. */
    FOCUS,
    /** As {@link #FOCUS}, but each keeps its distance, and out of dead ends. */
    KITE,
    /** Play as a team: meet the zombies well forward, fall back together, screen the weak, revive and repair. */
    SQUAD,
    /** Choose among the squad's plans by playing ahead. */
    PLANNER,
    /** Run a loop so that the horde gathers behind, and turn to shoot when there is room. With no loop near, as {@link #KITE}. */
    TRAIN
}
