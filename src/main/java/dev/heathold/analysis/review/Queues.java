package dev.heathold.analysis.review;

import dev.heathold.analysis.Chokepoint;
import dev.heathold.grid.Cell;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Flood;
import dev.heathold.grid.world.Steps;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.ground.Ground;
import dev.heathold.sim.runs.QueueCount;
import java.util.List;
import java.util.stream.IntStream;

/** Lays out the ways along which zombies queue: the shortest to where the team starts. */
public final class Queues {
    private Queues() {}

    public static QueueCount.Ways through(List<Chokepoint> chokepoints, Scenario manned) {
        FlatGrid grid = Ground.of(manned.atWave(Scenario.MAX_WAVE)).flatten();
        int[] placeAt = new int[grid.indexCount()];
        int[] next = new int[placeAt.length];
        int[] widths = new int[chokepoints.size() + 1];
        for (int place = 1; place < widths.length; place++) {
            widths[place] = chokepoints.get(place - 1).width();
            for (Cell cell : chokepoints.get(place - 1).cells()) {
                placeAt[grid.index(cell)] = place;
            }
        }
        if (!chokepoints.isEmpty()) {
            Flood flood = new Flood(grid)
                    .startFrom(manned.defenders().stream().map(Defender::at).toList())
                    .finish();
            IntStream.range(0, flood.settledCount())
                    .map(flood::settledAt)
                    .forEach(index -> next[index] = Steps.next(flood, index));
        }
        return new QueueCount.Ways(placeAt, widths, next);
    }
}
