package dev.heathold.tactics;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Field;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Scenario;

/** A criterion of your own, which counts in the score beside the built-in ones. */
public interface Rater {
    /** Returns its name in tables and layers: one word, which no other criterion has. */
    String key();

    /** Returns what it asks of a cell, in a sentence. */
    String question();

    /** Returns its weight, from 0 up. The built-in criteria's add up to 10 by default. */
    default double weight() {
        return 1;
    }

    /** Rates each cell that could be held from 0 to 1, where higher is better. {@link Field#of} makes such a field. */
    Field rate(Scenario scenario, Workers workers);

    /** Returns the fact behind a cell's rating, as a short phrase. */
    default String reason(Cell cell, double rating) {
        return question();
    }
}
