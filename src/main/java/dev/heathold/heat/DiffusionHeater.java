package dev.heathold.heat;

import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Flood;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.heat.diffusion.Averaging;
import dev.heathold.heat.diffusion.Diffusion;
import dev.heathold.heat.diffusion.Sources;
import dev.heathold.scenario.Settings;
import java.util.ArrayList;
import java.util.List;

/**
 * Holds every entrance at its strength while heat diffuses for a fixed number of steps. A barrier that can be broken passes
 * heat as badly as a corridor as long as its penalty.
 */
final class DiffusionHeater implements Heater {
    /** Two neighbours, and the share of a neighbour's heat that a step moves between them but a barrier holds back. */
    private record Edge(int from, int to, double heldBack) {}

    private final Scheduler scheduler;
    private final Diffusion diffusion;
    private final List<Edge> barred = new ArrayList<>();
    private final int steps;

    DiffusionHeater(FlatGrid grid, Settings settings, Scheduler scheduler) {
        this.scheduler = scheduler;
        Averaging averaging = Averaging.ofDanger(settings);
        diffusion = new Diffusion(grid, averaging, scheduler);
        steps = settings.get(Settings.DIFFUSION_STEPS);
        for (int index = 0; grid.hasPenalties() && index < grid.indexCount(); index++) {
            for (int moves = grid.isBarredAt(index) ? grid.movesAt(index) : 0; moves != 0; moves &= moves - 1) {
                int next = index + grid.step(Integer.numberOfTrailingZeros(moves));
                if (next > index || !grid.isBarredAt(next)) {
                    // Half of a cell's penalty lies on the way in, and half on the way out.
                    double length = 1 + Flood.toCells(grid.penaltyAt(index) + grid.penaltyAt(next)) / 2;
                    barred.add(new Edge(index, next, averaging.neighbourWeight() * (1 - 1 / length)));
                }
            }
        }
    }

    @Override
    public void heat(Sources sources, double[] field) {
        diffusion.clear();
        hold(sources);
        int stepsAtOnce = barred.isEmpty() ? Diffusion.STEPS_PER_PASS : 1;
        for (int done = 0; done < steps; done += stepsAtOnce) {
            scheduler.report("Diffusing heat", done, steps);
            diffusion.step(Math.min(stepsAtOnce, steps - done));
            if (!barred.isEmpty()) {
                barred.forEach(this::holdBack);
                hold(sources);
            }
        }
        diffusion.copyTo(field);
    }

    private void holdBack(Edge edge) {
        double undone = edge.heldBack * (diffusion.before(edge.from) - diffusion.before(edge.to));
        diffusion.set(edge.from, diffusion.at(edge.from) + undone);
        diffusion.set(edge.to, diffusion.at(edge.to) - undone);
    }

    private void hold(Sources sources) {
        diffusion.unpinAll();
        for (int source = 0; source < sources.count(); source++) {
            for (int i = 0; i < sources.cellCount(source); i++) {
                diffusion.set(sources.cell(source, i), sources.strength(source));
                diffusion.pin(sources.cell(source, i), 0, sources.strength(source));
            }
        }
    }
}
