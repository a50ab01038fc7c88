package dev.heathold.tactics.scoring;

import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.work.LastAnswer;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.scenario.Criterion;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Each candidate's score, and the last ranking that was drawn from them. */
public final class WeightedSum {
    /** Rating one cell costs about as much as this many cells of diffusion. */
    private static final int WORK_PER_CELL = 15;

    public final double[] scores;
    public final Criteria builtIn;

    private final int[] bestOfRuns;
    private final FlatGrid grid;
    private final Candidates candidates;
    private final double[] weights;
    private final List<Weighted> usersOwn;
    private final double totalWeight;
    private final LastAnswer<int[]> lastBest = new LastAnswer<>();

    private final Facts facts;

    /** Takes all the criteria, with the built-in ones first. It copies from an older sum each page of cells that is rated as it was. */
    WeightedSum(
            Facts facts, Criteria builtIn, List<Weighted> criteria, @Nullable WeightedSum older, Scheduler scheduler) {
        this.facts = facts;
        this.builtIn = builtIn;
        grid = facts.grid();
        candidates = facts.candidates();
        weights = criteria.stream().mapToDouble(Weighted::weight).toArray();
        usersOwn = List.copyOf(criteria.subList(Criterion.values().length, criteria.size()));
        totalWeight = Arrays.stream(weights).reduce(0, Double::sum);
        WeightedSum basis = older != null && weighsAs(older) ? older : null;
        scores = basis == null ? new double[grid.indexCount()] : Arrays.copyOf(basis.scores, grid.indexCount());
        bestOfRuns =
                basis == null ? new int[(scores.length + Ranking.RUN - 1) / Ranking.RUN] : basis.bestOfRuns.clone();
        BitSet newCandidates = basis == null ? new BitSet() : candidates.differencesFrom(basis.candidates);
        scheduler.count(Scheduler.Work.SUM);
        scheduler.forStrips(
                0,
                (scores.length + Streams.PAGE - 1) / Streams.PAGE,
                Streams.PAGE * WORK_PER_CELL,
                (worker, top, bottom) -> {
                    int changed = newCandidates.nextSetBit(top * Streams.PAGE);
                    for (int first = top * Streams.PAGE; first < bottom * Streams.PAGE; first += Streams.PAGE) {
                        int end = Math.min(scores.length, first + Streams.PAGE);
                        if (basis == null || (changed >= 0 && changed < end) || !ratesAs(basis.facts, first, end)) {
                            add(first, end);
                            changed = changed >= 0 && changed < end ? newCandidates.nextSetBit(end) : changed;
                        }
                    }
                });
    }

    /** Nobody knows what a user's own criterion reads. */
    private boolean weighsAs(WeightedSum older) {
        return usersOwn.isEmpty()
                && Arrays.equals(weights, older.weights)
                && grid.hasSizeOf(older.grid)
                && facts.fight().equals(older.facts.fight());
    }

    private boolean ratesAs(Facts older, int first, int end) {
        return facts.streams().sharesPageWith(older.streams(), first)
                && Arrays.equals(grid.moves, first, end, older.grid().moves, first, end)
                && facts.nearest().isAs(older.nearest(), first, end)
                && facts.danger().isKnownToBeAs(older.danger(), first, end);
    }

    private void add(int first, int end) {
        for (int index = first; index < end; index++) {
            scores[index] = candidates.contains(index) ? builtIn.weightedSum(weights, index) : Double.NaN;
        }
        for (Weighted criterion : usersOwn) {
            for (int index = first; index < end; index++) {
                scores[index] += criterion.weight() * criterion.rule().rate(index);
            }
        }
        for (int index = first; index < end; index++) {
            scores[index] /= totalWeight;
        }
        for (int run = first; run < end; run += Ranking.RUN) {
            bestOfRuns[run / Ranking.RUN] = Ranking.bestOfRun(scores, run);
        }
    }

    /** Returns the candidates, to be taken from the best down. */
    public Ranking ranking() {
        return new Ranking(scores, bestOfRuns);
    }

    public int[] best(int limit, double spacing) {
        return lastBest.get(() -> ranking().best(grid, limit, spacing), limit, spacing);
    }

    /** Returns a candidate's place among all candidates, from 1, with no regard to spacing. */
    public int placeOf(int own) {
        int slot = 1;
        for (int other = candidates.next(0); other >= 0; other = candidates.next(other + 1)) {
            slot += scores[other] > scores[own] || (scores[other] == scores[own] && other < own) ? 1 : 0;
        }
        return slot;
    }
}
