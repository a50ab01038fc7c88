package dev.heathold.files.logs;

import dev.heathold.grid.Grid;
import dev.heathold.grid.WorldUnits;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Source;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the units under which most of a log's positions lie on a room's floor, among those that games use. */
record UnitSearch(Scenario room, List<LogColumns.Entry> sample) {
    private static final double[] USUAL_SIZES = {
        1, 0.5, 2, 3, 4, 5, 8, 10, 12, 16, 20, 24, 30, 32, 40, 48, 50, 60, 64, 80, 96, 100, 128, 200, 256
    };

    /** Large cells put any log on the floor by crowding it together, so missing it all costs as much as cells e^6 times the size. */
    private static final double FOR_MISSING = 12;

    /** Of units that fit alike, the plainest wins. */
    private static final double PER_ODDITY = 0.03;

    /** Returns the share of the positions that are in walls or off the map. */
    double missing(WorldUnits units) {
        Grid grid = room.grid();
        return (double) sample.stream()
                        .filter(entry -> !grid.tile(units.cellAt(entry.x(), entry.y(), grid))
                                .isWalkable())
                        .count()
                / Math.max(1, sample.size());
    }

    WorldUnits best() {
        List<WorldUnits> bases = Stream.concat(
                        room.source().map(Source::units).stream(),
                        DoubleStream.concat(
                                        DoubleStream.of(room.get(Settings.METRES_PER_CELL)),
                                        DoubleStream.of(USUAL_SIZES))
                                .filter(size -> size > 0)
                                .mapToObj(size -> new WorldUnits(0, 0, size, size, false, false)))
                .toList();
        return bases.stream()
                .flatMap(this::variants)
                .map(units -> Map.entry(units, cost(units)))
                .min(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
    }

    private double cost(WorldUnits units) {
        return FOR_MISSING * missing(units)
                + StrictMath.log(units.cellWidth() * units.cellHeight())
                + PER_ODDITY * (UnitFlags.of(units, room).split(" --", -1).length + (units.flipsX() ? 1 : 0));
    }

    /** A log may count from 0 or from 1, from a cell's middle or the map's, or downward in negative numbers. */
    private Stream<WorldUnits> variants(WorldUnits base) {
        double width = room.grid().width();
        double height = room.grid().height();
        return Stream.of(
                        new double[] {0, 0},
                        new double[] {1, 1},
                        new double[] {-0.5, -0.5},
                        new double[] {-width / 2, -height / 2},
                        new double[] {0, -height},
                        new double[] {0, 1 - height})
                .flatMap(cells -> IntStream.range(0, 4)
                        .mapToObj(flips -> new WorldUnits(
                                base.originX() + cells[0] * base.cellWidth(),
                                base.originY() + cells[1] * base.cellHeight(),
                                base.cellWidth(),
                                base.cellHeight(),
                                flips >= 2,
                                flips % 2 == 1)));
    }
}
