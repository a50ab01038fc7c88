package dev.heathold.tactics.scoring;

/** What one cell's streams add up to. Each sum is over the entrances that reach it, in their order, and by strength. */
final class StreamSums {
    static final int COUNT = 12;
    private static final int[] ZEROS = new int[COUNT];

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

    void clear() {
        readFrom(ZEROS, 0, 1);
    }

    /** Writes the sums' bits to every {@code step}th place from {@code first}. */
    void writeTo(int[] bits, int first, int step) {
        bits[first] = sharedNarrows;
        bits[first + step] = Float.floatToRawIntBits(strength);
        bits[first + 2 * step] = Float.floatToRawIntBits(lane);
        bits[first + 3 * step] = Float.floatToRawIntBits(sine);
        bits[first + 4 * step] = Float.floatToRawIntBits(cosine);
        bits[first + 5 * step] = Float.floatToRawIntBits(crowding);
        bits[first + 6 * step] = Float.floatToRawIntBits(loneCrowding);
        bits[first + 7 * step] = Float.floatToRawIntBits(lanesWide);
        bits[first + 8 * step] = Float.floatToRawIntBits(squaredShares);
        bits[first + 9 * step] = Float.floatToRawIntBits(firingSine);
        bits[first + 10 * step] = Float.floatToRawIntBits(firingCosine);
        bits[first + 11 * step] = Float.floatToRawIntBits(walk);
    }

    void readFrom(int[] bits, int first, int step) {
        sharedNarrows = bits[first];
        strength = Float.intBitsToFloat(bits[first + step]);
        lane = Float.intBitsToFloat(bits[first + 2 * step]);
        sine = Float.intBitsToFloat(bits[first + 3 * step]);
        cosine = Float.intBitsToFloat(bits[first + 4 * step]);
        crowding = Float.intBitsToFloat(bits[first + 5 * step]);
        loneCrowding = Float.intBitsToFloat(bits[first + 6 * step]);
        lanesWide = Float.intBitsToFloat(bits[first + 7 * step]);
        squaredShares = Float.intBitsToFloat(bits[first + 8 * step]);
        firingSine = Float.intBitsToFloat(bits[first + 9 * step]);
        firingCosine = Float.intBitsToFloat(bits[first + 10 * step]);
        walk = Float.intBitsToFloat(bits[first + 11 * step]);
    }
}
