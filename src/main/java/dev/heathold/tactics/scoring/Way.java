package dev.heathold.tactics.scoring;

import dev.heathold.grid.Cell;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * How one entrance's zombies come to one cell. For a wide entrance, each figure is the mean along it.
 *
 * @param entrance its index in the scenario's list
 * @param walk the whole way, in cells; NaN if there is none
 * @param underFire how much of it is in sight and in range, in cells
 * @param penalty the walk that a zombie could make in the time that it spends on barriers and boards
 * @param penaltyUnderFire how much of that is in sight and in range
 * @param lane the cells that are under fire, nearest first
 */
public record Way(
        int entrance, double walk, double underFire, double penalty, double penaltyUnderFire, List<Cell> lane) {
    /** Returns a cell's way from each entrance. One that isn't active has none. */
    public static List<Way> allTo(Cell cell, Survey survey, Scheduler scheduler) {
        Way[] streams = new Way[survey.inflows.size()];
        WayFinder.forEachInflow(
                survey, survey.fight.range(), scheduler, (inflow, finder) -> streams[inflow] = finder.wayTo(cell));
        return IntStream.range(0, survey.scenario().entrances().size())
                .mapToObj(entrance -> joined(entrance, List.of(streams), survey.inflows))
                .toList();
    }

    private static Way joined(int entrance, List<Way> streams, List<Inflow> inflows) {
        ToDoubleFunction<ToDoubleFunction<Way>> mean = figure -> Inflow.meanOf(
                entrance,
                inflows,
                inflow -> streams.get(inflow).exists() ? figure.applyAsDouble(streams.get(inflow)) : Double.NaN);
        return Double.isNaN(mean.applyAsDouble(Way::walk))
                ? none(entrance)
                : new Way(
                        entrance,
                        mean.applyAsDouble(Way::walk),
                        mean.applyAsDouble(Way::underFire),
                        mean.applyAsDouble(Way::penalty),
                        mean.applyAsDouble(Way::penaltyUnderFire),
                        streams.stream()
                                .filter(way -> way.entrance == entrance)
                                .flatMap(way -> way.lane.stream())
                                .distinct()
                                .toList());
    }

    static Way none(int entrance) {
        return new Way(entrance, Double.NaN, 0, 0, 0, List.of());
    }

    public boolean exists() {
        return !Double.isNaN(walk);
    }

    /** Returns the ticks that a zombie of no kind spends on its barriers and boards. */
    public double ticksAtBarriers(Scenario room) {
        return penalty == 0 ? 0 : penalty / room.get(Settings.ZOMBIE_SPEED);
    }
}
