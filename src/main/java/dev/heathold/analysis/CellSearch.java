package dev.heathold.analysis;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Workers;
import dev.heathold.sim.Estimate;
import dev.heathold.sim.Measure;
import dev.heathold.sim.Measures;
import dev.heathold.sim.SiegePool;
import dev.heathold.tactics.Hills;
import dev.heathold.tactics.Position;
import dev.heathold.tactics.Scores;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The work behind a {@link RefinedRanking}. */
final class CellSearch {
    private static final int BEST_CELLS = 400;

    /** The best cells crowd together, so others that stand apart are tried too, wherever they are. */
    private static final int SPREAD_CELLS = 200;

    private static final int FINALISTS = 16;

    private final Scores scores;
    private final int limit;
    private final double spacing;
    private final Sampling sampling;
    private final ProvingGround<Cell> ground;
    private final Map<Cell, Position> promising = new LinkedHashMap<>();

    CellSearch(Analysis analysis, int limit, double spacing, Sampling sampling, Workers workers) {
        scores = analysis.scores(workers);
        this.limit = Math.min(limit, scores.candidateCount());
        this.spacing = spacing;
        this.sampling = sampling;
        ground = ProvingGround.forCells(analysis, workers);
        Stream.of(scores.ranking(BEST_CELLS, 0), scores.ranking(SPREAD_CELLS, 2), scores.ranking(this.limit, spacing))
                .flatMap(List::stream)
                .forEach(position -> promising.putIfAbsent(position.cell(), position));
    }

    RefinedRanking spaced() {
        List<Cell> entrants = List.copyOf(promising.keySet());
        return limit >= entrants.size() && spacing <= 1 ? measured(entrants) : raced(cell -> cell);
    }

    RefinedRanking distinct() {
        Hills hills = new Hills(scores, Math.max(SPREAD_CELLS, limit));
        hills.tops().forEach(top -> promising.putIfAbsent(top.position().cell(), top.position()));
        return raced(cell -> hills.topOf(cell).map(top -> top.position().cell()).orElse(cell));
    }

    /** {@code groupOf} gives the same cell for all of which only one may win. */
    private RefinedRanking raced(UnaryOperator<Cell> groupOf) {
        List<Cell> standings = new Race<>(ground, "Racing cells", Math.max(FINALISTS, limit))
                .sparing(current -> apart(current, limit + limit / 2, groupOf))
                .run(List.copyOf(promising.keySet()), sampling.seed(), sampling.firstRound());
        return measured(apart(standings, limit, groupOf));
    }

    private List<Cell> apart(List<Cell> standings, int count, UnaryOperator<Cell> groupOf) {
        List<Cell> chosen = new ArrayList<>();
        Set<Cell> groups = new HashSet<>();
        for (int place = 0; place < standings.size() && chosen.size() < count; place++) {
            Cell cell = standings.get(place);
            if ((spacing <= 1 || chosen.stream().allMatch(other -> cell.squaredDistanceTo(other) >= spacing * spacing))
                    && groups.add(groupOf.apply(cell))) {
                chosen.add(cell);
            }
        }
        return chosen;
    }

    private RefinedRanking measured(List<Cell> winners) {
        List<List<SiegePool.Played>> runs = ground.playAfresh("Measuring", winners, sampling);
        List<Measure> fresh = runs.stream().map(Measures::of).toList();
        List<Integer> order = IntStream.range(0, winners.size())
                .boxed()
                .sorted(Comparator.comparingDouble(place -> -ground.meritOf(fresh.get(place))))
                .toList();
        List<Position> positions = new ArrayList<>();
        List<Integer> tiers = new ArrayList<>();
        int tier = 0;
        int leader = -1;
        for (int place : order) {
            Position scored = Objects.requireNonNull(promising.get(winners.get(place)));
            positions.add(new Position(
                    positions.size() + 1, scored.cell(), scored.score(), scored.danger(), scored.criteria()));
            if (leader < 0 || isAhead(runs.get(leader), runs.get(place))) {
                leader = place;
                tier++;
            }
            tiers.add(tier);
        }
        return new RefinedRanking(positions, order.stream().map(fresh::get).toList(), tiers, sampling);
    }

    private static boolean isAhead(List<SiegePool.Played> first, List<SiegePool.Played> second) {
        return Estimate.of(IntStream.range(0, first.size())
                                .mapToDouble(run ->
                                        first.get(run).waves() - second.get(run).waves())
                                .toArray())
                        .low()
                > 0;
    }
}
