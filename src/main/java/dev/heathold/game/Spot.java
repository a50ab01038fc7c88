package dev.heathold.game;

import dev.heathold.grid.Cell;
import java.util.List;

/** A cell that a {@link PositionQuery} chose. Its {@link Navigator} reuses it in the next query, so keep its cell, not it. */
public final class Spot {
    /**
     * What one preference made of a spot.
     *
     * @param test the test's name
     * @param value what it measured
     * @param points its part of the score
     */
    public record Reason(String test, double value, double points) {}

    private final PositionSearch search;
    int row;

    Spot(PositionSearch search) {
        this.search = search;
    }

    /** Returns where it is. */
    public Cell cell() {
        return search.cellOf(row);
    }

    /** Returns the asker's walk to it, in cells. */
    public double walk() {
        return search.walkOf(row);
    }

    /** Returns its score, from 0 to 1. With no preference, every cell has 0. */
    public double score() {
        return search.scoreOf(row);
    }

    /** Returns a new list with a reason for each preference, in the query's order. Their points add up to the score. */
    public List<Reason> reasons() {
        return search.reasonsOf(row);
    }

    @Override
    public String toString() {
        return cell() + " " + reasons();
    }
}
