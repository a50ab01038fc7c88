package dev.heathold.tactics;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Flood;
import dev.heathold.grid.Grid;
import dev.heathold.grid.IntList;
import dev.heathold.grid.Internal;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Scenario;
import java.util.ArrayList;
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
    /** Returns, for each of some cells on the map, its way from every entrance. */
    public static List<List<Way>> toEach(Scenario scenario, List<Cell> cells) {
        Grid grid = scenario.grid();
        Flood flood = new Flood(grid);
        Approach approach = new Approach(scenario);
        LaneTracer tracer = new LaneTracer(scenario);
        List<List<Way>> ways = new ArrayList<>();
        cells.forEach(cell -> ways.add(new ArrayList<>()));
        for (int entrance = 0; entrance < scenario.entrances().size(); entrance++) {
            Workers.stopIfCancelled();
            approach.fillFrom(
                    flood.startFrom(scenario.entrances().get(entrance).cells()).finishUnlisted());
            for (int place = 0; place < cells.size(); place++) {
                Cell cell = cells.get(place);
                int index = grid.index(cell);
                Way way = new Way(entrance, Double.NaN, 0, List.of());
                if (approach.reaches(index)) {
                    IntList seen = new IntList();
                    tracer.lookFrom(cell.x(), cell.y());
                    double underFire = tracer.walkUnderFire(index, approach, seen);
                    List<Cell> lane =
                            Arrays.stream(seen.toArray()).mapToObj(grid::cellAt).toList();
                    way = new Way(entrance, Flood.toCells(flood.lengthTo(index)), underFire, lane);
                }
                ways.get(place).add(way);
            }
        }
        return ways;
    }

    public boolean exists() {
        return !Double.isNaN(walk);
    }
}
