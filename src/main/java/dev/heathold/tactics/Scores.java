package dev.heathold.tactics;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Field;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Internal;
import dev.heathold.grid.Workers;
import dev.heathold.heat.HeatModel;
import dev.heathold.scenario.Criterion;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * How good each cell of a room is to hold, from 0 to 1: the weighted mean of the {@link Criterion criteria}.
 *
 * <p>Only <em>candidates</em> have a score: walkable cells that are no entrance, that some entrance can reach, and that
 * lie inside the scenario's {@code within} rectangles if it has any.
 */
public final class Scores {
    /** Rating one cell costs about as much as this many cells of diffusion. */
    private static final int WORK_PER_CELL = 15;

    private final Survey survey;
    private final double[] scores;

    private Scores(Survey survey, Workers workers) {
        this.survey = survey;
        Grid grid = survey.grid();
        scores = new double[grid.indexCount()];
        workers.forStrips(0, grid.height(), grid.width() * WORK_PER_CELL, (worker, top, bottom) -> {
            for (int y = top; y < bottom; y++) {
                scoreCells(grid.index(0, y), grid.index(grid.width(), y));
            }
        });
    }

    /** Scores a room on the calling thread. */
    public static Scores of(Scenario scenario) {
        return of(scenario, Workers.single());
    }

    /** Scores a room, with the danger map of its scoring model. */
    public static Scores of(Scenario scenario, Workers workers) {
        return of(scenario, HeatModel.of(scenario.get(Settings.SCORING_MODEL)).danger(scenario, workers), workers);
    }

    /** Scores a room with a danger map of it that is already at hand, or from a model of your own. */
    public static Scores of(Scenario scenario, Field danger, Workers workers) {
        if (!danger.grid().equals(scenario.grid())) {
            throw new IllegalArgumentException("The danger map is of another grid than the scenario's.");
        }
        return new Scores(Survey.of(scenario, danger, workers), workers);
    }

    private void scoreCells(int first, int end) {
        Candidates candidates = survey.candidates();
        double totalWeight = 0;
        for (Criterion criterion : Criterion.values()) {
            double weight = scenario().get(Settings.weightOf(criterion));
            Judge judge = Judge.of(criterion, survey);
            totalWeight += weight;
            for (int index = first; index < end && weight > 0; index++) {
                if (candidates.contains(index)) {
                    scores[index] += weight * judge.rate(index);
                }
            }
        }
        for (int index = first; index < end; index++) {
            scores[index] = candidates.contains(index) ? scores[index] / totalWeight : Double.NaN;
        }
    }

    /** Returns the room that was scored. */
    public Scenario scenario() {
        return survey.scenario();
    }

    /** Returns each candidate's score, and NaN elsewhere. */
    public Field field() {
        return Field.wrap(survey.grid(), scores);
    }

    /** Returns each candidate's rating by one criterion, and NaN elsewhere. */
    public Field field(Criterion criterion) {
        Judge judge = Judge.of(criterion, survey);
        return Field.derive(survey.grid(), index -> candidates().contains(index) ? judge.rate(index) : Double.NaN);
    }

    /** Returns the danger map that safety read. */
    public Field danger() {
        return survey.danger();
    }

    /** Returns up to {@code limit} positions, best first, each at least the scenario's spacing from all before it. */
    public List<Position> ranking(int limit) {
        return ranking(limit, scenario().get(Settings.SPACING));
    }

    /**
     * Returns up to {@code limit} positions, best first. Ties go by y, then x.
     *
     * @param spacing the least straight line between two of them, in cells; 0 lists every candidate
     */
    public List<Position> ranking(int limit, double spacing) {
        int[] best = Ranking.best(survey.grid(), candidates().toArray(), scores, limit, spacing);
        // A list of every cell of a large map would not fit in memory as objects.
        return new AbstractList<>() {
            @Override
            public Position get(int place) {
                return position(place + 1, survey.grid().cellAt(best[place]));
            }

            @Override
            public int size() {
                return best.length;
            }
        };
    }

    /** Describes a candidate as holding some rank. */
    @Internal
    public Position position(int rank, Cell cell) {
        int index = survey.grid().index(cell);
        Map<Criterion, Double> ratings = new EnumMap<>(Criterion.class);
        for (Criterion criterion : Criterion.values()) {
            ratings.put(criterion, Judge.of(criterion, survey).rate(index));
        }
        return new Position(rank, cell, scores[index], survey.danger().at(index), ratings);
    }

    /** Returns a candidate's place among all candidates, from 1, with no regard to spacing. */
    @Internal
    public int placeOf(Cell cell) {
        int own = survey.grid().index(cell);
        return 1
                + (int) Arrays.stream(candidates().toArray())
                        .filter(other -> scores[other] > scores[own] || (scores[other] == scores[own] && other < own))
                        .count();
    }

    /** Returns a criterion's share of all weight, which is the most that it can add to a score. */
    @Internal
    public double shareOf(Criterion criterion) {
        double allWeight = Arrays.stream(Criterion.values())
                .mapToDouble(each -> scenario().get(Settings.weightOf(each)))
                .sum();
        return scenario().get(Settings.weightOf(criterion)) / allWeight;
    }

    /** Returns the fact behind a candidate's rating, as a short phrase. */
    @Internal
    public String reason(Criterion criterion, Cell cell) {
        return Judge.of(criterion, survey).reason(survey.grid().index(cell));
    }

    @Internal
    public Candidates candidates() {
        return survey.candidates();
    }
}
