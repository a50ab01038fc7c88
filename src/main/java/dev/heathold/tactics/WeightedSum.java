package dev.heathold.tactics;

import dev.heathold.grid.Crew;
import dev.heathold.grid.FlatGrid;
import dev.heathold.grid.LastAnswer;
import java.util.List;

/** Each candidate's score, and the last ranking that was drawn from them. */
final class WeightedSum {
    /** Rating one cell costs about as much as this many cells of diffusion. */
    private static final int WORK_PER_CELL = 15;

    final double[] scores;
    private final FlatGrid grid;
    private final Candidates candidates;
    private final LastAnswer<int[]> ranking = new LastAnswer<>();

    WeightedSum(FlatGrid grid, Candidates candidates, List<Weighted> criteria, Crew crew) {
        this.grid = grid;
        this.candidates = candidates;
        scores = new double[grid.indexCount()];
        crew.count(Crew.Work.SUM);
        crew.forStrips(0, grid.height(), grid.width() * WORK_PER_CELL, (worker, top, bottom) -> {
            for (int y = top; y < bottom; y++) {
                add(criteria, grid.index(0, y), grid.index(grid.width(), y));
            }
        });
    }

    private void add(List<Weighted> criteria, int first, int end) {
        double totalWeight = 0;
        for (Weighted criterion : criteria) {
            double weight = criterion.weight();
            CriterionRule rule = criterion.rule();
            totalWeight += weight;
            for (int index = first; index < end && weight > 0; index++) {
                if (candidates.contains(index)) {
                    scores[index] += weight * rule.rate(index);
                }
            }
        }
        for (int index = first; index < end; index++) {
            scores[index] = candidates.contains(index) ? scores[index] / totalWeight : Double.NaN;
        }
    }

    int[] best(int limit, double spacing) {
        return ranking.get(() -> Ranking.best(grid, candidates.toArray(), scores, limit, spacing), limit, spacing);
    }

    /** Returns a candidate's place among all candidates, from 1, with no regard to spacing. */
    int placeOf(int own) {
        int place = 1;
        for (int other = candidates.next(0); other >= 0; other = candidates.next(other + 1)) {
            place += scores[other] > scores[own] || (scores[other] == scores[own] && other < own) ? 1 : 0;
        }
        return place;
    }
}
