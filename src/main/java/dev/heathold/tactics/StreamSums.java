package dev.heathold.tactics;

/** What one cell's streams add up to. Each sum is over the entrances that reach it, in their order, and by strength. */
final class StreamSums {
    float strength;
    float lane;
    float sine;
    float cosine;

    /** The narrowest place that every stream passes, or -1 if they have none in common. It is no sum. */
    int sharedNarrows;

    /** Of each stream's share of a wave, squared, over the ticks for which it can be fired on. */
    float crowding;

    /** Of each share over the ticks for which one zombie can be fired on. */
    float loneCrowding;

    float lanesWide;
    float squaredShares;
    float firingSine;
    float firingCosine;
    float walk;
}
