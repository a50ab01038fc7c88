package dev.heathold.tactics.scoring;

import dev.heathold.grid.Cell;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.scenario.Settings;
import dev.heathold.tactics.Hilltop;
import dev.heathold.tactics.Scores;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;

/**
 * Splits the score into hills, from the highest. A hill has all the cells that are reached from its top without climbing
 * much, so that the next top is another place to hold, and not the same corner one step over.
 */
public final class Hills {
    /** Scores this close count as equal. */
    private static final double NEAR_EQUAL = 0.015;

    /** Cells this near a top, in a straight line, are its own even if the score rises again. */
    public static final double LEAST_RADIUS = 5;

    /** A cell, with the lowest score on the way to it from the top. */
    private record Step(int index, double floor) {}

    private final Scores scores;
    private final FlatGrid grid;
    private final double[] heights;
    private final int[] hillAt;
    private final List<Hilltop> tops = new ArrayList<>();

    public Hills(Scores scores, int limit) {
        this.scores = scores;
        grid = scores.facts.grid();
        heights = scores.sum.scores;
        hillAt = new int[grid.indexCount()];
        Ranking ranking = scores.sum.ranking();
        while (tops.size() < limit && !ranking.isEmpty()) {
            int top = ranking.takeBest();
            if (hillAt[top] == 0) {
                tops.add(new Hilltop(scores.position(tops.size() + 1, top), claimFrom(top)));
            }
        }
    }

    /** Returns how many of the hill's cells are about as good as its top. */
    private int claimFrom(int top) {
        Scheduler.stopIfCancelled();
        double radius = Math.max(LEAST_RADIUS, scores.scenario().get(Settings.SPACING));
        PriorityQueue<Step> edge = new PriorityQueue<>(
                Comparator.comparingDouble((Step step) -> -step.floor).thenComparingInt(Step::index));
        edge.add(new Step(top, heights[top]));
        hillAt[top] = tops.size() + 1;
        int nearEqual = 0;
        while (!edge.isEmpty()) {
            Step step = edge.remove();
            nearEqual += heights[step.index] >= heights[top] - NEAR_EQUAL ? 1 : 0;
            for (int moves = grid.movesAt(step.index); moves != 0; moves &= moves - 1) {
                int next = step.index + grid.step(Integer.numberOfTrailingZeros(moves));
                if (hillAt[next] == 0
                        && !Double.isNaN(heights[next])
                        && (heights[next] <= step.floor + NEAR_EQUAL
                                || grid.cellAt(next).squaredDistanceTo(grid.cellAt(top)) < radius * radius)) {
                    hillAt[next] = hillAt[top];
                    edge.add(new Step(
                            next,
                            heights[next] <= step.floor + NEAR_EQUAL
                                    ? Math.min(step.floor, heights[next])
                                    : heights[next]));
                }
            }
        }
        return nearEqual;
    }

    public List<Hilltop> tops() {
        return List.copyOf(tops);
    }

    /** Returns the top whose hill a cell is on, if that is among those found. */
    public Optional<Hilltop> topOf(Cell cell) {
        int hill = hillAt[grid.index(cell)];
        return hill == 0 ? Optional.empty() : Optional.of(tops.get(hill - 1));
    }
}
