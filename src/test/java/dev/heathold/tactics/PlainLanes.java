package dev.heathold.tactics;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.grid.Distance;
import dev.heathold.grid.Field;
import dev.heathold.grid.Sight;
import dev.heathold.grid.Tile;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.tactics.scoring.Approach;
import dev.heathold.tactics.scoring.Gaps;
import dev.heathold.tactics.scoring.Narrows;
import dev.heathold.tactics.scoring.Streams;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The plain twin of {@link Approach}, {@link Narrows}, {@code LaneTracer} and {@link Streams}: a way is a list of cells. */
record PlainLanes(Scenario room, Entrance entrance, Field walk) {
    PlainLanes(Scenario room, Entrance entrance) {
        this(room, entrance, Distance.from(room.grid(), entrance.cells()));
    }

    private double stepLength(Cell from, Cell to) {
        return Math.sqrt(from.squaredDistanceTo(to)) * (costOf(from) + costOf(to)) / 2;
    }

    private double costOf(Cell cell) {
        return room.grid().tile(cell) == Tile.ROUGH ? 2 : 1;
    }

    /** A zombie takes the moves that win ties first, so its last is the one that loses them. */
    private Cell before(Cell cell) {
        Cell found = cell;
        for (Direction move : Direction.values()) {
            Cell from = cell.plus(-move.dx(), -move.dy());
            boolean isLegal = Stream.of(from, new Cell(from.x(), cell.y()), new Cell(cell.x(), from.y()))
                    .allMatch(each -> room.grid().tile(each).isWalkable());
            found = isLegal && Math.abs(walk.get(from) + stepLength(from, cell) - walk.get(cell)) < 1e-7 ? from : found;
        }
        return found;
    }

    private boolean sees(Cell viewer, Cell cell) {
        double range = room.get(Settings.DEFENDER_RANGE);
        return viewer.squaredDistanceTo(cell) <= range * range && Sight.isClear(room.grid(), viewer, cell);
    }

    double underFire(Cell viewer) {
        int width = room.grid().width();
        boolean seesCover = IntStream.range(0, width * room.grid().height())
                .mapToObj(place -> new Cell(place % width, place / width))
                .anyMatch(cell -> room.grid().tile(cell) == Tile.COVER && sees(viewer, cell));
        int patience = seesCover ? Math.max(2, (int) (3 * room.get(Settings.DEFENDER_RANGE))) : 2;
        double underFire = 0;
        int hidden = 0;
        for (Cell cell = viewer; walk.get(cell) > 0 && hidden <= patience; cell = before(cell)) {
            boolean seen = sees(viewer, before(cell));
            underFire += seen ? stepLength(before(cell), cell) : 0;
            hidden = seen ? 0 : hidden + 1;
        }
        return underFire;
    }

    /** Returns when its zombies arrive, as an angle that turns once a wave. */
    double arrival(Cell cell) {
        return 2 * Math.PI * walk.get(cell) / room.get(Settings.ZOMBIE_SPEED) / room.get(Settings.WAVE_EVERY);
    }

    /** Returns the narrowest gap on the way to a cell, in half-lanes. */
    int narrowest(Cell cell) {
        int narrowest = Gaps.WIDE;
        for (Cell here = cell; walk.get(here) > 0; here = before(here)) {
            int dx = before(here).x() - here.x();
            int dy = before(here).y() - here.y();
            narrowest = Math.min(
                    narrowest,
                    Math.min(dx == 0 ? Gaps.WIDE : gap(here, dx, 0), dy == 0 ? Gaps.WIDE : gap(here, 0, dy)));
        }
        return narrowest;
    }

    private int gap(Cell from, int dx, int dy) {
        int halfLanes = 0;
        for (int side : new int[] {1, -1}) {
            for (Cell lane = side > 0 ? from : from.plus(-dy, -dx);
                    room.grid().tile(lane).isWalkable()
                            && room.grid().tile(lane.plus(dx, dy)).isWalkable();
                    lane = lane.plus(side * dy, side * dx)) {
                halfLanes += costOf(lane) + costOf(lane.plus(dx, dy)) > 2 ? 1 : 2;
            }
        }
        return halfLanes;
    }
}
