package dev.heathold.heat.diffusion;

import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.work.Scheduler;
import java.util.Arrays;

/**
 * Heat on a grid, and the steps that spread it. Only the warm rows cost anything, and the grid may change between steps.
 *
 * <p>Heat is a double. A scent falls eightfold per cell of a corridor, so a float's range would end it after about 50.
 */
public final class Diffusion {
    /** The arithmetic is quicker than the memory, so rows take up to this many steps each time that they are fetched. */
    public static final int STEPS_PER_PASS = 16;

    /** A strip repeats some of its neighbours' work, which with fewer rows than this would outweigh a thread. */
    private static final int MIN_STRIP_ROWS = 40;

    /** On a smaller map, waking a thread costs more than it saves. */
    private static final int MIN_SHARED_CELLS = 32_768;

    private final FlatGrid grid;
    private final Scheduler scheduler;
    private final RowLayout layout;
    private final WallEffects walls;
    private final Pins pins;
    private final RowStepper[] steppers;
    private final Scheduler.Task stepStrip = this::stepStrip;

    // Row y is at y + 1, between two rows of wall.
    private double[][] heat;
    private double[][] next;

    // Every row outside these is at 0. Bottom is exclusive.
    private int top;
    private int bottom;

    private int stepsInPass;
    private int strips;

    public Diffusion(FlatGrid grid, Averaging averaging, Scheduler scheduler) {
        this.grid = grid;
        this.scheduler = scheduler;
        layout = new RowLayout(grid.width());
        walls = new WallEffects(grid, layout, averaging);
        pins = new Pins(grid.height());
        steppers = new RowStepper[scheduler.threads()];
        heat = new double[grid.height() + 2][layout.length()];
        next = new double[grid.height() + 2][layout.length()];
        top = grid.height();
    }

    /** Sets how the following steps spread heat. */
    void tune(Averaging averaging) {
        walls.tune(averaging);
    }

    /** Sets every cell to 0. */
    public void clear() {
        for (int y = top; y < bottom; y++) {
            Arrays.fill(heat[y + 1], 0);
            Arrays.fill(next[y + 1], 0);
        }
        top = grid.height();
        bottom = 0;
    }

    public double at(int x, int y) {
        return heat[y + 1][layout.slotOf(x)];
    }

    public double at(int index) {
        return at(grid.columnOf(index), grid.rowOf(index));
    }

    /** Returns a cell's heat as it was before the last step, if that was taken alone. */
    public double before(int index) {
        return next[grid.rowOf(index) + 1][layout.slotOf(grid.columnOf(index))];
    }

    /** Sets a cell's heat. On one that isn't walkable, it must be 0. */
    public void set(int index, double value) {
        int y = grid.rowOf(index);
        heat[y + 1][layout.slotOf(grid.columnOf(index))] = value;
        layout.wrap(heat[y + 1]);
        if (value != 0) {
            top = Math.min(top, y);
            bottom = Math.max(bottom, y + 1);
        }
    }

    /** After each step, has a cell's heat multiplied by a factor and then raised to a floor. One with a floor must be warm. */
    public void pin(int index, double factor, double floor) {
        pins.add(grid.rowOf(index), layout.slotOf(grid.columnOf(index)), factor, floor);
    }

    public void unpinAll() {
        pins.clear();
    }

    /** Returns which of some moves leads to the hottest cell, or -1 if none is hotter than here. */
    int uphill(int index, int moves) {
        int row = grid.rowOf(index) + 1;
        int slot = layout.slotOf(grid.columnOf(index));
        int best = -1;
        double hottest = heat[row][slot];
        for (int rest = moves; rest != 0; rest &= rest - 1) {
            int move = Integer.numberOfTrailingZeros(rest);
            double there = heat[row + FlatGrid.dy(move)][slot + FlatGrid.dx(move) * RowLayout.LANES];
            if (there > hottest) {
                hottest = there;
                best = move;
            }
        }
        return best;
    }

    void copyFrom(Diffusion other) {
        clear();
        top = other.top;
        bottom = other.bottom;
        for (int y = top; y < bottom; y++) {
            System.arraycopy(other.heat[y + 1], 0, heat[y + 1], 0, layout.length());
        }
    }

    /** Writes the heat into a flat array of zeros. */
    public void copyTo(double[] field) {
        for (int y = top; y < bottom; y++) {
            for (int x = 0; x < grid.width(); x++) {
                // Taking back what a barrier held up can leave a rounding error below 0.
                field[grid.index(x, y)] = Math.max(0, at(x, y));
            }
        }
    }

    public void step(int steps) {
        for (int done = 0; done < steps && bottom > 0; done += stepsInPass) {
            stepsInPass = Math.min(STEPS_PER_PASS, steps - done);
            top = Math.max(0, top - stepsInPass);
            bottom = Math.min(grid.height(), bottom + stepsInPass);
            walls.refresh(top, bottom);
            strips = (bottom - top) * grid.width() < MIN_SHARED_CELLS
                    ? 1
                    : Math.max(1, Math.min(scheduler.threads(), (bottom - top) / MIN_STRIP_ROWS));
            scheduler.forEach(strips, stepStrip);
            double[][] old = heat;
            heat = next;
            next = old;
        }
    }

    private void stepStrip(int worker, int strip) {
        if (steppers[worker] == null) {
            steppers[worker] = new RowStepper(layout, walls, pins);
        }
        steppers[worker].step(heat, next, topOf(strip), topOf(strip + 1), top, bottom, stepsInPass);
    }

    private int topOf(int strip) {
        return top + (bottom - top) * strip / strips;
    }
}
