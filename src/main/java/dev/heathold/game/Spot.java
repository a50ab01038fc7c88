package dev.heathold.game;

import dev.heathold.grid.Cell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** A cell that a {@link PositionQuery} chose. Its {@link Navigator} uses it again in the next query, so keep a {@link #copy}. */
public final class Spot {
    /**
     * What one preference made of a spot.
     *
     * @param test the test's name
     * @param value what it measured
     * @param points its part of the score
     */
    public record Reason(String test, double value, double points) {}

    final List<Cell> steps = new ArrayList<>(64);
    private final List<Cell> way = Collections.unmodifiableList(steps);
    Cell cell = new Cell(0, 0);
    double walk;
    double score;
    private List<PositionQuery.Preference> preferences = List.of();
    private double[] values = {};
    private double[] points = {};

    Spot() {}

    /** Takes what each preference made of it from some place in a search's tables. */
    void rate(List<PositionQuery.Preference> rated, double[] allValues, double[] allPoints, int first) {
        preferences = rated;
        if (values.length < rated.size()) {
            values = new double[rated.size()];
            points = new double[rated.size()];
        }
        System.arraycopy(allValues, first, values, 0, rated.size());
        System.arraycopy(allPoints, first, points, 0, rated.size());
    }

    /** Returns where it is. */
    public Cell cell() {
        return cell;
    }

    /** Returns the asker's walk to it, in cells. */
    public double walk() {
        return walk;
    }

    /** Returns that walk, which leads through no threat: each cell after the asker's, as far as this one. */
    public List<Cell> way() {
        return way;
    }

    /** Returns its score, from 0 to 1. With no preference, every cell has 0. */
    public double score() {
        return score;
    }

    /** Returns a new list with a reason for each preference, in the query's order. Their points add up to the score. */
    public List<Reason> reasons() {
        return IntStream.range(0, preferences.size())
                .mapToObj(column -> new Reason(preferences.get(column).test().name(), values[column], points[column]))
                .toList();
    }

    /** Returns one that no query will change. */
    public Spot copy() {
        Spot copy = new Spot();
        copy.steps.addAll(steps);
        copy.cell = cell;
        copy.walk = walk;
        copy.score = score;
        copy.rate(preferences, values, points, 0);
        return copy;
    }

    @Override
    public String toString() {
        return cell() + " " + reasons();
    }
}
