package dev.heathold.analysis;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Settings;
import dev.heathold.sim.Measure;
import dev.heathold.tactics.Position;
import dev.heathold.tactics.Scores;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Hold positions in the order of the waves that a lone defender really holds them.
 *
 * @param positions best first
 * @param held each position's measure, on seeds that the search didn't use
 * @param sampling how much was simulated
 */
public record RefinedRanking(List<Position> positions, List<Measure> held, Sampling sampling) {
    private static final int BEST_CELLS = 400;

    /** The best cells crowd together, so others that stand apart are tried too, wherever they are. */
    private static final int SPREAD_CELLS = 200;

    private static final int FINALISTS = 16;

    /** Copies the lists. */
    public RefinedRanking {
        positions = List.copyOf(positions);
        held = List.copyOf(held);
    }

    /** Races the most promising cells, and measures up to {@code limit} winners that stand {@code spacing} apart. */
    public static RefinedRanking of(Analysis analysis, int limit, double spacing, Sampling sampling, Workers workers) {
        Scores scores = analysis.scores(workers);
        int wanted = Math.min(limit, scores.candidateCount());
        Map<Cell, Position> promising = new LinkedHashMap<>();
        Stream.of(scores.ranking(BEST_CELLS, 0), scores.ranking(SPREAD_CELLS, 2), scores.ranking(wanted, spacing))
                .flatMap(List::stream)
                .forEach(position -> promising.putIfAbsent(position.cell(), position));
        List<Cell> entrants = List.copyOf(promising.keySet());
        ProvingGround<Cell> ground = ProvingGround.forCells(analysis, workers);
        List<Cell> standings = wanted >= entrants.size() && spacing <= 1
                ? entrants
                : Race.run(
                        ground,
                        "Racing cells",
                        entrants,
                        sampling.seed(),
                        sampling.firstRound(),
                        Math.max(FINALISTS, wanted),
                        current -> apart(current, wanted + wanted / 2, spacing));
        List<Cell> winners = apart(standings, wanted, spacing);
        List<Measure> fresh = ground.measureAfresh("Measuring", winners, sampling);
        List<Integer> order = IntStream.range(0, winners.size())
                .boxed()
                .sorted(Comparator.comparingDouble(place -> -ground.meritOf(fresh.get(place))))
                .toList();
        List<Position> positions = new ArrayList<>();
        for (int place : order) {
            Position scored = Objects.requireNonNull(promising.get(winners.get(place)));
            positions.add(new Position(
                    positions.size() + 1, scored.cell(), scored.score(), scored.danger(), scored.criteria()));
        }
        return new RefinedRanking(positions, order.stream().map(fresh::get).toList(), sampling);
    }

    /** As above, with the scenario's spacing. */
    public static RefinedRanking of(Analysis analysis, int limit, Sampling sampling, Workers workers) {
        return of(analysis, limit, analysis.scenario().get(Settings.SPACING), sampling, workers);
    }

    /** Returns the time-outs among the runs that the positions were measured by. */
    public Timeouts timeouts() {
        return Timeouts.of(held);
    }

    private static List<Cell> apart(List<Cell> standings, int limit, double spacing) {
        List<Cell> chosen = new ArrayList<>();
        for (int place = 0; place < standings.size() && chosen.size() < limit; place++) {
            Cell cell = standings.get(place);
            if (spacing <= 1 || chosen.stream().allMatch(other -> cell.squaredDistanceTo(other) >= spacing * spacing)) {
                chosen.add(cell);
            }
        }
        return chosen;
    }
}
