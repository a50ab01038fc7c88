package dev.heathold.analysis.review;

import dev.heathold.analysis.Chokepoint;
import dev.heathold.grid.Cell;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Flood;
import dev.heathold.grid.world.Steps;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.ground.Ground;
import dev.heathold.sim.runs.QueueCount;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Lays out the ways along which zombies queue: the shortest to where the team starts. */
public final class Queues {
    private Queues() {}

    public static QueueCount.Ways through(List<Chokepoint> chokepoints, Scenario manned) {
        FlatGrid grid = Ground.of(manned.atWave(Scenario.MAX_WAVE)).flatten();
        int[] placeAt = new int[grid.indexCount()];
        int[] next = new int[placeAt.length];
        int[] widths = new int[chokepoints.size() + 1];
        for (int i = 1; i < widths.length; i++) {
            widths[i] = chokepoints.get(i - 1).width();
            for (Cell cell : chokepoints.get(i - 1).cells()) {
                placeAt[grid.index(cell)] = i;
            }
        }
        if (!chokepoints.isEmpty()) {
            Flood flood = new Flood(grid).startFrom(manned.defenderCells()).finish();
            IntStream.range(0, flood.settledCount())
                    .map(flood::settledAt)
                    .forEach(index -> next[index] = Steps.next(flood, index));
        }
        return new QueueCount.Ways(placeAt, widths, next);
    }

    /**
     * Groups the entrances by the last doorway on their way to the team that isn't on all their ways. Returns each group of
     * several, with that doorway.
     */
    static Map<List<Integer>, Chokepoint> sharedDoorways(
            List<Chokepoint> chokepoints, Scenario manned, BitSet entrances) {
        QueueCount.Ways ways = through(chokepoints, manned);
        FlatGrid grid = FlatGrid.of(manned.grid());
        Map<Integer, List<Integer>> passed = new TreeMap<>();
        entrances.stream()
                .forEach(entrance -> passed.put(
                        entrance,
                        IntStream.iterate(
                                        grid.index(manned.entrances()
                                                .get(entrance)
                                                .cells()
                                                .get(0)),
                                        index -> index != 0,
                                        index -> ways.next()[index])
                                .map(index -> ways.placeAt()[index])
                                .filter(number -> number > 0)
                                .boxed()
                                .toList()));
        Set<Integer> onAll = new HashSet<>(passed.values().stream().findFirst().orElse(List.of()));
        passed.values().forEach(onAll::retainAll);
        Map<Integer, List<Integer>> byDoorway = new TreeMap<>();
        passed.forEach((entrance, doorways) -> doorways.stream()
                .filter(number -> !onAll.contains(number))
                .reduce((earlier, later) -> later)
                .ifPresent(last -> byDoorway
                        .computeIfAbsent(last, absent -> new ArrayList<>())
                        .add(entrance)));
        Map<List<Integer>, Chokepoint> groups = new LinkedHashMap<>();
        byDoorway.forEach((number, group) -> groups.put(List.copyOf(group), chokepoints.get(number - 1)));
        groups.keySet().removeIf(group -> group.size() < 2);
        return groups;
    }
}
