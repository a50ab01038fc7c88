package dev.heathold.grid.kernel;

import java.util.Arrays;

/** Cells in order of their band, as {@link Flood} has them, for work that starts in many bands at once. It is a binary heap. */
public final class BandQueue {
    private static final int INDEX_BITS = 25;

    private long[] keys = {};
    private int size;

    public void add(long length, int index) {
        long key = ((length >>> Flood.FRACTION_BITS) << INDEX_BITS) | index;
        keys = size == keys.length ? Arrays.copyOf(keys, 16 + 2 * size) : keys;
        int slot = size++;
        for (; slot > 0 && keys[(slot - 1) / 2] > key; slot = (slot - 1) / 2) {
            keys[slot] = keys[(slot - 1) / 2];
        }
        keys[slot] = key;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    int nearestBand() {
        return (int) (keys[0] >>> INDEX_BITS);
    }

    /** Returns the index of a cell in the nearest band, and forgets it, however often it was added there. */
    public int take() {
        long key = keys[0];
        while (size > 0 && keys[0] == key) {
            removeFirst();
        }
        return (int) (key & ((1 << INDEX_BITS) - 1));
    }

    private void removeFirst() {
        long last = keys[--size];
        int slot = 0;
        for (int child = 1; child < size; child = 2 * slot + 1) {
            child += child + 1 < size && keys[child + 1] < keys[child] ? 1 : 0;
            if (keys[child] >= last) {
                break;
            }
            keys[slot] = keys[child];
            slot = child;
        }
        keys[slot] = last;
    }
}
