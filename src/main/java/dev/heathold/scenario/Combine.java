package dev.heathold.scenario;

/** How the entrances' own fields become one. */
public enum Combine implements Choice {
    /** Danger from several entrances adds up. */
    SUM,
    /** Only the most dangerous entrance counts. */
    MAX
}
