package dev.heathold.grid.kernel;

import java.util.PriorityQueue;

/** Cells in order of their band, as {@link Flood} has them, for work that starts in many bands at once. */
public final class BandQueue {
    private static final int INDEX_BITS = 25;

    private final PriorityQueue<Long> keys = new PriorityQueue<>();

    public void add(long length, int index) {
        keys.add(((length >>> Flood.FRACTION_BITS) << INDEX_BITS) | index);
    }

    public boolean isEmpty() {
        return keys.isEmpty();
    }

    int nearestBand() {
        return (int) (keys.element() >>> INDEX_BITS);
    }

    /** Returns the index of a cell in the nearest band, and forgets it, however often it was added there. */
    public int take() {
        Long key = keys.remove();
        while (key.equals(keys.peek())) {
            keys.remove();
        }
        return (int) (key & ((1 << INDEX_BITS) - 1));
    }
}
