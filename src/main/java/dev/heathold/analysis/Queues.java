package dev.heathold.analysis;

import dev.heathold.grid.Cell;
import dev.heathold.grid.FlatGrid;
import dev.heathold.grid.Flood;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Ground;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.QueueCount;
import java.util.List;
import java.util.stream.IntStream;

/** Lays out the ways along which zombies queue: the shortest to where the team starts. */
final class Queues {
    private Queues() {}

    static QueueCount.Ways through(List<Chokepoint> chokepoints, Scenario manned) {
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
                    .forEach(index -> next[index] = nextFrom(index, grid, flood));
        }
        return new QueueCount.Ways(placeAt, widths, next);
    }

    private static int nextFrom(int index, FlatGrid grid, Flood flood) {
        int best = 0;
        long shortest = Long.MAX_VALUE;
        for (int moves = grid.movesAt(index); moves != 0; moves &= moves - 1) {
            int move = Integer.numberOfTrailingZeros(moves);
            int next = index + grid.step(move);
            long length = flood.lengthTo(next) + Flood.moveLength(grid, index, move);
            if (flood.lengthTo(next) < flood.lengthTo(index) && length < shortest) {
                best = next;
                shortest = length;
            }
        }
        return best;
    }
}
