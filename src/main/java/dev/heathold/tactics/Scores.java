package dev.heathold.tactics;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Field;
import dev.heathold.grid.Workers;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.scenario.Criterion;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.tactics.scoring.CriterionRule;
import dev.heathold.tactics.scoring.Facts;
import dev.heathold.tactics.scoring.Hills;
import dev.heathold.tactics.scoring.OwnScoring;
import dev.heathold.tactics.scoring.Survey;
import dev.heathold.tactics.scoring.Weighted;
import dev.heathold.tactics.scoring.WeightedSum;
import java.util.AbstractList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How good each cell of a room is to hold, from 0 to 1: the weighted mean of the {@link Criterion criteria}.
 *
 * <p>Only <em>candidates</em> have a score: cells of the players' ground that are no entrance or barrier, that some entrance can
 * reach, and that lie inside the scenario's {@code within} rectangles if it has any.
 */
public final class Scores {
    /** @hidden */
    @SuppressWarnings({"exports", "InvalidBlockTag", "MissingSummary"})
    public final Survey survey;
    /** @hidden */
    @SuppressWarnings({"exports", "InvalidBlockTag", "MissingSummary"})
    public final Facts facts;
    /** @hidden */
    @SuppressWarnings({"exports", "InvalidBlockTag", "MissingSummary"})
    public final WeightedSum sum;

    private final List<Weighted> criteria;

    /** @hidden */
    @SuppressWarnings({"exports", "InvalidBlockTag", "MissingSummary"})
    public Scores(Survey survey, Facts facts, List<Weighted> criteria, WeightedSum sum) {
        this.survey = survey;
        this.facts = facts;
        this.criteria = criteria;
        this.sum = sum;
    }

    /** Scores a room on the calling thread. */
    public static Scores of(Scenario scenario) {
        return of(scenario, Workers.single());
    }

    /** Scores a room, with the danger map of its scoring model. */
    public static Scores of(Scenario scenario, Workers workers) {
        return Survey.of(scenario).scores(Scheduler.of(workers));
    }

    /**
     * Scores a room with a danger map of it that is already at hand, or from a model of your own.
     *
     * @throws IllegalArgumentException if it is of another grid, or a candidate's danger is NaN or below 0
     */
    public static Scores of(Scenario scenario, Field danger, Workers workers) {
        return Survey.of(scenario)
                .with(OwnScoring.NONE.withDanger((room, same) -> danger))
                .scores(Scheduler.of(workers));
    }

    /** Returns the room that was scored. */
    public Scenario scenario() {
        return facts.scenario();
    }

    /** Returns each candidate's score, and NaN elsewhere. */
    public Field field() {
        return new Field(facts.grid(), sum.scores);
    }

    /** Returns each candidate's rating by one criterion, and NaN elsewhere. */
    public Field field(Criterion criterion) {
        return ratings(criterion.key());
    }

    /** Returns the keys of the criteria: the built-in ones, and then any {@link Rater}'s. */
    public List<String> criteria() {
        return criteria.stream().map(Weighted::key).toList();
    }

    /** As {@link #field(Criterion)}, for any of the {@link #criteria}. */
    public Field ratings(String criterion) {
        CriterionRule rule = find(criterion).rule();
        return new Field(facts.grid(), index -> facts.candidates().contains(index) ? rule.rate(index) : Double.NaN);
    }

    private Weighted find(String key) {
        return criteria.stream()
                .filter(criterion -> criterion.key().equals(key))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "There is no criterion \"" + key + "\". There are " + criteria() + "."));
    }

    /** Returns the danger map that safety read. */
    public Field danger() {
        return facts.danger();
    }

    /** Returns the key of the model behind {@link #danger}, or {@code own} for a field or a model with no name. */
    public String model() {
        return facts.dangerName();
    }

    /** Returns how many cells have a score. */
    public int candidateCount() {
        return facts.candidates().count();
    }

    /** Returns how many cells of the players' ground have none because no entrance reaches them. */
    public int sealedCount() {
        return facts.candidates().sealedCount();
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
        int[] best = sum.best(limit, spacing);
        // A list of every cell of a large map would not fit in memory as objects.
        return new AbstractList<>() {
            @Override
            public Position get(int slot) {
                return position(slot + 1, best[slot]);
            }

            @Override
            public int size() {
                return best.length;
            }
        };
    }

    /**
     * Returns up to {@code limit} positions that are each another place to hold, best first. Between two of them the score
     * dips, so a room may have only a few.
     */
    public List<Hilltop> distinct(int limit) {
        return new Hills(this, limit).tops();
    }

    /** Describes a cell, if it is a candidate. Its rank is its place among all of them, with no regard to spacing. */
    public Optional<Position> positionOf(Cell cell) {
        return Optional.of(cell)
                .filter(facts.candidates()::contains)
                .map(facts.grid()::index)
                .map(index -> position(sum.placeOf(index), index));
    }

    /** @hidden */
    @SuppressWarnings({"InvalidBlockTag", "MissingSummary"})
    public Position position(int rank, int index) {
        Map<Criterion, Double> ratings = new EnumMap<>(Criterion.class);
        for (Criterion criterion : Criterion.values()) {
            ratings.put(criterion, sum.builtIn.ruleOf(criterion).rate(index));
        }
        return new Position(rank, facts.grid().cellAt(index), sum.scores[index], danger().at(index), ratings);
    }

    /** Takes a cell's score apart, by criterion. A cell that is no candidate has no parts. */
    public List<Contribution> contributionsTo(Cell cell) {
        if (!facts.candidates().contains(cell)) {
            return List.of();
        }
        int index = facts.grid().index(cell);
        return criteria.stream()
                .map(each -> new Contribution(
                        each.key(),
                        each.question(),
                        each.rule().rate(index),
                        each.weight(),
                        shareOf(each.key()),
                        each.rule().reason(index)))
                .toList();
    }

    /** @hidden */
    @SuppressWarnings({"InvalidBlockTag", "MissingSummary"})
    public double shareOf(String criterion) {
        return find(criterion).weight()
                / criteria.stream().mapToDouble(Weighted::weight).sum();
    }
}
