package dev.heathold.analysis.places;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.RefinedRanking;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.search.Budget;
import dev.heathold.analysis.search.Contest;
import dev.heathold.analysis.search.Finals;
import dev.heathold.analysis.search.Search;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Workers;
import dev.heathold.sim.runs.Runs;
import dev.heathold.tactics.Position;
import dev.heathold.tactics.Scores;
import dev.heathold.tactics.scoring.Hills;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Finds the cells that one defender holds longest: a first look at all, a race of the promising, and the winners' finals. */
public final class CellSearch {
    /** About a second on two cores. */
    private static final long WORK = 32_000_000;

    private static final double SCREENING = 0.2;
    private static final double RACING = 0.47;
    private static final double MEASURING = 1 - SCREENING - RACING;

    /** A shorter list is the start of this one, so that it has the same figures. */
    public static final int LEAST_LISTED = 10;

    /** A longer list is measured only as far as each cell gets this many runs, but always for a few. */
    private static final int LEAST_RUNS = 20;

    private static final int BEST_FEW = 3;

    private static final int RACERS = 96;
    private static final int BEST_SCORED = 8;
    private static final int FIRST_RUNS = 6;
    private static final int HILLS = 200;

    private final Scores scores;
    private final Sampling sampling;
    private final Search search;
    private final Contest<Cell> contest;
    private final Budget budget;

    public CellSearch(Analysis analysis, Sampling sampling, Workers workers) {
        scores = analysis.scores(workers);
        this.sampling = sampling;
        search = new Search(sampling, workers);
        contest = search.ofCells(analysis);
        budget = scores.candidateCount() == 0
                ? new Budget(0, 1)
                : contest.budget(WORK, scores.ranking(1).get(0).cell());
    }

    public RefinedRanking spaced(int limit, double spacing) {
        return measured(limit, spacing, cell -> cell);
    }

    public RefinedRanking distinct(int limit, double spacing) {
        Hills hills = new Hills(scores, Math.max(HILLS, limit));
        return measured(
                limit,
                spacing,
                cell -> hills.topOf(cell).map(top -> top.position().cell()).orElse(cell));
    }

    /** Returns the cells that the usual list measures, and after them all others that it looked at, best first. */
    public List<Cell> standings(double spacing) {
        List<Cell> standings = raced();
        return Stream.concat(finalists(standings, LEAST_LISTED, spacing, cell -> cell).stream(), standings.stream())
                .distinct()
                .toList();
    }

    private List<Cell> raced() {
        if (budget.work() == 0) {
            return List.of();
        }
        List<Cell> screened = Screening.of(scores, contest, search.nextSeed(), budget.share(SCREENING));
        double scale = Search.scaleOf(sampling);
        // The best by the score race whatever their first siege, so that the list never starts below the score's.
        List<Cell> racers = Search.inTurn(List.of(
                screened.subList(0, Math.min(screened.size(), (int) (RACERS * Math.sqrt(scale)))),
                scores.ranking(BEST_SCORED, 0).stream().map(Position::cell).toList(),
                apart(screened, 2 * LEAST_LISTED, BEST_FEW, cell -> cell)));
        List<Cell> raced = contest.race("Racing cells", BEST_FEW)
                .within(budget.share(RACING))
                .run(racers, (int) Math.ceil(FIRST_RUNS * scale));
        return Stream.concat(raced.stream(), screened.stream()).distinct().toList();
    }

    /** {@code groupOf} gives the same cell for all of which only one may be listed. */
    private static List<Cell> apart(List<Cell> standings, int count, double spacing, UnaryOperator<Cell> groupOf) {
        List<Cell> chosen = new ArrayList<>();
        Set<Cell> groups = new HashSet<>();
        for (int index = 0; index < standings.size() && chosen.size() < count; index++) {
            Cell cell = standings.get(index);
            if ((spacing <= 1 || chosen.stream().allMatch(other -> cell.squaredDistanceTo(other) >= spacing * spacing))
                    && groups.add(groupOf.apply(cell))) {
                chosen.add(cell);
            }
        }
        return chosen;
    }

    /** One unlucky siege can end a cell's race, so the score's first few are measured whatever became of them. */
    private List<Cell> finalists(List<Cell> standings, int count, double spacing, UnaryOperator<Cell> groupOf) {
        List<Cell> cells = new ArrayList<>(apart(standings, count, spacing, groupOf));
        if (count >= LEAST_LISTED && !cells.isEmpty()) {
            scores.ranking(BEST_FEW, spacing).forEach(position -> cells.add(position.cell()));
        }
        return apart(cells, cells.size(), spacing, groupOf);
    }

    private RefinedRanking measured(int limit, double spacing, UnaryOperator<Cell> groupOf) {
        Budget measuring = budget.share(MEASURING);
        int wanted = Math.max(LEAST_LISTED, limit);
        int affordable = Math.max(
                Math.min(LEAST_LISTED, Math.max(BEST_FEW, measuring.sieges() / BEST_FEW)),
                measuring.sieges() / Math.min(LEAST_RUNS, sampling.finalRuns()));
        List<Cell> winners = finalists(raced(), Math.min(wanted, affordable), spacing, groupOf);
        if (winners.isEmpty()) {
            return new RefinedRanking(List.of(), List.of(), List.of(), sampling);
        }
        int runs = sampling.finalRuns();
        // More runs than usual were asked for, so they come on top of the budget.
        Budget allowed = measuring.share(Math.max(1, (double) runs / Sampling.DEFAULT.finalRuns()));
        Finals<Cell> finals = Finals.of(contest, winners, runs, allowed.share(0.6));
        List<Cell> listed = finals.leaders(wanted);
        finals = finals.extended(contest, listed::contains, runs, (long) (0.85 * allowed.work()) - finals.effort())
                .settled(contest, 1, runs, allowed.work() / 2);
        return rankingOf(
                finals.ranked().subList(0, Math.min(limit, finals.ranked().size())));
    }

    private RefinedRanking rankingOf(List<Finals.Entry<Cell>> ranked) {
        List<Position> positions = new ArrayList<>();
        List<Integer> tiers = new ArrayList<>();
        Runs leader = null;
        for (Finals.Entry<Cell> entry : ranked) {
            positions.add(
                    scores.position(positions.size() + 1, scores.facts.grid().index(entry.entrant())));
            int tier = tiers.isEmpty() ? 0 : tiers.get(tiers.size() - 1);
            if (leader == null
                    || leader.wavesOverWhereShared(entry.runs()).orElseThrow().isSurelyAbove(0)) {
                leader = entry.runs();
                tier++;
            }
            tiers.add(tier);
        }
        return new RefinedRanking(
                positions, ranked.stream().map(entry -> entry.runs().measure()).toList(), tiers, sampling);
    }
}
