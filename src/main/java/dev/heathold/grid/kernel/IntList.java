package dev.heathold.grid.kernel;

import java.util.Arrays;

/** A growing list of cell indices that boxes nothing and keeps its memory when cleared. */
public final class IntList {
    private int[] items = new int[64];
    private int size;

    public void add(int item) {
        if (size == items.length) {
            items = Arrays.copyOf(items, size + (size >> 1));
        }
        items[size++] = item;
    }

    public void reserve(int count) {
        items = items.length < count ? Arrays.copyOf(items, count) : items;
    }

    /** Returns its own array with room for so many more, for a loop that writes them and then calls {@link #resize}. */
    int[] withRoomFor(int more) {
        if (items.length <= size + more) {
            items = Arrays.copyOf(items, 2 * (size + more));
        }
        return items;
    }

    void resize(int newSize) {
        size = newSize;
    }

    public int get(int slot) {
        return items[slot];
    }

    public int size() {
        return size;
    }

    public void clear() {
        size = 0;
    }

    public boolean hasSameItems(IntList other) {
        return Arrays.equals(items, 0, size, other.items, 0, other.size);
    }

    public int[] toArray() {
        return Arrays.copyOf(items, size);
    }
}
