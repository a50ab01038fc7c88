package dev.heathold.heat.diffusion;

import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.IntList;
import dev.heathold.grid.work.Scheduler;
import java.util.Arrays;

/** The danger map's diffusion: which rows are warm, which cells are held, and the order in which rows take steps. */
public final class DiffusionRows {
    /** The arithmetic is quicker than the memory, so rows take this many steps each time that they are fetched. */
    public static final int STEPS_PER_PASS = 10;

    /** A strip repeats some of its neighbours' work, which with fewer rows than this would outweigh a thread. */
    private static final int MIN_STRIP_ROWS = 40;

    /** On a smaller map, waking a thread costs more than it saves. */
    private static final int MIN_SHARED_CELLS = 32_768;

    private final FlatGrid grid;
    private final Scheduler scheduler;
    private final int width;

    private final float neighbourWeight;
    private final float[] byOpenness = new float[9];
    private final WallEffects corners;
    private final RowStepper[] steppers;
    private final Scheduler.Task stepStrip = this::stepStrip;

    // Row y is at y + 1, between two rows of wall.

    private final float[][] ownWeights;
    private final IntList[] heldColumns;
    private float[][] heat;
    private float[][] next;

    // The arrays outside these places are all 0. Bottom is exclusive.
    private int top = Integer.MAX_VALUE;
    private int bottom;

    private int stepsInPass;
    private int strips;

    public DiffusionRows(FlatGrid grid, Averaging averaging, Scheduler scheduler) {
        this.grid = grid;
        this.scheduler = scheduler;
        width = grid.width();
        int length = paddedLength(width);
        neighbourWeight = (float) averaging.neighbourWeight();

        ownWeights = new float[grid.height() + 2][length];
        heat = new float[grid.height() + 2][length];
        next = new float[grid.height() + 2][length];
        // Rows have their own weights at hand, so only corners need putting right.
        corners = new WallEffects(grid, new double[9]);
        steppers = new RowStepper[scheduler.threads()];
        heldColumns = new IntList[grid.height() + 2];
        Arrays.setAll(heldColumns, row -> new IntList());

        for (int openness = 0; openness <= 8; openness++) {
            // The cell's own weight makes up for the neighbours' rounding, which would else grow step by step.
            double rounding = openness * (averaging.neighbourWeight() - neighbourWeight);
            byOpenness[openness] = (float) Math.max(0, averaging.ownWeight(openness) + rounding);
        }
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < width; x++) {
                readTile(x, y);
            }
        }
    }

    /** Follows an edit of one cell, while no heat is being stepped. */
    public void readTilesAround(int column, int row) {
        for (int y = Math.max(0, row - 1); y <= Math.min(grid.height() - 1, row + 1); y++) {
            for (int x = Math.max(0, column - 1); x <= Math.min(width - 1, column + 1); x++) {
                readTile(x, y);
            }
        }
    }

    private void readTile(int x, int y) {

        ownWeights[y + 1][x] = byOpenness[Integer.bitCount(grid.movesAt(grid.index(x, y)))];
    }

    /**
     * Pads a row with wall to an odd number of 64-byte cache lines, header included. Rows then line up for vector loads,
     * and don't compete for the same few places in the cache.
     */
    private static int paddedLength(int width) {
        int headerFloats = 4;
        return (((width + headerFloats + 15) / 16) | 1) * 16 - headerFloats;
    }

    public void clear() {
        for (int row = top; row < bottom; row++) {
            Arrays.fill(heat[row], 0);
            Arrays.fill(next[row], 0);
            heldColumns[row].clear();
        }
        top = Integer.MAX_VALUE;
        bottom = 0;
    }

    /** Sets the heat of a walkable cell. */
    public void set(int x, int y, float value) {
        heat[y + 1][x] = value;
        top = Math.min(top, y + 1);
        bottom = Math.max(bottom, y + 2);
    }

    /** Keeps a walkable cell at this heat. */
    public void hold(int x, int y, float value) {
        set(x, y, value);
        heldColumns[y + 1].add(x);
    }

    public void copyTo(double[] field) {
        for (int row = top; row < bottom; row++) {
            for (int x = 0; x < width; x++) {
                field[grid.index(x, row - 1)] = heat[row][x];
            }
        }
    }

    /** Takes up to {@link #STEPS_PER_PASS} steps. */
    public void step(int steps) {
        if (bottom == 0) {
            return;
        }
        stepsInPass = steps;
        top = Math.max(1, top - steps);
        bottom = Math.min(grid.height() + 1, bottom + steps);
        corners.refresh(top - 1, bottom - 1);
        strips = (long) (bottom - top) * width < MIN_SHARED_CELLS
                ? 1
                : Math.max(1, Math.min(scheduler.threads(), (bottom - top) / MIN_STRIP_ROWS));
        scheduler.forEach(strips, stepStrip);
        float[][] old = heat;
        heat = next;
        next = old;
    }

    private void stepStrip(int worker, int strip) {
        if (steppers[worker] == null) {
            steppers[worker] = new RowStepper(grid, corners, ownWeights, neighbourWeight, heldColumns);
        }
        steppers[worker].step(heat, next, topOf(strip), topOf(strip + 1), top, bottom, stepsInPass);
    }

    private int topOf(int strip) {
        return top + (bottom - top) * strip / strips;
    }
}
