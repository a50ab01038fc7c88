package dev.heathold.heat.diffusion;

import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.work.Scheduler;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Diffusion in doubles. Only the warm part costs anything. A scent falls eightfold per cell of a
 * corridor, so a float's range would end it after about 50 cells.
 */
public final class FineDiffusion {
    /** On shorter rows, starting the vector loops costs more than they save. */
    private static final int MIN_VECTOR_COLUMNS = 80;

    /** What is changed after each step. Only a cell that is warm already may be given a floor. */
    final Pins pins;

    private final FlatGrid grid;
    private final Scheduler.Strip stepByVectors = this::stepByVectors;
    private final Scheduler.Strip stepCellByCell = this::stepCellByCell;
    private final double[] ownWeightByOpenness = new double[9];
    private @Nullable WallEffects effects;
    private FineRowStepper[] steppers = {};
    private int stepsInPass;
    private double neighbourWeight;
    private double[] heat;
    private double[] next;

    // Every cell outside these bounds is at 0. Right and bottom are exclusive.
    private int left;
    private int top;
    private int right;
    private int bottom;

    public FineDiffusion(FlatGrid grid) {
        this.grid = grid;
        pins = new Pins(grid);
        heat = new double[grid.indexCount()];
        next = new double[grid.indexCount()];
        left = grid.width();
        top = grid.height();
    }

    /** Sets how the following steps spread heat. */
    public void tune(Averaging averaging) {
        neighbourWeight = averaging.neighbourWeight();
        Arrays.setAll(ownWeightByOpenness, averaging::ownWeight);
        if (effects != null) {
            effects.forget();
        }
    }

    /** Sets every cell to 0. */
    public void clear() {
        for (int y = top; y < bottom; y++) {
            Arrays.fill(heat, grid.index(left, y), grid.index(right, y), 0);
            Arrays.fill(next, grid.index(left, y), grid.index(right, y), 0);
        }
        left = grid.width();
        top = grid.height();
        right = 0;
        bottom = 0;
    }

    public double at(int index) {
        return heat[index];
    }

    /** Sets the heat of a walkable cell. */
    public void set(int index, double value) {
        heat[index] = value;
        int x = grid.columnOf(index);
        int y = grid.rowOf(index);
        left = Math.min(left, x);
        top = Math.min(top, y);
        right = Math.max(right, x + 1);
        bottom = Math.max(bottom, y + 1);
    }

    /** Changes a cell that lies within a step of a warm one. */
    public void add(int index, double change) {
        heat[index] += change;
    }

    /** Returns a cell's heat as it was before the last step. */
    public double before(int index) {
        return next[index];
    }

    void copyFrom(FineDiffusion other) {
        clear();
        left = other.left;
        top = other.top;
        right = other.right;
        bottom = other.bottom;
        for (int y = top; y < bottom; y++) {
            System.arraycopy(other.heat, grid.index(left, y), heat, grid.index(left, y), right - left);
        }
    }

    /** Takes all heat off a cell that steps will pass over from now on. */
    void erase(int index) {
        heat[index] = 0;
        next[index] = 0;
    }

    /** Returns a copy of the field as a flat array. */
    double[] snapshot() {
        return heat.clone();
    }

    /** Takes some steps. On a wide map, each row takes several while it is in the cache. */
    public void step(Scheduler scheduler, int steps) {
        for (int done = 0; done < steps && bottom > 0; done += stepsInPass) {
            boolean isWide = right - left >= MIN_VECTOR_COLUMNS;
            stepsInPass = isWide ? Math.min(FineRowStepper.MAX_STEPS, steps - done) : 1;
            widen(stepsInPass);
            if (isWide) {
                effects = effects == null ? new WallEffects(grid, ownWeightByOpenness) : effects;
                effects.refresh(top, bottom);
                steppers =
                        steppers.length < scheduler.threads() ? Arrays.copyOf(steppers, scheduler.threads()) : steppers;
            }
            scheduler.forStrips(top, bottom, right - left, isWide ? stepByVectors : stepCellByCell);
            double[] old = heat;
            heat = next;
            next = old;
            if (!isWide) {
                pins.applyTo(heat);
            }
        }
    }

    private void widen(int cells) {
        left = Math.max(0, left - cells);
        top = Math.max(0, top - cells);
        right = Math.min(grid.width(), right + cells);
        bottom = Math.min(grid.height(), bottom + cells);
    }

    private void stepByVectors(int worker, int firstRow, int endRow) {
        if (steppers[worker] == null) {
            steppers[worker] = new FineRowStepper(grid, Objects.requireNonNull(effects), ownWeightByOpenness, pins);
        }
        steppers[worker]
                .within(top, bottom)
                .step(heat, next, firstRow, endRow, left, right, stepsInPass, neighbourWeight);
    }

    private void stepCellByCell(int worker, int firstRow, int endRow) {
        double[] from = heat;
        double[] to = next;
        int stride = grid.stride();
        for (int y = firstRow; y < endRow; y++) {
            int end = grid.index(right, y);
            for (int index = grid.index(left, y); index < end; index++) {
                if (grid.isWalkableAt(index)) {
                    int moves = grid.movesAt(index);
                    int above = index - stride;
                    int below = index + stride;
                    // A cell that isn't walkable stays at 0, so straight neighbours need no test.
                    double west =
                            (((moves & 16) == 0 ? 0 : from[above - 1]) + ((moves & 64) == 0 ? 0 : from[below - 1]))
                                    + from[index - 1];
                    double east =
                            (((moves & 32) == 0 ? 0 : from[above + 1]) + ((moves & 128) == 0 ? 0 : from[below + 1]))
                                    + from[index + 1];
                    to[index] = ownWeightByOpenness[Integer.bitCount(moves)] * from[index]
                            + neighbourWeight * ((from[above] + from[below]) + (west + east));
                }
            }
        }
    }
}
