package dev.heathold.analysis;

import dev.heathold.analysis.review.ChangedCells;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.InvalidScenarioException;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Batch;
import dev.heathold.sim.Estimate;
import dev.heathold.sim.runs.Runs;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * A level before and after a change. The gains are in waves, seed by seed.
 *
 * @param before the first review
 * @param after the second
 * @param gainInPlace with the first review's team where it stood; none if it can't stand there any more
 * @param gainPlacedAgain with each room's team on its best place
 */
public record ReviewPair(Review before, Review after, Optional<Estimate> gainInPlace, Estimate gainPlacedAgain) {
    /**
     * Compares two reviews.
     *
     * @throws IllegalArgumentException if they were played on different seeds
     */
    public static ReviewPair of(Review before, Review after, Workers workers) {
        Estimate placedAgain = after.camped.wavesOver(before.camped);
        Sampling sampling = before.sampling();
        return new ReviewPair(
                before,
                after,
                withTeamOf(before.manned(), after.manned())
                        .map(room -> Batch.play(
                                room, after.reviewer.analysis.bot, sampling.seed(), sampling.runs(), workers))
                        .map(batch -> Runs.of(batch).wavesOver(before.runs)),
                placedAgain);
    }

    /** Returns the size to review a room for after a change: one with no team of its own keeps the first review's. */
    public static OptionalInt sizeAfter(Review before, Scenario changed, OptionalInt asked) {
        return changed.defenders().isEmpty() ? OptionalInt.of(before.size()) : asked;
    }

    /** A change of weapons is part of the change, so a team of the same size keeps its new ones. */
    private static Optional<Scenario> withTeamOf(Scenario before, Scenario after) {
        List<Defender> old = before.defenders();
        try {
            return Optional.of(after.withTeam(
                    old.size() != after.defenders().size()
                            ? old
                            : IntStream.range(0, old.size())
                                    .mapToObj(place -> after.defenders()
                                            .get(place)
                                            .movedTo(old.get(place).at())
                                            .withRoute(old.get(place).route()))
                                    .toList()));
        } catch (InvalidScenarioException taken) {
            return Optional.empty();
        }
    }

    /** Returns the cells whose tile, barrier or entrance differs, in reading order. Off a map counts as wall. */
    public List<Cell> changedCells() {
        return ChangedCells.between(before.room(), after.room());
    }
}
