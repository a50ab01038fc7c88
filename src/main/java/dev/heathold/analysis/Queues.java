package dev.heathold.analysis;

import dev.heathold.grid.Cell;
import dev.heathold.grid.FlatGrid;
import dev.heathold.grid.Flood;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Ground;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Tracer;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Says which chokepoint a zombie that is held up waits for: the next on its way to where the team starts. */
final class Queues {
    /** One that is held up further off than this, in steps, is held up by something else. */
    private static final int LONGEST = 24;

    /** A crowd before a narrow gap spills back through a wider one this near. */
    private static final int SPILL = 8;

    private Queues() {}

    static Tracer.Places before(List<Chokepoint> chokepoints, Scenario manned) {
        FlatGrid grid = Ground.of(manned).flatten();
        int[] at = new int[grid.indexCount()];
        int[] ahead = new int[at.length];
        if (chokepoints.isEmpty()) {
            return new Tracer.Places(0, at, ahead);
        }
        for (int place = 0; place < chokepoints.size(); place++) {
            for (Cell cell : chokepoints.get(place).cells()) {
                at[grid.index(cell)] = place + 1;
            }
        }
        Flood flood = new Flood(grid)
                .startFrom(manned.defenders().stream().map(Defender::at).toList())
                .finish();
        int[] nearestFirst = IntStream.range(0, flood.settledCount())
                .boxed()
                .map(flood::settledAt)
                .sorted(Comparator.comparingLong(flood::lengthTo))
                .mapToInt(Integer::intValue)
                .toArray();
        int[] steps = new int[at.length];
        for (int index : nearestFirst) {
            int next = nextFrom(index, grid, flood);
            steps[index] = steps[next] + 1;
            ahead[index] = steps[index] > LONGEST ? 0 : ahead[next];
            if (at[index] > 0
                    && (ahead[index] == 0
                            || steps[index] > SPILL
                            || chokepoints.get(at[index] - 1).width()
                                    <= chokepoints.get(ahead[index] - 1).width())) {
                ahead[index] = at[index];
                steps[index] = 0;
            }
        }
        return new Tracer.Places(chokepoints.size(), at, ahead);
    }

    private static int nextFrom(int index, FlatGrid grid, Flood flood) {
        int best = index;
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
