package dev.heathold.analysis;

import dev.heathold.grid.Cell;
import dev.heathold.heat.HeatModel;
import dev.heathold.scenario.Criterion;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.tactics.Position;
import dev.heathold.tactics.Scores;
import dev.heathold.tactics.Way;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Why a cell scores as it does, or why it has no score. */
public sealed interface Explanation {
    Cell cell();

    record NoCandidate(Cell cell, String reason) implements Explanation {}

    /**
     * A candidate's score, taken apart.
     *
     * @param position its rank is its place among all candidates, with no regard to spacing
     */
    record Scored(Position position, int candidates, List<Term> terms, List<Threat> threats) implements Explanation {
        @Override
        public Cell cell() {
            return position.cell();
        }

        /** Returns the criterion that costs the cell most. */
        public Term weakest() {
            Term weakest = terms.get(0);
            for (Term term : terms) {
                weakest = term.possible() - term.points() > weakest.possible() - weakest.points() ? term : weakest;
            }
            return weakest;
        }
    }

    /**
     * One criterion's part in a score.
     *
     * @param possible the points that a rating of 1 would give: the criterion's share of all weight
     */
    record Term(Criterion criterion, double rating, double weight, double possible, String reason) {
        public double points() {
            return rating * possible;
        }
    }

    /**
     * What one entrance means for the cell.
     *
     * @param danger the cell's heat if this were the only entrance
     * @param share that heat over the sum of it for all entrances
     */
    record Threat(Way way, double danger, double share) {}

    static Explanation of(Analysis analysis, Cell cell) {
        Scores scores = analysis.scores();
        Optional<String> objection = scores.candidates().objectionTo(cell);
        if (objection.isPresent()) {
            return new NoCandidate(cell, objection.get());
        }
        Position position = scores.position(scores.placeOf(cell), cell);
        return new Scored(position, scores.candidates().count(), terms(scores, cell), threats(analysis, cell));
    }

    private static List<Term> terms(Scores scores, Cell cell) {
        Scenario scenario = scores.scenario();
        List<Term> terms = new ArrayList<>();
        for (Criterion criterion : Criterion.values()) {
            double weight = scenario.get(Settings.weightOf(criterion));
            double rating = scores.field(criterion).get(cell);
            terms.add(new Term(criterion, rating, weight, scores.shareOf(criterion), scores.reason(criterion, cell)));
        }
        return terms;
    }

    private static List<Threat> threats(Analysis analysis, Cell cell) {
        Scenario scenario = analysis.scenario();
        HeatModel model = HeatModel.of(scenario.get(Settings.SCORING_MODEL));
        double[] dangers = scenario.entrances().stream()
                .map(entrance -> scenario.withEntrances(List.of(entrance)))
                .mapToDouble(alone -> model.danger(alone, analysis.workers()).get(cell))
                .toArray();
        double sum = Arrays.stream(dangers).sum();
        return Way.toEach(scenario, List.of(cell)).get(0).stream()
                .map(way -> new Threat(way, dangers[way.entrance()], sum == 0 ? 0 : dangers[way.entrance()] / sum))
                .toList();
    }
}
