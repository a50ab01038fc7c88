package dev.heathold.editor.document;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Tile;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.SettingValue;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The edits that cover an area. Whatever can't stay on the new ground is removed. */
public final class Painting {
    /** The health of a new window's boards. */
    private static final int BOARDS = 6;

    private static final List<SettingValue<?>> WINDOW =
            List.of(Barrier.HEALTH.is(BOARDS), Barrier.SEE_THROUGH.is(true), Barrier.WINDOW.is(true));

    private Painting() {}

    public static Scenario tiles(Scenario room, CellSet area, Tile tile) {
        Scenario cleared = switch (tile) {
            case WALL, COVER -> Pieces.without(room, area::contains);
            case FLOOR -> inside(Pieces.withoutBarriers(room, area::contains), area);
            case ROUGH -> inside(room, area);
        };
        return tiled(cleared, area.cells(), tile);
    }

    /** Ground that is painted is part of the level, whatever an import took it for. */
    private static Scenario inside(Scenario room, CellSet area) {
        FlatGrid grid = FlatGrid.of(room.grid());
        BitSet outside = grid.cellsIn(room.outside());
        if (outside.isEmpty() || area.cells().map(grid::index).noneMatch(outside::get)) {
            return room;
        }
        area.cells().map(grid::index).forEach(outside::clear);
        return room.toBuilder().outside(grid.rectanglesOf(outside)).build();
    }

    /** Adds the area's free floor to the start. */
    public static Scenario start(Scenario room, CellSet area) {
        Set<Cell> taken = Pieces.barrierCells(room);
        taken.addAll(room.entranceCells());
        taken.addAll(room.start());
        return room.withStart(Pieces.joined(
                room.start(),
                area.cells()
                        .filter(cell -> room.grid().tile(cell).isWalkable() && !taken.contains(cell))
                        .limit(Scenario.MAX_START_CELLS + 1)
                        .toList()));
    }

    /**
     * Makes a boarded window. In a wall with floor on both sides, or on the floor, that is a barrier which zombies climb
     * through. In an outer wall, or on an entrance, it is an entrance with boards.
     */
    public static Scenario window(Scenario room, CellSet area) {
        if (room.entranceCells().stream().anyMatch(area::contains)) {
            return boarded(room, area);
        }
        return area.cells()
                        .anyMatch(cell ->
                                room.grid().tile(cell).isWalkable() || liesBetweenFloors(room.grid(), area, cell))
                ? barrier(room, area, WINDOW, true)
                : boarded(entrance(room, area), area);
    }

    private static boolean liesBetweenFloors(Grid grid, CellSet area, Cell cell) {
        Predicate<Direction> leadsToFloor = way -> grid.tile(Stream.iterate(cell, next -> next.step(way))
                        .dropWhile(area::contains)
                        .findFirst()
                        .orElseThrow())
                .isWalkable();
        return (leadsToFloor.test(Direction.N) && leadsToFloor.test(Direction.S))
                || (leadsToFloor.test(Direction.W) && leadsToFloor.test(Direction.E));
    }

    /** Puts boards on each entrance in the area that has none. */
    private static Scenario boarded(Scenario room, CellSet area) {
        return room.withEntrances(room.entrances().stream()
                .map(entrance -> entrance.get(Entrance.BOARDS) == 0
                                && entrance.cells().stream().anyMatch(area::contains)
                        ? entrance.with(Entrance.BOARDS.is(BOARDS))
                        : entrance)
                .toList());
    }

    /** Leaves bare floor. */
    public static Scenario erase(Scenario room, CellSet area) {
        return tiles(Pieces.without(room, area::contains), area, Tile.FLOOR);
    }

    /** Widens the entrance that the area touches, or adds one. It opens any wall in its way, and a barrier becomes its boards. */
    public static Scenario entrance(Scenario room, CellSet area) {
        Scenario painted = plainEntrance(room, area);
        return Pieces.barrierCells(room).stream().anyMatch(area::contains) ? boarded(painted, area) : painted;
    }

    private static Scenario plainEntrance(Scenario room, CellSet area) {
        Set<Cell> taken = new HashSet<>(room.entranceCells());
        List<Cell> added = area.cells()
                .filter(cell -> !taken.contains(cell))
                .limit(Scenario.MAX_ENTRANCE_CELLS + 1)
                .toList();
        if (added.isEmpty()) {
            return room;
        }
        Scenario opened = opened(Pieces.without(room, cell -> area.contains(cell) && !taken.contains(cell)), added);
        for (int i = 0; i < room.entrances().size(); i++) {
            List<Cell> cells = room.entrances().get(i).cells();
            if (cells.stream().anyMatch(area::touches)) {
                return Pieces.changeEntrance(opened, i, old -> old.withCells(Pieces.joined(cells, added)));
            }
        }
        return opened.withEntrances(Pieces.joined(room.entrances(), List.of(new Entrance("", added, 1))));
    }

