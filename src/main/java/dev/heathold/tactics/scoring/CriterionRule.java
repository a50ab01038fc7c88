package dev.heathold.tactics.scoring;

/** Rates candidates by one criterion. */
public interface CriterionRule {

    /** Returns 0 to 1, on a scale that is the same on every map. */
    double rate(int index);

    /** Returns the fact behind the rating, as a short phrase. */
    String reason(int index);
}
