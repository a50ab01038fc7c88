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

    /** All that the sums follow from, but for the map. {@code lanes} has each inflow's. */
    record Inputs(List<Inflow> inflows, List<Float> lanes, Fight fight) {}

    final Inputs inputs;
    final FlatGrid grid;
    final Candidates candidates;

    /** Each by the places in {@link StreamSums}, and then by cell. A page with no candidate may be missing. */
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

    /** Gives these cells pages of their own, with room for so many sums. */
    void ownPagesOf(BitSet cells, int sums) {
        for (int index = cells.nextSetBit(0); index >= 0; index = cells.nextSetBit((index | (PAGE - 1)) + 1)) {
            float[] shared = pages[index >> PAGE_BITS];
            pages[index >> PAGE_BITS] = shared == null ? new float[sums * PAGE] : Arrays.copyOf(shared, sums * PAGE);
        }
    }

    void load(int index, float[] sums) {
        float[] page = pages[index >> PAGE_BITS];
        for (int sum = 0; sum < sums.length; sum++) {
            sums[sum] = page[sum * PAGE + (index & (PAGE - 1))];
        }
    }

    void store(int index, float[] sums, int count) {
        float[] page = pages[index >> PAGE_BITS];
        for (int sum = 0; sum < count; sum++) {
            page[sum * PAGE + (index & (PAGE - 1))] = sums[sum];
        }
    }

    private float at(int sum, int index) {
        return pages[index >> PAGE_BITS][sum * PAGE + (index & (PAGE - 1))];
    }

    /** Returns the mean of {@link Lane#worth} over the entrances. */
    double lane(int index) {
        return mean(StreamSums.LANE, index);
    }

    /** Returns the squared length of the mean of the arrival times on {@link Stagger}'s clock: 1 if all are the same. */
    double togetherness(int index) {
        double sine = mean(StreamSums.SINE, index);
        double cosine = mean(StreamSums.COSINE, index);
        return sine * sine + cosine * cosine;
    }

    private double mean(int sum, int index) {
        return (double) at(sum, index) / at(StreamSums.STRENGTH, index);
    }

    double forecast(int index) {
        return at(StreamSums.FORECAST, index);
    }

    double choke(int index) {
        return at(StreamSums.CHOKE, index);
    }

    /** Returns {@link Narrows#placeOf} the narrowest place that all streams pass on their way here, or -1. */
    int sharedNarrows(int index) {
        return (int) at(StreamSums.SHARED_NARROWS, index);
    }
}
