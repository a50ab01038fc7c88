package dev.heathold.heat;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Field;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;

/** Holds every entrance at its strength while heat diffuses for a fixed number of steps. */
final class DiffusionModel implements HeatModel {
    @Override
    public Field danger(Scenario scenario, Workers workers) {
        Diffusion diffusion = new Diffusion(scenario.grid());
        diffusion.tune(
                scenario.get(Settings.DIFFUSION_RATE),
                scenario.get(Settings.DIFFUSION_LOSS),
                scenario.get(Settings.DIFFUSION_WALLS));
        int steps = scenario.get(Settings.DIFFUSION_STEPS);
        holdEntrances(scenario, diffusion);
        for (int step = 1; step <= steps; step++) {
            diffusion.step(workers);
            holdEntrances(scenario, diffusion);
            workers.report("Diffusing heat", step, steps);
        }
        return Field.wrap(scenario.grid(), diffusion.snapshot());
    }

    private static void holdEntrances(Scenario scenario, Diffusion diffusion) {
        Grid grid = scenario.grid();
        for (Entrance entrance : scenario.entrances()) {
            for (Cell cell : entrance.cells()) {
                diffusion.set(grid.index(cell), entrance.strength());
            }
        }
    }
}
