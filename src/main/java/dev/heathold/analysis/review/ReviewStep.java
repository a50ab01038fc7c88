package dev.heathold.analysis.review;

import dev.heathold.analysis.Review;
import dev.heathold.analysis.search.Finals;
import dev.heathold.analysis.search.Search;
import dev.heathold.grid.Cell;
import dev.heathold.scenario.Scenario;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The steps of a review, in their order. Those that a designer most wants come first, and the longest last. */
public enum ReviewStep {
    CAMPS,
    SIEGES,
    DOORS,
    SIZES,
    LOOPS,
    STAGES;

    /** About what one search for a place spends before its finals, and what running the loops takes, in zombie-ticks. */
    private static final double SEARCH = 110e6;

    private static final double RUNNING = 60e6;

    /** Hears of each step but the last as it ends. Only what that step and the earlier ones found may be asked of the review. */
    public interface Watcher {
        Watcher NONE = (step, soFar, shareDone) -> {};

        void finished(ReviewStep step, Review soFar, double shareDone);
    }

    public static List<ReviewStep> of(Scenario room) {
        return Stream.of(values())
                .filter(step -> step != STAGES || room.openings().hasStages())
                .toList();
    }

    /** Returns about what share of a review's work is done after this step. It is good to a factor of two. */
    public double shareDone(Review soFar, Reviewer reviewer) {
        List<ReviewStep> steps = of(soFar.room());
        double[] works = steps.stream()
                .mapToDouble(step -> step.workIn(soFar, reviewer, this != CAMPS))
                .toArray();
        return Arrays.stream(works, 0, steps.indexOf(this) + 1).sum()
                / Arrays.stream(works).sum();
    }

    private double workIn(Review review, Reviewer reviewer, boolean isTeamMeasured) {
        int runs = review.sampling().runs();
        double scale = Search.scaleOf(review.sampling());
        Finals<List<Cell>> finals = reviewer.bestPlace().finals();
        double search = SEARCH * scale + finals.effort();
        double siege = isTeamMeasured
                ? (double) review.runs.effort() / runs
                : finals.ranked().stream()
                        .limit(1)
                        .mapToDouble(best ->
                                (double) best.runs().effort() / best.runs().count())
                        .sum();
        Scenario room = review.room();
        return switch (this) {
            case CAMPS -> search;
            case SIEGES -> 2 * runs * siege;
            case DOORS -> DoorTrial.siegesFor(room, runs) * siege;
            case SIZES -> (review.size() == 4 ? 1.5 : 2) * SEARCH * scale;
            case LOOPS -> RUNNING * scale;
            case STAGES -> (Math.min(Review.MAX_STAGES, room.openings().stages().size()) - 1) * search;
        };
    }
}
