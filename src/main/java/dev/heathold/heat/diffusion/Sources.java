package dev.heathold.heat.diffusion;

import dev.heathold.grid.kernel.Flood;
import dev.heathold.grid.kernel.IntList;
import java.util.Arrays;

/** The sources of one danger map, by their walkable cells' indices. It keeps its memory when cleared. */
public final class Sources {
    private final IntList cells = new IntList();
    private final IntList ends = new IntList();
    private double[] strengths = new double[16];

    public void clear() {
        cells.clear();
        ends.clear();
    }

    /** Adds a cell to the source that is being listed. */
    public void addCell(int index) {
        cells.add(index);
    }

    /** Ends the source that is being listed. One with no cell is dropped. */
    public void endSource(double strength) {
        if (cells.size() == startOf(count())) {
            return;
        } else if (count() == strengths.length) {
            strengths = Arrays.copyOf(strengths, 2 * count());
        }
        strengths[count()] = strength;
        ends.add(cells.size());
    }

    public int count() {
        return ends.size();
    }

    public double strength(int source) {
        return strengths[source];
    }

    public int cellCount(int source) {
        return ends.get(source) - startOf(source);
    }

    public int cell(int source, int slot) {
        return cells.get(startOf(source) + slot);
    }

    /** Starts a flood again, from one source. */
    public Flood start(Flood flood, int source) {
        flood.clear();
        for (int i = 0; i < cellCount(source); i++) {
            flood.addSource(cell(source, i));
        }
        return flood;
    }

    private int startOf(int source) {
        return source == 0 ? 0 : ends.get(source - 1);
    }
}
