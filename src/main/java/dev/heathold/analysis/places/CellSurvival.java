package dev.heathold.analysis.places;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Timeouts;
import dev.heathold.analysis.search.Search;
import dev.heathold.grid.Cell;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.sim.Measure;
import java.util.List;
import java.util.function.IntToLongFunction;

/** How long a lone defender holds each of some cells on average. It keeps no runs, so there may be very many cells. */
public final class CellSurvival {
    private static final double GOLDEN_RATIO = 0.6180339887498949;

    public final FlatGrid grid;

    /** The cells' indices in the grid. The means are in the same order. */
    public final int[] indices;

    public final double[] ticks;
    public final double[] waves;
    private Timeouts timeouts = Timeouts.NONE;

    /** {@code firstSeedAt} gives a cell's first seed, by its slot among the indices. */
    public CellSurvival(String stage, Analysis analysis, int[] indices, IntToLongFunction firstSeedAt, Search search) {
        grid = analysis.survey.grid();
        this.indices = indices;
        ticks = new double[indices.length];
        waves = new double[indices.length];
        search.ofCells(analysis).forEach(stage, indices.length, this::cellAt, firstSeedAt, this::take);
    }

    private synchronized void take(Measure held, int slot) {
        ticks[slot] = held.ticks().mean();
        waves[slot] = held.waves().mean();
        timeouts = timeouts.plus(Timeouts.of(List.of(held)));
    }

    /** Takes one cell from each equal stretch, at a place that wanders, so that the sample doesn't fall in columns. */
    public static int[] evenSample(int[] all, int count) {
        if (count >= all.length) {
            return all;
        }
        int[] sample = new int[count];
        for (int i = 0; i < count; i++) {
            int start = (int) ((long) i * all.length / count);
            int end = (int) ((i + 1L) * all.length / count);
            sample[i] = all[start + (int) ((0.5 + i * GOLDEN_RATIO) % 1 * (end - start))];
        }
        return sample;
    }

    public Cell cellAt(int slot) {
        return grid.cellAt(indices[slot]);
    }

    public synchronized Timeouts timeouts() {
        return timeouts;
    }
}
