package dev.heathold.heat.diffusion;

import dev.heathold.grid.Field;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.IntList;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.heat.Scent;
import dev.heathold.scenario.Settings;

/** {@link Scent} by {@link FlatGrid}'s indices. The grid's cells may open while it lies on them. */
public final class FlatScent {
    private final FlatGrid grid;
    private final Diffusion diffusion;
    private final Sources weightedTargets = new Sources();

    private int stepsPerTick;
    private double keptUnderMonster;

    public FlatScent(FlatGrid grid, Settings settings, Scheduler scheduler) {
        this.grid = grid;
        diffusion = new Diffusion(grid, Averaging.ofScent(settings), scheduler);
        retune(settings);
    }

    public static long bytesFor(FlatGrid grid) {
        return 28L * grid.indexCount();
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
            diffusion.set(index, 0);
        }
    }

    /** Returns the targets with strengths of their own, for the caller to list before a tick. */
    public Sources weightedTargets() {
        return weightedTargets;
    }

    public void advance(IntList targets, IntList monsters) {
        diffusion.unpinAll();
        for (int i = 0; i < monsters.size(); i++) {
            diffusion.pin(monsters.get(i), keptUnderMonster, 0);
        }
        for (int i = 0; i < targets.size(); i++) {
            diffusion.set(targets.get(i), 1);
            diffusion.pin(targets.get(i), 0, 1);
        }
        for (int target = 0; target < weightedTargets.count(); target++) {
            // A weak target must not make a hole in a strong one's scent.
            int index = weightedTargets.cell(target, 0);
            diffusion.set(index, Math.max(diffusion.at(index), weightedTargets.strength(target)));
            diffusion.pin(index, 1, weightedTargets.strength(target));
        }
        diffusion.step(stepsPerTick);
    }

    public double at(int x, int y) {
        return diffusion.at(x, y);
    }

    /** Returns which of some moves leads to the hottest cell, or -1 if none is hotter than here. */
    public int uphill(int index, int moves) {
        return diffusion.uphill(index, moves);
    }

    /** Returns whether there is no scent at all here or next door. */
    public boolean isColdAround(int index) {
        return diffusion.at(index) == 0 && uphill(index, grid.movesAt(index)) < 0;
    }

    public Field toField() {
        double[] field = new double[grid.indexCount()];
        diffusion.copyTo(field);
        return new Field(grid, field);
    }
}
