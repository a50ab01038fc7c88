package dev.heathold.heat.diffusion;

import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.IntList;
import dev.heathold.grid.work.Crew;
import java.util.Arrays;

/** The danger map's diffusion: which rows are warm, which cells are held, and the order in which rows take steps. */
public final class DiffusionRows {
    /** The arithmetic is quicker than the memory, so rows take this many steps each time that they are fetched. */
    public static final int STEPS_PER_PASS = 10;

    /** At least twice the steps in a pass, so that wedges don't meet; few enough for a strip to fit the cache. */
    private static final int STRIP_ROWS = 28;

    /** On a smaller map, waking a thread costs more than it saves. */
    private static final int MIN_SHARED_CELLS = 32_768;

    private final FlatGrid grid;
    private final Crew crew;
    private final int width;

    private final float neighbourWeight;
    private final float[] byOpenness = new float[9];
    private final WallEffects corners;
    private final RowStepper[] steppers;
    private final Crew.Task stepStrip = this::stepStrip;
    private final Crew.Task stepWedge = this::stepWedge;

    // Row y is at y + 1, between two rows of wall.
    private final float[][] open;
    private final float[][] ownWeights;
    private final IntList[] heldColumns;
    private float[][] heat;
    private float[][] next;

    // The arrays outside these places are all 0. Bottom is exclusive.
    private int top = Integer.MAX_VALUE;
    private int bottom;

    private int stepsInPass;
    private int strips;

    public DiffusionRows(FlatGrid grid, Averaging averaging, Crew crew) {
        this.grid = grid;
        this.crew = crew;
        width = grid.width();
        int length = paddedLength(width);
        neighbourWeight = (float) averaging.neighbourWeight();
        open = new float[grid.height() + 2][length];
        ownWeights = new float[grid.height() + 2][length];
        heat = new float[grid.height() + 2][length];
        next = new float[grid.height() + 2][length];
        // Rows have their own weights at hand, so only corners need putting right.
        corners = new WallEffects(grid, new double[9]);
        steppers = new RowStepper[crew.threads()];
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
        open[y + 1][x] = grid.isWalkableAt(grid.index(x, y)) ? 1 : 0;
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

    /**
     * Takes up to {@link #STEPS_PER_PASS} steps. Each strip takes them all while it is in the cache, losing a row at each
     * inner edge with every step, since it lacks its neighbour's new heat. The wedges left between strips come second.
     */
    public void step(int steps) {
        if (bottom == 0) {
            return;
        }
        stepsInPass = steps;
        top = Math.max(1, top - steps);
        bottom = Math.min(grid.height() + 1, bottom + steps);
        corners.refresh(top - 1, bottom - 1);
        strips = Math.max(1, (bottom - top) / STRIP_ROWS);
        Crew sharing = (long) (bottom - top) * width < MIN_SHARED_CELLS ? Crew.SINGLE : crew;
        sharing.forEach(strips, stepStrip);
        sharing.forEach(strips - 1, stepWedge);
        if (steps % 2 == 1) {
            float[][] old = heat;
            heat = next;
            next = old;
        }
    }

    private void stepStrip(int worker, int strip) {
        for (int done = 0; done < stepsInPass; done++) {
            stepRows(
                    worker,
                    done,
                    topOf(strip) + (strip == 0 ? 0 : done),
                    topOf(strip + 1) - (strip + 1 == strips ? 0 : done));
        }
    }

    private void stepWedge(int worker, int strip) {
        for (int done = 1; done < stepsInPass; done++) {
            stepRows(worker, done, topOf(strip + 1) - done, topOf(strip + 1) + done);
        }
    }

    private int topOf(int strip) {
        return top + (bottom - top) * strip / strips;
    }

    private void stepRows(int worker, int stepsDone, int firstRow, int endRow) {
        if (steppers[worker] == null) {
            steppers[worker] = new RowStepper(grid, corners, open, ownWeights, neighbourWeight);
        }
        float[][] from = stepsDone % 2 == 0 ? heat : next;
        float[][] to = stepsDone % 2 == 0 ? next : heat;
        steppers[worker].step(from, to, firstRow, endRow);
        for (int row = firstRow; row < endRow; row++) {
            for (int place = 0; place < heldColumns[row].size(); place++) {
                to[row][heldColumns[row].get(place)] = from[row][heldColumns[row].get(place)];
            }
        }
    }
}
