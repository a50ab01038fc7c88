package dev.heathold.analysis.explain;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.layers.ModelFigures;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Workers;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.heat.HeatModel;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.tactics.Contribution;
import dev.heathold.tactics.Position;
import dev.heathold.tactics.Scores;
import dev.heathold.tactics.scoring.Survey;
import dev.heathold.tactics.scoring.Way;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Why a cell scores as it does, or why it has no score. */
public sealed interface Explanation {
    Cell cell();

    /** Returns what each entrance means for the cell, or nothing if nobody could stand there. */
    List<Threat> threats();

    record NoCandidate(Cell cell, String reason, List<Threat> threats) implements Explanation {}

    /**
     * A candidate's score, taken apart.
     *
     * @param position its rank is its place among all candidates, with no regard to spacing
     */
    record Scored(Position position, int candidates, List<Contribution> terms, List<Threat> threats)
            implements Explanation {
        @Override
        public Cell cell() {
            return position.cell();
        }

        /** Returns the criterion that costs the cell most. */
        public Contribution weakest() {
            return Collections.max(terms, Comparator.comparingDouble(term -> term.possible() - term.points()));
        }
    }

    /**
     * What one entrance means for the cell.
     *
     * @param danger the cell's heat if this were the only entrance
     * @param share that heat over the sum of it for all entrances
     */
    record Threat(Way way, double danger, double share) {}

    static Explanation of(Analysis analysis, Cell cell, Workers workers) {
        Optional<String> objection =
                analysis.survey.candidates(Scheduler.of(workers)).objectionTo(cell, analysis.scenario());
        if (objection.isPresent()
                && (!analysis.survey.grid().isWalkable(cell)
                        || analysis.scenario().entranceCells().contains(cell))) {
            return new NoCandidate(cell, objection.get(), List.of());
        }
        List<Threat> threats = analysis.threats.get(
                () -> threats(analysis.survey, cell, workers),
                cell,
                analysis.survey.threatStages(),
                analysis.scenario().entrances().size());
        if (objection.isPresent()) {
            return new NoCandidate(cell, objection.get(), threats);
        }
        Scores scores = analysis.scores(workers);
        return new Scored(
                scores.positionOf(cell).orElseThrow(), scores.candidateCount(), scores.contributionsTo(cell), threats);
    }

    private static List<Threat> threats(Survey survey, Cell cell, Workers workers) {
        Scenario scenario = survey.scenario();
        HeatModel model = survey.own().danger().orElseGet(() -> HeatModel.of(scenario.get(Settings.SCORING_MODEL)));
        double[] dangers = IntStream.range(0, scenario.entrances().size())
                .mapToDouble(entrance -> !scenario.isActive(entrance)
                        ? 0
                        : model.danger(ModelFigures.withOnly(entrance, scenario), workers)
                                .get(cell))
                .toArray();
        double sum = Arrays.stream(dangers).sum();
        return Way.allTo(cell, survey, Scheduler.of(workers)).stream()
                .map(way -> new Threat(way, dangers[way.entrance()], sum == 0 ? 0 : dangers[way.entrance()] / sum))
                .toList();
    }
}
