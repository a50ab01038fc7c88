package dev.heathold.heat;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Crew;
import dev.heathold.grid.FlatGrid;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Settings;
import java.util.List;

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
    public void heat(List<Entrance> entrances, double[] field) {
        rows.clear();
        hold(entrances, field);
        for (int done = 0; done < steps; done += DiffusionRows.STEPS_PER_PASS) {
            crew.report("Diffusing heat", done, steps);
            rows.step(Math.min(DiffusionRows.STEPS_PER_PASS, steps - done));
        }
        rows.copyTo(field);
        hold(entrances, field);
    }

    /** The field gets the strength too, since the rows round it. */
    private void hold(List<Entrance> entrances, double[] field) {
        for (int number = 0; number < entrances.size(); number++) {
            Entrance entrance = entrances.get(number);
            for (int place = 0; place < entrance.cells().size(); place++) {
                Cell cell = entrance.cells().get(place);
                rows.hold(cell.x(), cell.y(), (float) entrance.strength());
                field[grid.index(cell)] = entrance.strength();
            }
        }
    }
}
