package dev.heathold.tactics.scoring;

import dev.heathold.grid.kernel.FlatGrid;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** What the entrances' streams of zombies mean for each candidate. Once traced, it is immutable. */
public final class Streams {
    /** Cells lie in pages of this many indices, so that the streams after an edit share all pages that it left alone. */
    private static final int PAGE_BITS = 8;

    static final int PAGE = 1 << PAGE_BITS;

    // The rows of a rated page. The two doubles take two rows each, and spare every weighted sum three divisions.
    private static final int LANE = 0;
    private static final int TOGETHERNESS = 2 * PAGE;
    private static final int SHARED_NARROWS = 4 * PAGE;
    private static final int FORECAST = 5 * PAGE;
    private static final int CHOKE = 6 * PAGE;
    private static final int RATED_LENGTH = 7 * PAGE;

    /** Between two batches of entrances, the same page holds each cell's sums so far. */
    private static final int UNRATED_LENGTH = StreamSums.COUNT * PAGE;

    /** All that the sums follow from, but for the map. {@code lanes} has each inflow's. */
    record Inputs(List<Inflow> inflows, List<Float> lanes, Fight fight) {}

    final Inputs inputs;
    final FlatGrid grid;
    final Candidates candidates;

    /** A page with no candidate may be missing. */
    private final int[][] pages;

    /** Starts with no page. */
    Streams(Inputs inputs, FlatGrid grid, Candidates candidates) {
        this.inputs = inputs;
        this.grid = grid;
        this.candidates = candidates;
        pages = new int[(grid.indexCount() >> PAGE_BITS) + 1][];
    }

    void sharePagesOf(Streams older) {
        System.arraycopy(older.pages, 0, pages, 0, pages.length);
    }

    /** Gives these cells pages of their own, with room for sums that are only part done if asked. */
    void ownPagesOf(BitSet cells, boolean forPartSums) {
        int length = forPartSums ? UNRATED_LENGTH : RATED_LENGTH;
        for (int index = cells.nextSetBit(0); index >= 0; index = cells.nextSetBit((index | (PAGE - 1)) + 1)) {
            int[] shared = pages[index >> PAGE_BITS];
            pages[index >> PAGE_BITS] = shared == null ? new int[length] : Arrays.copyOf(shared, length);
        }
    }

    /** Returns whether the page of a cell is one that an edit left alone. */
    boolean sharesPageWith(Streams other, int index) {
        return pages[index >> PAGE_BITS] == other.pages[index >> PAGE_BITS];
    }

    void loadPartSums(int index, StreamSums sums) {
        sums.readFrom(pages[index >> PAGE_BITS], index & (PAGE - 1), PAGE);
    }

    void storePartSums(int index, StreamSums sums) {
        sums.writeTo(pages[index >> PAGE_BITS], index & (PAGE - 1), PAGE);
    }

    void store(int index, StreamSums sums, float forecast, float choke) {
        double sine = (double) sums.sine / sums.strength;
        double cosine = (double) sums.cosine / sums.strength;
        setDouble(LANE, index, (double) sums.lane / sums.strength);
        setDouble(TOGETHERNESS, index, sine * sine + cosine * cosine);
        set(SHARED_NARROWS, index, sums.sharedNarrows);
        set(FORECAST, index, Float.floatToRawIntBits(forecast));
        set(CHOKE, index, Float.floatToRawIntBits(choke));
    }

    private void set(int row, int index, int bits) {
        pages[index >> PAGE_BITS][row + (index & (PAGE - 1))] = bits;
    }

    private int at(int row, int index) {
        return pages[index >> PAGE_BITS][row + (index & (PAGE - 1))];
    }

    private void setDouble(int row, int index, double value) {
        long bits = Double.doubleToRawLongBits(value);
        set(row, index, (int) (bits >>> 32));
        set(row + PAGE, index, (int) bits);
    }

    private double doubleAt(int row, int index) {
        return Double.longBitsToDouble(((long) at(row, index) << 32) | Integer.toUnsignedLong(at(row + PAGE, index)));
    }

    /** Returns the mean of {@link Lane#worth} over the entrances. */
    double lane(int index) {
        return doubleAt(LANE, index);
    }

    /** Returns the squared length of the mean of the arrival times on {@link Stagger}'s clock: 1 if all are the same. */
    double togetherness(int index) {
        return doubleAt(TOGETHERNESS, index);
    }

    double forecast(int index) {
        return Float.intBitsToFloat(at(FORECAST, index));
    }

    double choke(int index) {
        return Float.intBitsToFloat(at(CHOKE, index));
    }

    /** Returns {@link Narrows#placeOf} the narrowest place that all streams pass on their way here, or -1. */
    public int sharedNarrows(int index) {
        return at(SHARED_NARROWS, index);
    }
}
