package dev.heathold.tactics;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Crew;
import dev.heathold.grid.Internal;
import java.util.Arrays;
import java.util.List;

/**
 * How one entrance's zombies come to one cell.
 *
 * @param entrance its place in the scenario's list
 * @param walk the whole way, in cells; NaN if there is none
 * @param underFire how much of it is in sight and in range, in cells
 * @param lane the cells of that part, nearest first
 */
@Internal
public record Way(int entrance, double walk, double underFire, List<Cell> lane) {
    /** Returns a cell's way from each entrance. A shut one has none. */
    public static List<Way> allTo(Cell cell, Survey survey, Crew crew) {
        Way[] ways = new Way[survey.scenario().entrances().size()];
        Arrays.setAll(ways, Way::none);
        WayFinder.forEachInflow(survey, survey.fight.range(), crew, (inflow, finder) -> {
            Way way = finder.wayTo(cell);
            ways[way.entrance] = way;
        });
        return List.of(ways);
    }

    static Way none(int entrance) {
        return new Way(entrance, Double.NaN, 0, List.of());
    }

    public boolean exists() {
        return !Double.isNaN(walk);
    }
}
