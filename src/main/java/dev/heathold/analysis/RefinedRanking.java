package dev.heathold.analysis;

import dev.heathold.grid.Cell;
import dev.heathold.scenario.Settings;
import dev.heathold.sim.Estimate;
import dev.heathold.tactics.Position;
import dev.heathold.tactics.Scores;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Hold positions in the order of the ticks that a lone defender really holds them.
 *
 * @param held each position's measure, on seeds that the search didn't use
 */
public record RefinedRanking(List<Position> positions, List<Estimate> held, Sampling sampling) {
    private static final int BEST_CELLS = 400;

    /** The best cells crowd together, so others that stand apart are tried too, wherever they are. */
    private static final int SPREAD_CELLS = 200;

    private static final int FINALISTS = 16;

    /** Races the most promising cells, and measures up to {@code limit} winners that stand {@code spacing} apart. */
    public static RefinedRanking of(Analysis analysis, int limit, double spacing, Sampling sampling) {
        Scores scores = analysis.scores();
        List<List<Cell>> entrants = Stream.of(
                        scores.ranking(BEST_CELLS, 0), scores.ranking(SPREAD_CELLS, 2), scores.ranking(limit, spacing))
                .flatMap(List::stream)
                .map(position -> List.of(position.cell()))
                .distinct()
                .toList();
        ProvingGround ground = ProvingGround.forCells(analysis);
        List<List<Cell>> standings = limit >= entrants.size() && spacing <= 1
                ? entrants
                : Race.run(
                        ground,
                        "Racing cells",
                        entrants,
                        sampling.seed(),
                        sampling.firstRound(),
                        Math.max(FINALISTS, limit),
                        current -> apart(current, limit + limit / 2, spacing));
        List<List<Cell>> winners = apart(standings, limit, spacing);
        List<Estimate> fresh = ground.measure("Measuring", winners, sampling.freshSeed(), sampling.finalRuns());
        List<Integer> order = IntStream.range(0, winners.size())
                .boxed()
                .sorted(Comparator.comparingDouble(place -> -fresh.get(place).mean()))
                .toList();
        List<Position> positions = new ArrayList<>();
        order.forEach(place -> positions.add(
                scores.position(positions.size() + 1, winners.get(place).get(0))));
        return new RefinedRanking(positions, order.stream().map(fresh::get).toList(), sampling);
    }

    /** As above, with the scenario's spacing. */
    public static RefinedRanking of(Analysis analysis, int limit, Sampling sampling) {
        return of(analysis, limit, analysis.scenario().get(Settings.SPACING), sampling);
    }

    private static List<List<Cell>> apart(List<List<Cell>> standings, int limit, double spacing) {
        List<List<Cell>> chosen = new ArrayList<>();
        for (int place = 0; place < standings.size() && chosen.size() < limit; place++) {
            Cell cell = standings.get(place).get(0);
            if (spacing <= 1
                    || chosen.stream().allMatch(other -> cell.squaredDistanceTo(other.get(0)) >= spacing * spacing)) {
                chosen.add(standings.get(place));
            }
        }
        return chosen;
    }
}
