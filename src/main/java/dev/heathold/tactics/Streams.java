package dev.heathold.tactics;

import dev.heathold.grid.FlatGrid;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** What the entrances' streams of zombies mean for each candidate. Once traced, it is immutable. */
final class Streams {
    /** Cells lie in pages of this many indices, so that the streams after an edit share all pages that it left alone. */
    private static final int PAGE_BITS = 8;

    private static final int PAGE = 1 << PAGE_BITS;

    // A page's rows. Until a cell is rated, those of the two ratings hold sums, and there are more rows.
    private static final int STRENGTH = 0;
    private static final int LANE = PAGE;
    private static final int SINE = 2 * PAGE;
    private static final int COSINE = 3 * PAGE;
    private static final int SHARED_NARROWS = 4 * PAGE;
    private static final int FORECAST = 5 * PAGE;
    private static final int CHOKE = 6 * PAGE;
    private static final int RATED_LENGTH = 7 * PAGE;
    private static final int CROWDING = FORECAST;
    private static final int LANES_WIDE = CHOKE;
    private static final int LONE_CROWDING = 7 * PAGE;
    private static final int SQUARED_SHARES = 8 * PAGE;
    private static final int FIRING_SINE = 9 * PAGE;
    private static final int FIRING_COSINE = 10 * PAGE;
    private static final int WALK = 11 * PAGE;
    private static final int UNRATED_LENGTH = 12 * PAGE;

    /** All that the sums follow from, but for the map. {@code lanes} has each inflow's. */
    record Inputs(List<Inflow> inflows, List<Float> lanes, Fight fight) {}

    final Inputs inputs;
    final FlatGrid grid;
    final Candidates candidates;

    /** A page with no candidate may be missing. */
    private final float[][] pages;

    /** Starts with no page. */
    Streams(Inputs inputs, FlatGrid grid, Candidates candidates) {
        this.inputs = inputs;
        this.grid = grid;
        this.candidates = candidates;
        pages = new float[(grid.indexCount() >> PAGE_BITS) + 1][];
    }

    void sharePagesOf(Streams older) {
        System.arraycopy(older.pages, 0, pages, 0, pages.length);
    }

    /** Gives these cells pages of their own, with room for sums that are only part done if asked. */
    void ownPagesOf(BitSet cells, boolean forPartSums) {
        int length = forPartSums ? UNRATED_LENGTH : RATED_LENGTH;
        for (int index = cells.nextSetBit(0); index >= 0; index = cells.nextSetBit((index | (PAGE - 1)) + 1)) {
            float[] shared = pages[index >> PAGE_BITS];
            pages[index >> PAGE_BITS] = shared == null ? new float[length] : Arrays.copyOf(shared, length);
        }
    }

    void loadPartSums(int index, StreamSums sums) {
        sums.strength = at(STRENGTH, index);
        sums.lane = at(LANE, index);
        sums.sine = at(SINE, index);
        sums.cosine = at(COSINE, index);
        sums.sharedNarrows = sharedNarrows(index);
        sums.crowding = at(CROWDING, index);
        sums.lanesWide = at(LANES_WIDE, index);
        sums.loneCrowding = at(LONE_CROWDING, index);
        sums.squaredShares = at(SQUARED_SHARES, index);
        sums.firingSine = at(FIRING_SINE, index);
        sums.firingCosine = at(FIRING_COSINE, index);
        sums.walk = at(WALK, index);
    }

    void storePartSums(int index, StreamSums sums) {
        store(index, sums, sums.crowding, sums.lanesWide);
        set(LONE_CROWDING, index, sums.loneCrowding);
        set(SQUARED_SHARES, index, sums.squaredShares);
        set(FIRING_SINE, index, sums.firingSine);
        set(FIRING_COSINE, index, sums.firingCosine);
        set(WALK, index, sums.walk);
    }

    void store(int index, StreamSums sums, float forecast, float choke) {
        set(STRENGTH, index, sums.strength);
        set(LANE, index, sums.lane);
        set(SINE, index, sums.sine);
        set(COSINE, index, sums.cosine);
        set(SHARED_NARROWS, index, (float) sums.sharedNarrows);
        set(FORECAST, index, forecast);
        set(CHOKE, index, choke);
    }

    private void set(int row, int index, float value) {
        pages[index >> PAGE_BITS][row + (index & (PAGE - 1))] = value;
    }

    private float at(int row, int index) {
        return pages[index >> PAGE_BITS][row + (index & (PAGE - 1))];
    }

    /** Returns the mean of {@link Lane#worth} over the entrances. */
    double lane(int index) {
        return mean(LANE, index);
    }

    /** Returns the squared length of the mean of the arrival times on {@link Stagger}'s clock: 1 if all are the same. */
    double togetherness(int index) {
        double sine = mean(SINE, index);
        double cosine = mean(COSINE, index);
        return sine * sine + cosine * cosine;
    }

    private double mean(int row, int index) {
        return (double) at(row, index) / at(STRENGTH, index);
    }

    double forecast(int index) {
        return at(FORECAST, index);
    }

    double choke(int index) {
        return at(CHOKE, index);
    }

    /** Returns {@link Narrows#placeOf} the narrowest place that all streams pass on their way here, or -1. */
    int sharedNarrows(int index) {
        return (int) at(SHARED_NARROWS, index);
    }
}
