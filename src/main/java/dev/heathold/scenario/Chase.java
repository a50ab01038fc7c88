package dev.heathold.scenario;

/** How zombies hunt. */
public enum Chase implements Choice {
    /** As the crow flies. Obstacles trap them. */
    DIRECT,
    /** By the shortest walk. */
    DISTANCE,
    /** By climbing the scent that diffuses from the defenders. */
    HEAT
}
