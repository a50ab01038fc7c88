package dev.heathold.game;

import dev.heathold.grid.kernel.Reach;
import java.util.List;
import java.util.stream.Stream;

/**
 * What makes a good cell to go to: how far to look, which cells to rule out, and how to score the rest. It is
 * immutable, so make it once and give it to {@link Navigator#findSpots} in any frame.
 *
 * <p>Each preference rates the cells that are left from 0 for the worst to 1 for the best, or all 1 if they are equal.
 * A cell's score is the weighted mean of its ratings.
 */
public final class PositionQuery {
    /** How far the built-in tests notice threats and friends, in cells, unless {@link #noticing} says otherwise. */
    public static final double DEFAULT_RANGE = 12;

    private static final double DEFAULT_MARGIN = 0.25;

    record Filter(PositionTest test, double least, double most) {}

    record Preference(PositionTest test, double weight, boolean high) {}

    final double walk;
    final double range;
    final double spacing;
    final double margin;
    final List<Filter> filters;
    final List<Preference> preferences;

    private PositionQuery(
            double walk,
            double range,
            double spacing,
            double margin,
            List<Filter> filters,
            List<Preference> preferences) {
        this.walk = walk;
        this.range = range;
        this.spacing = spacing;
        this.margin = margin;
        this.filters = filters;
        this.preferences = preferences;
    }

    /** Starts a query of the cells within a walk of so many cells. A diagonal step is √2, and rough ground doubles. */
    public static PositionQuery within(double walk) {
        return new PositionQuery(Reach.checked("walk", walk), DEFAULT_RANGE, 0, DEFAULT_MARGIN, List.of(), List.of());
    }

    /** Returns a copy whose built-in tests notice threats and friends this many cells from a candidate. */
    public PositionQuery noticing(double newRange) {
        return new PositionQuery(walk, Reach.checked("range", newRange), spacing, margin, filters, preferences);
    }

    /** Returns a copy whose spots are at least this far apart, in a straight line, and as far from others' claims. */
    public PositionQuery spacedBy(double cells) {
        return new PositionQuery(walk, range, Reach.checked("spacing", cells), margin, filters, preferences);
    }

    /** Returns a copy by which a {@link Claim} keeps its spot until another scores this much more. It is 0.25 at first. */
    public PositionQuery keepingWithin(double score) {
        return new PositionQuery(walk, range, spacing, Reach.checked("the margin", score), filters, preferences);
    }

    /** Returns a copy that rules out cells below a value. Filters run in the order given, so put cheap ones first. */
    public PositionQuery atLeast(PositionTest test, double least) {
        return filtered(new Filter(test, least, Double.POSITIVE_INFINITY));
    }

    /** Returns a copy that rules out cells above a value. */
    public PositionQuery atMost(PositionTest test, double most) {
        return filtered(new Filter(test, Double.NEGATIVE_INFINITY, most));
    }

    /** Returns a copy that favours high values, with a weight above 0. */
    public PositionQuery preferHigh(PositionTest test, double weight) {
        return preferring(new Preference(test, weight, true));
    }

    /** Returns a copy that favours low values, with a weight above 0. */
    public PositionQuery preferLow(PositionTest test, double weight) {
        return preferring(new Preference(test, weight, false));
    }

    private PositionQuery filtered(Filter filter) {
        if (Double.isNaN(filter.least) || Double.isNaN(filter.most)) {
            throw new IllegalArgumentException("The limit on " + filter.test.name() + " must be a number, not NaN.");
        }
        return new PositionQuery(walk, range, spacing, margin, plus(filters, filter), preferences);
    }

    private PositionQuery preferring(Preference preference) {
        if (!(preference.weight > 0 && Double.isFinite(preference.weight))) {
            throw new IllegalArgumentException("The weight of " + preference.test.name()
                    + " must be a finite number above 0, not " + preference.weight + ".");
        }
        return new PositionQuery(walk, range, spacing, margin, filters, plus(preferences, preference));
    }

    private static <T> List<T> plus(List<T> items, T item) {
        return Stream.concat(items.stream(), Stream.of(item)).toList();
    }
}
