package dev.heathold.game;

import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Flood;
import dev.heathold.grid.kernel.IntList;
import java.util.Arrays;

/** A search's shortest lengths so far, and a heap of the cells that wait. Starting again costs only what was touched. */
final class Frontier {
    private final long[] lengths;
    private final IntList touched = new IntList();
    private long[] keys = new long[256];
    private int[] cells = new int[256];
    private int size;

    Frontier(FlatGrid grid) {
        lengths = new long[grid.indexCount()];
        Arrays.fill(lengths, Flood.UNREACHED);
    }

    void clear() {
        for (int i = 0; i < touched.size(); i++) {
            lengths[touched.get(i)] = Flood.UNREACHED;
        }
        touched.clear();
        size = 0;
    }

    long lengthTo(int index) {
        return lengths[index];
    }

    /** Takes a length if it is the cell's shortest so far, and returns whether it was. */
    boolean shorten(int index, long length) {
        if (length >= lengths[index]) {
            return false;
        } else if (lengths[index] == Flood.UNREACHED) {
            touched.add(index);
        }
        lengths[index] = length;
        return true;
    }

    boolean isEmpty() {
        return size == 0;
    }

    long lowestKey() {
        return keys[0];
    }

    void push(int index, long key) {
        if (size == keys.length) {
            keys = Arrays.copyOf(keys, 2 * size);
            cells = Arrays.copyOf(cells, 2 * size);
        }
        int hole = size++;
        for (; hole > 0 && keys[(hole - 1) / 2] >= key; hole = (hole - 1) / 2) {
            put(hole, cells[(hole - 1) / 2], keys[(hole - 1) / 2]);
        }
        put(hole, index, key);
    }

    /** Takes out the cell with the lowest key. */
    int pop() {
        int lowest = cells[0];
        size--;
        int hole = 0;
        for (int child = 1; child < size; child = 2 * hole + 1) {
            child += child + 1 < size && keys[child + 1] < keys[child] ? 1 : 0;
            if (keys[child] >= keys[size]) {
                break;
            }
            put(hole, cells[child], keys[child]);
            hole = child;
        }
        put(hole, cells[size], keys[size]);
        return lowest;
    }

    private void put(int slot, int index, long key) {
        cells[slot] = index;
        keys[slot] = key;
    }
}
