package dev.heathold.heat.diffusion;

import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.IntList;
import dev.heathold.grid.work.Crew;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Diffusion in doubles, a step at a time. Only the warm part costs anything. A scent falls eightfold per cell of a
 * corridor, so a float's range would end it after about 50 cells.
 */
public final class FineDiffusion {
    /** On shorter rows, starting the vector loops costs more than they save. */
    private static final int MIN_VECTOR_COLUMNS = 80;

    /** Rows that are stepped before their walls are put right, while they are still in the cache. */
    private static final int BLOCK_ROWS = 16;

    /** A larger warm area doesn't stay in the cache from step to step, and the vector loops would wait for memory. */
    private static final int MAX_CACHED_CELLS = 200_000;

    private static final int STEPS_PER_PASS = 8;

    /** Changes cells that have just been stepped: those from {@code start} to just before {@code end}, and only warm ones. */
    interface AfterStep {
        void apply(double[] heat, int start, int end);
    }

    private final FlatGrid grid;
    private final Crew.Strip stepStrip = this::stepRows;
    private final double[] ownWeightByOpenness = new double[9];
    private @Nullable WallEffects effects;
    private OpenRowStepper[] steppers = {};
    private boolean vectorised;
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

    /** Takes some steps. On one thread, a block of rows takes several while it is in the cache. */
    void step(Crew crew, int steps, AfterStep afterStep) {
        int done = 0;
        while (done < steps && bottom > 0) {
            if (crew.threads() == 1 && !fitsTheCache() && right - left >= MIN_VECTOR_COLUMNS) {
                int count = Math.min(STEPS_PER_PASS, steps - done);
                pass(count, afterStep);
                done += count;
            } else {
                step(crew);
                afterStep.apply(heat, 0, heat.length);
                done++;
            }
        }
    }

    public void step(Crew crew) {
        if (bottom == 0) {
            return;
        }
        widen(1);
        prepare(right - left >= MIN_VECTOR_COLUMNS && fitsTheCache(), crew.threads());
        crew.forStrips(top, bottom, right - left, stepStrip);
        swap();
    }

    /** Each step lags a row behind the one before, whose heat it needs on both sides. */
    private void pass(int steps, AfterStep afterStep) {
        Crew.stopIfCancelled();
        widen(steps);
        prepare(true, 1);
        for (int block = top; block < bottom + steps; block += BLOCK_ROWS) {
            for (int done = 0; done < steps; done++) {
                int firstRow = Math.max(top, block - done);
                int endRow = Math.min(bottom, block + BLOCK_ROWS - done);
                double[] to = done % 2 == 0 ? next : heat;
                if (firstRow < endRow) {
                    stepBlock(0, done % 2 == 0 ? heat : next, to, firstRow, endRow);
                    afterStep.apply(to, grid.index(0, firstRow), grid.index(0, endRow));
                }
            }
        }
        if (steps % 2 == 1) {
            swap();
        }
    }

    private boolean fitsTheCache() {
        return (right - left) * (bottom - top) <= MAX_CACHED_CELLS;
    }

    private void widen(int cells) {
        left = Math.max(0, left - cells);
        top = Math.max(0, top - cells);
        right = Math.min(grid.width(), right + cells);
        bottom = Math.min(grid.height(), bottom + cells);
    }

    private void prepare(boolean forVectors, int threads) {
        vectorised = forVectors;
        if (vectorised) {
            effects = effects == null ? new WallEffects(grid, ownWeightByOpenness) : effects;
            effects.refresh(top, bottom);
            steppers = steppers.length < threads ? Arrays.copyOf(steppers, threads) : steppers;
        }
    }

    private void swap() {
        double[] old = heat;
        heat = next;
        next = old;
    }

    private void stepRows(int worker, int firstRow, int endRow) {
        if (!vectorised) {
            stepCellByCell(firstRow, endRow);
            return;
        }
        for (int block = firstRow; block < endRow; block += BLOCK_ROWS) {
            stepBlock(worker, heat, next, block, Math.min(endRow, block + BLOCK_ROWS));
        }
    }

    private void stepBlock(int worker, double[] from, double[] to, int firstRow, int endRow) {
        WallEffects walls = Objects.requireNonNull(effects);
        if (steppers[worker] == null) {
            steppers[worker] = new OpenRowStepper();
        }
        steppers[worker].step(
                from,
                to,
                grid.index(left, firstRow),
                right - left,
                endRow - firstRow,
                grid.stride(),
                ownWeightByOpenness[8],
                neighbourWeight);
        for (int y = firstRow; y < endRow; y++) {
            putRight(from, to, walls.walls(y), walls.edges(y), grid.index(left, y), grid.index(right, y));
        }
    }

    private void stepCellByCell(int firstRow, int endRow) {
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
                    double falling =
                            ((moves & 16) == 0 ? 0 : from[above - 1]) + ((moves & 128) == 0 ? 0 : from[below + 1]);
                    double rising =
                            ((moves & 32) == 0 ? 0 : from[above + 1]) + ((moves & 64) == 0 ? 0 : from[below - 1]);
                    to[index] = blend(from, index, stride, moves, falling + rising);
                }
            }
        }
    }

    private void putRight(double[] from, double[] to, IntList walls, IntList edges, int start, int end) {
        int stride = grid.stride();
        for (int place = 0; place < walls.size(); place++) {
            to[walls.get(place)] = 0;
        }
        for (int place = 0; place < edges.size(); place++) {
            int index = edges.get(place);
            if (index >= start && index < end) {
                int moves = grid.movesAt(index);
                double falling =
                        from[ifLegal(moves, 4, index - stride - 1)] + from[ifLegal(moves, 7, index + stride + 1)];
                double rising =
                        from[ifLegal(moves, 5, index - stride + 1)] + from[ifLegal(moves, 6, index + stride - 1)];
                to[index] = blend(from, index, stride, moves, falling + rising);
            }
        }
    }

    private double blend(double[] from, int index, int stride, int moves, double diagonal) {
        // A cell that isn't walkable stays at 0, so straight neighbours need no test.
        // Opposites are added first, so that a mirrored map gives the same bits.
        double straight = (from[index - stride] + from[index + stride]) + (from[index - 1] + from[index + 1]);
        return ownWeightByOpenness[Integer.bitCount(moves)] * from[index] + neighbourWeight * (straight + diagonal);
    }

    /** Returns a neighbour's index if the move to it is legal, and else 0: a wall's. A branch would be guessed wrong. */
    private static int ifLegal(int moves, int move, int neighbour) {
        return neighbour & -((moves >> move) & 1);
    }
}
