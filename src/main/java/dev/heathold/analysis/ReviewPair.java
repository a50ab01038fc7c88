package dev.heathold.analysis;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.InvalidScenarioException;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Batch;
import dev.heathold.sim.Estimate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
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
                withTeamOf(before.manned(), after.manned()).map(room -> {
                    Batch batch =
                            Batch.play(room, after.reviewer.analysis.bot, sampling.seed(), sampling.runs(), workers);
                    return Estimate.of(IntStream.range(0, sampling.runs())
                            .mapToDouble(run -> batch.wavesOf(run)
                                    - before.maps().traces.get(run).played().waves())
                            .toArray());
                }),
                placedAgain);
    }

    /** A change of weapons is part of the change, so a team of the same size keeps its new ones. */
    private static Optional<Scenario> withTeamOf(Scenario before, Scenario after) {
        List<Defender> old = before.defenders();
        try {
            return Optional.of(after.withDefenders(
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
        Grid first = before.room().grid();
        Grid second = after.room().grid();
        Set<Cell> changed = new TreeSet<>();
        for (int y = 0; y < Math.max(first.height(), second.height()); y++) {
            for (int x = 0; x < Math.max(first.width(), second.width()); x++) {
                if (first.tile(x, y) != second.tile(x, y)) {
                    changed.add(new Cell(x, y));
                }
            }
        }
        addDifferences(changed, Scenario::entranceCells);
        addDifferences(
                changed,
                room -> room.barriers().stream()
                        .flatMap(barrier -> barrier.cells().stream())
                        .toList());
        return List.copyOf(changed);
    }

    private void addDifferences(Set<Cell> changed, Function<Scenario, List<Cell>> cellsOf) {
        Set<Cell> old = new TreeSet<>(cellsOf.apply(before.room()));
        new TreeSet<>(cellsOf.apply(after.room()))
                .stream().filter(cell -> !old.remove(cell)).forEach(changed::add);
        changed.addAll(old);
    }
}
