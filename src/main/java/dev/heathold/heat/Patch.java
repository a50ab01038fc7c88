package dev.heathold.heat;

import dev.heathold.scenario.Combine;
import java.util.Arrays;

/** The cells that one entrance heats, and how much: a field that is only as large as the flood was. */
final class Patch {
    private int[] cells = new int[256];
    private double[] heats = new double[256];
    private int size;

    void add(int index, double heat) {
        if (size == cells.length) {
            cells = Arrays.copyOf(cells, size + (size >> 1));
            heats = Arrays.copyOf(heats, cells.length);
        }
        cells[size] = index;
        heats[size++] = heat;
    }

    void addToEach(double heat) {
        for (int place = 0; place < size; place++) {
            heats[place] += heat;
        }
    }

    void clear() {
        size = 0;
    }

    /** Combines the patch into a whole field. */
    void addTo(double[] field, Combine combine) {
        for (int place = 0; place < size; place++) {
            double known = field[cells[place]];
            field[cells[place]] = combine == Combine.SUM ? known + heats[place] : Math.max(known, heats[place]);
        }
    }
}
