package dev.heathold.sim;

import dev.heathold.grid.FlatGrid;
import dev.heathold.grid.IntList;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.WavePlan;
import java.util.BitSet;
import java.util.List;

/** The cells that some zombie could get to sooner or later, as entrances and gates open and barriers break. */
final class EventualReach {
    private EventualReach() {}

    static BitSet of(Scenario scenario, WavePlan plan, List<LiveKind> kinds) {
        FlatGrid grid = FlatGrid.of(scenario.grid());
        int count = scenario.get(Settings.WAVE_COUNT);
        int lastWave = count == 0 ? Integer.MAX_VALUE : count;
        boolean anySmashes = plan.kindsBy(lastWave).anyMatch(kind -> kinds.get(kind).smash > 0);
        BitSet lasting = new BitSet();
        for (Barrier barrier : scenario.barriers()) {
            int opens = barrier.get(Barrier.OPENS_AT_WAVE);
            if ((opens == 0 || opens > lastWave) && !(anySmashes && barrier.get(Barrier.HEALTH) > 0)) {
                barrier.cells().forEach(cell -> lasting.set(grid.index(cell)));
            }
        }
        BitSet reached = new BitSet(grid.indexCount());
        IntList front = new IntList();
        scenario.openEntrances().stream()
                .filter(entrance -> entrance.fromWave() <= lastWave)
                .flatMap(entrance -> entrance.cells().stream())
                .forEach(cell -> {
                    front.add(grid.index(cell));
                    reached.set(grid.index(cell));
                });
        for (int place = 0; place < front.size(); place++) {
            // Straight moves are enough: a legal diagonal always has a straight way round.
            for (int move = 0; move < 4; move++) {
                int next = front.get(place) + grid.step(move);
                if (grid.isWalkableAt(next) && !reached.get(next) && !lasting.get(next)) {
                    reached.set(next);
                    front.add(next);
                }
            }
        }
        return reached;
    }
}
