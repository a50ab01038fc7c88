package dev.heathold.analysis;

import dev.heathold.scenario.Choice;

/** What a {@link Fortification} is built of. */
public enum Material implements Choice {
    /** Stops walking and sight. */
    WALL,
    /** Stops walking, but not shots. */
    COVER,
    /** Halves the speed of walking. */
    ROUGH,
    /** Stands until zombies break it. */
    BARRIER,
    /** Fills up a defender who stands on it: with ammunition where that is finite, and else with health, once a wave. */
    SUPPLY
}
