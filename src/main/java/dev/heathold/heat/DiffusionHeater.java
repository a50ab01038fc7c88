package dev.heathold.heat;

import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.heat.diffusion.Averaging;
import dev.heathold.heat.diffusion.DiffusionRows;
import dev.heathold.heat.diffusion.Sources;
import dev.heathold.scenario.Settings;

/** Holds every entrance at its strength while heat diffuses for a fixed number of steps. */
final class DiffusionHeater implements Heater {
    private final FlatGrid grid;
    private final Scheduler scheduler;
    private final DiffusionRows rows;
    private final int steps;

    DiffusionHeater(FlatGrid grid, Settings settings, Scheduler scheduler) {
        this.grid = grid;
        this.scheduler = scheduler;
        rows = new DiffusionRows(grid, Averaging.ofDanger(settings), scheduler);
        steps = settings.get(Settings.DIFFUSION_STEPS);
    }

    @Override
    public void heat(Sources sources, double[] field) {
        rows.clear();
        hold(sources, field);
        for (int done = 0; done < steps; done += DiffusionRows.STEPS_PER_PASS) {
            scheduler.report("Diffusing heat", done, steps);
            rows.step(Math.min(DiffusionRows.STEPS_PER_PASS, steps - done));
        }
        rows.copyTo(field);
        hold(sources, field);
    }

    @Override
    public void edited(int index) {
        rows.readTilesAround(grid.columnOf(index), grid.rowOf(index));
    }

    /** The field gets the strength too, since the rows round it. */
    private void hold(Sources sources, double[] field) {
        for (int source = 0; source < sources.count(); source++) {
            for (int i = 0; i < sources.cellCount(source); i++) {
                int index = sources.cell(source, i);
                rows.hold(grid.columnOf(index), grid.rowOf(index), (float) sources.strength(source));
                field[index] = sources.strength(source);
            }
        }
    }
}