    /**
     * Widens the barrier that the area touches, or adds one. It opens any wall in its way, and goes round entrances, defenders and the start. On an entrance alone, it is that entrance's boards.
     *
     * @param values the settings of a new one
     * @param separate whether to add one even so, in place of whatever barrier cells it covers
     */
    public static Scenario barrier(Scenario room, CellSet area, List<SettingValue<?>> values, boolean separate) {
        Scenario cleared = separate ? Pieces.withoutBarriers(room, area::contains) : room;
        Set<Cell> taken = Pieces.barrierCells(cleared);
        taken.addAll(room.entranceCells());
        taken.addAll(room.defenderCells());
        taken.addAll(room.start());
        List<Cell> added = area.cells()
                .filter(cell -> !taken.contains(cell))
                .limit(Scenario.MAX_BARRIER_CELLS + 1)
                .toList();
        if (added.isEmpty()) {
            return boarded(room, area);
        }
        Scenario opened = opened(cleared, added);
        for (int i = 0; !separate && i < room.barriers().size(); i++) {
            List<Cell> cells = room.barriers().get(i).cells();
            if (cells.stream().anyMatch(area::touches)) {
                return Pieces.changeBarrier(opened, i, old -> old.withCells(Pieces.joined(cells, added)));
            }
        }
        return opened.withBarriers(
                Pieces.joined(opened.barriers(), List.of(new Barrier("", added, values, List.of()))));
    }

    /** Moves a barrier, as {@link #moveEntrance} does an entrance. */
    public static Scenario moveBarrier(Scenario room, int barrier, int dx, int dy) {
        List<Cell> from = room.barriers().get(barrier).cells();
        List<Cell> to = from.stream().map(cell -> cell.plus(dx, dy)).toList();
        return closedBehind(room, Pieces.changeBarrier(opened(room, to), barrier, old -> old.withCells(to)), from, to);
    }

    /** Moves an entrance. Where it was a door in a wall and slides along that wall, the wall closes behind it. */
    public static Scenario moveEntrance(Scenario room, int entrance, int dx, int dy) {
        List<Cell> from = room.entrances().get(entrance).cells();
        List<Cell> to = from.stream().map(cell -> cell.plus(dx, dy)).toList();
        Scenario cleared = opened(Pieces.withoutBarriers(room, new HashSet<>(to)::contains), to);
        return closedBehind(room, Pieces.changeEntrance(cleared, entrance, old -> old.withCells(to)), from, to);
    }

    /** Removes an entrance. The others keep their letters, and if it was a door in a wall, the wall closes. */
    static Scenario removeEntrance(Scenario room, int entrance) {
        List<Cell> cells = room.entrances().get(entrance).cells();
        Scenario without = Pieces.without(room, new HashSet<>(cells)::contains);
        return isDoor(room.grid(), cells) ? tiled(without, cells.stream(), Tile.WALL) : without;
    }

    private static Scenario tiled(Scenario room, Stream<Cell> cells, Tile tile) {
        Grid.Builder grid = room.grid().toBuilder();
        cells.forEach(cell -> grid.set(cell.x(), cell.y(), tile));
        return room.withGrid(grid.build());
    }

    private static Scenario closedBehind(Scenario room, Scenario moved, List<Cell> from, List<Cell> to) {
        Set<Cell> left = new HashSet<>(from);
        to.forEach(left::remove);
        // A route may stop on a barrier's cell, or a supply lie there. It then stays floor.
        room.supplies().forEach(supply -> left.remove(supply.at()));
        room.defenders().forEach(defender -> defender.route().forEach(stop -> left.remove(stop.to())));
        if (to.stream().noneMatch(cell -> room.grid().tile(cell) == Tile.WALL) || !isDoor(room.grid(), from)) {
            return moved;
        }
        return tiled(moved, left.stream(), Tile.WALL);
    }

    private static boolean isDoor(Grid grid, List<Cell> cells) {
        Cell first = Collections.min(cells);
        Cell last = Collections.max(cells);
        int dx = first.y() == last.y() ? 1 : 0;
        int dy = first.x() == last.x() ? 1 : 0;
        return (dx == 1 && grid.tile(first.plus(-1, 0)) == Tile.WALL && grid.tile(last.plus(1, 0)) == Tile.WALL)
                || (dy == 1 && grid.tile(first.plus(0, -1)) == Tile.WALL && grid.tile(last.plus(0, 1)) == Tile.WALL);
    }

    private static Scenario opened(Scenario room, List<Cell> cells) {
        return tiled(room, cells.stream().filter(cell -> !room.grid().tile(cell).isWalkable()), Tile.FLOOR);
    }
}
