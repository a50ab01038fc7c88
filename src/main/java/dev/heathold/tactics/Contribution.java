package dev.heathold.tactics;

/**
 * One criterion's part in a cell's score.
 *
 * @param criterion its key
 * @param question what it asks of a cell
 * @param rating from 0 to 1
 * @param weight as the scenario or the {@link Rater} gives it
 * @param possible the points that a rating of 1 would give: the criterion's share of all weight
 * @param reason the fact behind the rating, as a short phrase
 */
public record Contribution(
        String criterion, String question, double rating, double weight, double possible, String reason) {
    /** Returns what it adds to the score. */
    public double points() {
        return rating * possible;
    }
}
