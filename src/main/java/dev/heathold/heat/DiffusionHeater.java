package dev.heathold.heat;

import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.work.Crew;
import dev.heathold.heat.diffusion.Averaging;
import dev.heathold.heat.diffusion.DiffusionRows;
import dev.heathold.heat.diffusion.Sources;
import dev.heathold.scenario.Settings;

/** Holds every entrance at its strength while heat diffuses for a fixed number of steps. */
final class DiffusionHeater implements Heater {
    private final FlatGrid grid;
    private final Crew crew;
    private final DiffusionRows rows;
    private final int steps;

    DiffusionHeater(FlatGrid grid, Settings settings, Crew crew) {
        this.grid = grid;
        this.crew = crew;
        rows = new DiffusionRows(grid, Averaging.ofDanger(settings), crew);
        steps = settings.get(Settings.DIFFUSION_STEPS);
    }

    @Override
    public void heat(Sources sources, double[] field) {
        rows.clear();
        hold(sources, field);
        for (int done = 0; done < steps; done += DiffusionRows.STEPS_PER_PASS) {
            crew.report("Diffusing heat", done, steps);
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
            for (int place = 0; place < sources.cellCount(source); place++) {
                int index = sources.cell(source, place);
                rows.hold(grid.columnOf(index), grid.rowOf(index), (float) sources.strength(source));
                field[index] = sources.strength(source);
            }
        }
    }
}
