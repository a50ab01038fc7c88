package dev.heathold.tactics.scoring;

import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.work.Crew;
import dev.heathold.grid.work.LastAnswer;
import dev.heathold.scenario.Criterion;
import java.util.Arrays;
import java.util.List;

/** Each candidate's score, and the last ranking that was drawn from them. */
public final class WeightedSum {
    /** Rating one cell costs about as much as this many cells of diffusion. */
    private static final int WORK_PER_CELL = 15;

    public final double[] scores;
    public final Criteria builtIn;

    private final FlatGrid grid;
    private final Candidates candidates;
    private final double[] weights;
    private final List<Weighted> usersOwn;
    private final double totalWeight;
    private final LastAnswer<int[]> ranking = new LastAnswer<>();

    /** Takes all the criteria, with the built-in ones first. */
    WeightedSum(Facts facts, Criteria builtIn, List<Weighted> criteria, Crew crew) {
        this.builtIn = builtIn;
        grid = facts.grid();
        candidates = facts.candidates();
        weights = criteria.stream().mapToDouble(Weighted::weight).toArray();
        usersOwn = List.copyOf(criteria.subList(Criterion.values().length, criteria.size()));
        totalWeight = Arrays.stream(weights).reduce(0, Double::sum);
        scores = new double[grid.indexCount()];
        crew.count(Crew.Work.SUM);
        crew.forStrips(-1, grid.height() + 1, grid.width() * WORK_PER_CELL, (worker, top, bottom) -> {
            for (int y = top; y < bottom; y++) {
                add(grid.index(-1, y), grid.index(-1, y + 1));
            }
        });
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
    }

    public int[] best(int limit, double spacing) {
        return ranking.get(() -> Ranking.best(grid, scores, limit, spacing), limit, spacing);
    }

    /** Returns a candidate's place among all candidates, from 1, with no regard to spacing. */
    public int placeOf(int own) {
        int place = 1;
        for (int other = candidates.next(0); other >= 0; other = candidates.next(other + 1)) {
            place += scores[other] > scores[own] || (scores[other] == scores[own] && other < own) ? 1 : 0;
        }
        return place;
    }
}
