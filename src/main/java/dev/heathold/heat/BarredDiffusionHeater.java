package dev.heathold.heat;

import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Flood;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.heat.diffusion.Averaging;
import dev.heathold.heat.diffusion.FineDiffusion;
import dev.heathold.heat.diffusion.Sources;
import dev.heathold.scenario.Settings;
import java.util.ArrayList;
import java.util.List;

/** The diffusion model on a map with breakable barriers. Each passes heat as badly as a corridor as long as its penalty. */
final class BarredDiffusionHeater implements Heater {
    /** Two neighbours, and the share of a neighbour's heat that a step moves between them but a barrier holds back. */
    private record Edge(int from, int to, double heldBack) {}

    private final Scheduler scheduler;
    private final FineDiffusion diffusion;
    private final List<Edge> edges = new ArrayList<>();
    private final int steps;

    BarredDiffusionHeater(FlatGrid grid, Settings settings, Scheduler scheduler) {
        this.scheduler = scheduler;
        Averaging averaging = Averaging.ofDanger(settings);
        diffusion = new FineDiffusion(grid);
        diffusion.tune(averaging);
        steps = settings.get(Settings.DIFFUSION_STEPS);
        for (int index = 0; index < grid.indexCount(); index++) {
            for (int moves = grid.isBarredAt(index) ? grid.movesAt(index) : 0; moves != 0; moves &= moves - 1) {
                int next = index + grid.step(Integer.numberOfTrailingZeros(moves));
                if (next > index || !grid.isBarredAt(next)) {
                    // Half of a cell's penalty lies on the way in, and half on the way out.
                    double length = 1 + Flood.toCells(grid.penaltyAt(index) + grid.penaltyAt(next)) / 2;
                    edges.add(new Edge(index, next, averaging.neighbourWeight() * (1 - 1 / length)));
                }
            }
        }
    }

    @Override
    public void heat(Sources sources, double[] field) {
        diffusion.clear();
        hold(sources);
        for (int done = 0; done < steps; done++) {
            scheduler.report("Diffusing heat", done, steps);
            diffusion.step(scheduler, 1);
            for (int i = 0; i < edges.size(); i++) {
                Edge edge = edges.get(i);
                double undone = edge.heldBack * (diffusion.before(edge.from) - diffusion.before(edge.to));
                diffusion.add(edge.from, undone);
                diffusion.add(edge.to, -undone);
            }
            hold(sources);
        }
        for (int index = 0; index < field.length; index++) {
            field[index] = Math.max(0, diffusion.at(index));
        }
    }

    @Override
    public void edited(int index) {
        throw new IllegalStateException("A live grid has no barriers.");
    }

    private void hold(Sources sources) {
        for (int source = 0; source < sources.count(); source++) {
            for (int i = 0; i < sources.cellCount(source); i++) {
                diffusion.set(sources.cell(source, i), sources.strength(source));
            }
        }
    }
}
