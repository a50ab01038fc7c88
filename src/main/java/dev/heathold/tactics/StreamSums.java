package dev.heathold.tactics;

/** What one cell's streams add up to. Each sum is over the entrances that reach it, in their order, and by strength. */
final class StreamSums {
    /** How many sums there are, and how many of the first are kept once a cell is rated. */
    static final int ALL = 12;

    static final int KEPT = 7;
    static final int STRENGTH = 0;
    static final int LANE = 1;
    static final int SINE = 2;
    static final int COSINE = 3;

    /** The narrowest place that every stream passes, or -1 if they have none in common. It is no sum. */
    static final int SHARED_NARROWS = 4;

    /** Until the cell is rated, these two hold sums. */
    static final int FORECAST = 5;

    static final int CHOKE = 6;

    /** Of each stream's share of a wave, squared, over the ticks for which it can be fired on. */
    static final int CROWDING = FORECAST;

    static final int LANES_WIDE = CHOKE;

    /** Of each share over the ticks for which one zombie can be fired on. */
    static final int LONE_CROWDING = 7;

    static final int SQUARED_SHARES = 8;
    static final int FIRING_SINE = 9;
    static final int FIRING_COSINE = 10;
    static final int WALK = 11;

    private StreamSums() {}
}
