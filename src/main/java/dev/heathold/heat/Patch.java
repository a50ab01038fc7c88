package dev.heathold.heat;

import dev.heathold.grid.kernel.IntList;
import dev.heathold.heat.diffusion.Sources;
import dev.heathold.scenario.Combine;
import java.util.Arrays;

/** The cells that one entrance heats, and how much: a field that is only as large as the flood was. */
final class Patch {
    private int[] cells = new int[256];
    private double[] heats = new double[256];
    private int size;

    // The source that it is the heat of.
    private final IntList sourceCells = new IntList();
    private double strength;

    /** The last update that needed it. */
    long lastUsed;

    void add(int index, double heat) {
        if (size == cells.length) {
            cells = Arrays.copyOf(cells, size + (size >> 1));
            heats = Arrays.copyOf(heats, cells.length);
        }
        cells[size] = index;
        heats[size++] = heat;
    }

    void addToEach(double heat) {
        for (int i = 0; i < size; i++) {
            heats[i] += heat;
        }
    }

    /** Empties it for the heat of a source. */
    void startFor(Sources sources, int source) {
        size = 0;
        strength = sources.strength(source);
        sourceCells.clear();
        for (int i = 0; i < sources.cellCount(source); i++) {
            sourceCells.add(sources.cell(source, i));
        }
    }

    boolean isOf(Sources sources, int source) {
        boolean same = strength == sources.strength(source) && sourceCells.size() == sources.cellCount(source);
        for (int i = 0; same && i < sourceCells.size(); i++) {
            same = sourceCells.get(i) == sources.cell(source, i);
        }
        return same;
    }

    int firstSourceCell() {
        return sourceCells.get(0);
    }

    int size() {
        return size;
    }

    long bytes() {
        return 12L * cells.length;
    }

    boolean hasAnyOf(boolean[] marked) {
        for (int i = 0; i < size; i++) {
            if (marked[cells[i]]) {
                return true;
            }
        }
        return false;
    }

    /** Combines the patch into a whole field. */
    void addTo(double[] field, Combine combine) {
        for (int i = 0; i < size; i++) {
            double known = field[cells[i]];
            field[cells[i]] = combine == Combine.SUM ? known + heats[i] : Math.max(known, heats[i]);
        }
    }
}
