package dev.heathold.heat.diffusion;

import dev.heathold.grid.Field;
import dev.heathold.grid.kernel.FlatFields;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.IntList;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.heat.Scent;
import dev.heathold.scenario.Settings;

/** {@link Scent} by {@link FlatGrid}'s indices. The grid's cells may open while it lies on them. */
public final class FlatScent {
    private final FlatGrid grid;
    private final Scheduler scheduler;
    private final FineDiffusion diffusion;
    private final Sources weightedTargets = new Sources();

    private int stepsPerTick;
    private double keptUnderMonster;

    public FlatScent(FlatGrid grid, Settings settings, Scheduler scheduler) {
        this.grid = grid;
        this.scheduler = scheduler;
        diffusion = new FineDiffusion(grid);
        retune(settings);
    }

    public static long bytesFor(FlatGrid grid) {
        return 20L * grid.indexCount();
    }

    public void retune(Settings settings) {
        diffusion.tune(Averaging.ofScent(settings));
        stepsPerTick = settings.get(Settings.SCENT_STEPS);
        keptUnderMonster = 1 - settings.get(Settings.SCENT_COOLING);
    }

    public void clear() {
        diffusion.clear();
    }

    public void copyFrom(FlatScent other) {
        diffusion.copyFrom(other.diffusion);
    }

    /** Takes the scent off a cell that is no longer walkable. */
    public void edited(int index) {
        if (!grid.isWalkableAt(index)) {
            diffusion.erase(index);
        }
    }

    /** Returns the targets with strengths of their own, for the caller to list before a tick. */
    public Sources weightedTargets() {
        return weightedTargets;
    }

    public void advance(IntList targets, IntList monsters) {
        Pins pins = diffusion.pins;
        pins.clear();
        for (int i = 0; i < monsters.size(); i++) {
            pins.add(monsters.get(i), keptUnderMonster, 0);
        }
        for (int i = 0; i < targets.size(); i++) {
            diffusion.set(targets.get(i), 1);
            pins.add(targets.get(i), 0, 1);
        }
        for (int target = 0; target < weightedTargets.count(); target++) {
            // A weak target must not make a hole in a strong one's scent.
            int index = weightedTargets.cell(target, 0);
            diffusion.set(index, Math.max(diffusion.at(index), weightedTargets.strength(target)));
            pins.add(index, 1, weightedTargets.strength(target));
        }
        diffusion.step(scheduler, stepsPerTick);
    }

    public double at(int index) {
        return diffusion.at(index);
    }

    /** Returns which of some moves leads to the hottest cell, or -1 if none is hotter than here. */
    public int uphill(int index, int moves) {
        int best = -1;
        double hottest = diffusion.at(index);
        for (int rest = moves; rest != 0; rest &= rest - 1) {
            int move = Integer.numberOfTrailingZeros(rest);
            double heat = diffusion.at(index + grid.step(move));
            if (heat > hottest) {
                hottest = heat;
                best = move;
            }
        }
        return best;
    }

    /** Returns whether there is no scent at all here or next door. */
    public boolean isColdAround(int index) {
        return diffusion.at(index) == 0 && uphill(index, grid.movesAt(index)) < 0;
    }

    public Field toField() {
        return FlatFields.wrap(grid, diffusion.snapshot());
    }
}
