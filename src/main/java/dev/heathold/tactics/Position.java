package dev.heathold.tactics;

import dev.heathold.grid.Cell;
import dev.heathold.scenario.Criterion;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;

/**
 * A ranked place to hold.
 *
 * @param rank its place in the list, from 1
 * @param cell where it is
 * @param score the weighted mean of its criteria, from 0 to 1
 * @param danger its heat under the scoring model
 * @param criteria each criterion's rating, from 0 to 1
 */
public record Position(int rank, Cell cell, double score, double danger, Map<Criterion, Double> criteria) {
    /** Copies the criteria, in their declared order. */
    public Position {
        Map<Criterion, Double> ordered = new EnumMap<>(Criterion.class);
        ordered.putAll(criteria);
        criteria = Collections.unmodifiableMap(ordered);
    }
}
