package dev.heathold.analysis.places;

import dev.heathold.analysis.search.Budget;
import dev.heathold.analysis.search.Contest;
import dev.heathold.analysis.search.Search;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.sim.runs.Runs;
import dev.heathold.sim.runs.Statistics;
import dev.heathold.tactics.Position;
import dev.heathold.tactics.Scores;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A first look at as many cells as a budget allows, with a siege or a few each. One siege says little, so each cell's is
 * blended with what its score foretells and with how its neighbours did. Where the score is blind, as it is to the
 * straight chase, the blend leans on the sieges by itself.
 */
final class Screening {
    /** How much of a cell's own surprise, and of its neighbours' mean one, is taken as real. */
    private static final double OWN = 0.35;

    private static final double NEIGHBOURS = 0.45;
    private static final int MOST_RUNS = 4;

    private Screening() {}

    /** Returns the cells that it looked at, the most promising first. */
    static List<Cell> of(Scores scores, Contest<Cell> contest, long firstSeed, Budget budget) {
        List<Cell> worthALook = worthALook(scores, Math.max(2, budget.sieges()));
        int runs = Math.max(1, Math.min(MOST_RUNS, budget.sieges() / worthALook.size()));
        // Neighbours that shared their seeds would share their luck.
        List<Runs> played = contest.runsWithin(
                "Trying cells",
                worthALook,
                index -> firstSeed + (long) index * runs,
                runs,
                budget,
                budget.cutOff((long) runs * worthALook.size()));
        List<Cell> cells = worthALook.subList(0, played.size());
        double[] held = played.stream()
                .mapToDouble(own -> StrictMath.log1p(own.outlook()))
                .toArray();
        double[] foretold = Statistics.fitted(
                cells.stream().mapToDouble(scores.field()::get).toArray(), held);
        Map<Cell, Double> surprises = new HashMap<>();
        IntStream.range(0, cells.size())
                .forEach(index -> surprises.put(cells.get(index), held[index] - foretold[index]));
        double[] promise = IntStream.range(0, cells.size())
                .mapToDouble(index -> foretold[index]
                        + OWN * (held[index] - foretold[index])
                        + NEIGHBOURS * meanAround(cells.get(index), surprises))
                .toArray();
        return IntStream.range(0, cells.size())
                .boxed()
                .sorted(Comparator.comparingDouble(index -> -promise[index]))
                .map(cells::get)
                .toList();
    }

    /** The best cells crowd together, so they take turns with ever wider samples of the whole room. */
    private static List<Cell> worthALook(Scores scores, int count) {
        int listed = Math.min(scores.candidateCount(), 2 * Math.min(count, 1 << 20));
        double apart = Math.max(2, Math.sqrt(2.0 * scores.candidateCount() / count));
        return Search.inTurn(Stream.of(0.0, apart, 2 * apart)
                .map(spacing -> scores.ranking(listed, spacing).stream()
                        .map(Position::cell)
                        .toList())
                .toList());
    }

    private static double meanAround(Cell cell, Map<Cell, Double> surprises) {
        double[] around = Stream.of(Direction.values())
                .map(way -> surprises.get(cell.step(way)))
                .filter(Objects::nonNull)
                .mapToDouble(value -> value)
                .toArray();
        return around.length == 0 ? 0 : Statistics.mean(around) * around.length / (around.length + 1);
    }
}
