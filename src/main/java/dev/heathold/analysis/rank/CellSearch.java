package dev.heathold.analysis.rank;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.RefinedRanking;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.search.Contest;
import dev.heathold.analysis.search.Search;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Workers;
import dev.heathold.sim.Measure;
import dev.heathold.sim.runs.Runs;
import dev.heathold.tactics.Position;
import dev.heathold.tactics.Scores;
import dev.heathold.tactics.scoring.Hills;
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
public final class CellSearch {
    private static final int BEST_CELLS = 400;

    /** The best cells crowd together, so others that stand apart are tried too, wherever they are. */
    private static final int SPREAD_CELLS = 200;

    private static final int FINALISTS = 16;

    private final Scores scores;
    private final int limit;
    private final double spacing;
    private final Sampling sampling;
    private final Contest<Cell> contest;
    private final Map<Cell, Position> promising = new LinkedHashMap<>();

    public CellSearch(Analysis analysis, int limit, double spacing, Sampling sampling, Workers workers) {
        scores = analysis.scores(workers);
        this.limit = Math.min(limit, scores.candidateCount());
        this.spacing = spacing;
        this.sampling = sampling;
        contest = new Search(sampling, workers).ofCells(analysis);
        Stream.of(scores.ranking(BEST_CELLS, 0), scores.ranking(SPREAD_CELLS, 2), scores.ranking(this.limit, spacing))
                .flatMap(List::stream)
                .forEach(position -> promising.putIfAbsent(position.cell(), position));
    }

    public RefinedRanking spaced() {
        List<Cell> entrants = List.copyOf(promising.keySet());
        return limit >= entrants.size() && spacing <= 1 ? measured(entrants) : raced(cell -> cell);
    }

    public RefinedRanking distinct() {
        Hills hills = new Hills(scores, Math.max(SPREAD_CELLS, limit));
        hills.tops().forEach(top -> promising.putIfAbsent(top.position().cell(), top.position()));
        return raced(cell -> hills.topOf(cell).map(top -> top.position().cell()).orElse(cell));
    }

    /** {@code groupOf} gives the same cell for all of which only one may win. */
    private RefinedRanking raced(UnaryOperator<Cell> groupOf) {
        List<Cell> standings = contest.race("Racing cells", Math.max(FINALISTS, limit))
                .sparing(current -> apart(current, limit + limit / 2, groupOf))
                .run(List.copyOf(promising.keySet()), Search.firstRound(sampling));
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
        List<Runs> runs = contest.confirm("Measuring", winners);
        List<Measure> fresh = runs.stream().map(Runs::measure).toList();
        List<Integer> order = IntStream.range(0, winners.size())
                .boxed()
                .sorted(Comparator.comparingDouble(
                        place -> -fresh.get(place).waves().mean()))
                .toList();
        List<Position> positions = new ArrayList<>();
        List<Integer> tiers = new ArrayList<>();
        int tier = 0;
        int leader = -1;
        for (int place : order) {
            Position scored = Objects.requireNonNull(promising.get(winners.get(place)));
            positions.add(new Position(
                    positions.size() + 1, scored.cell(), scored.score(), scored.danger(), scored.criteria()));
            if (leader < 0 || runs.get(leader).wavesOver(runs.get(place)).isSurelyAbove(0)) {
                leader = place;
                tier++;
            }
            tiers.add(tier);
        }
        return new RefinedRanking(positions, order.stream().map(fresh::get).toList(), tiers, sampling);
    }
}
