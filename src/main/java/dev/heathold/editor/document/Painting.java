package dev.heathold.editor.document;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Tile;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Scenario;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The edits that cover an area. Whatever can't stay on the new ground is removed. */
public final class Painting {
    private Painting() {}

    public static Scenario tiles(Scenario room, CellSet area, Tile tile) {
        Grid.Builder grid = room.grid().toBuilder();
        area.cells().forEach(cell -> grid.set(cell.x(), cell.y(), tile));
        return (tile.isWalkable() ? room : Pieces.without(room, area::contains)).withGrid(grid.build());
    }

    /** Leaves bare floor. */
    public static Scenario erase(Scenario room, CellSet area) {
        return tiles(Pieces.without(room, area::contains), area, Tile.FLOOR);
    }

    /** Widens the entrance that the area touches, or adds one. It opens any wall in its way. */
    public static Scenario entrance(Scenario room, CellSet area) {
        Set<Cell> taken = new HashSet<>(room.entranceCells());
        List<Cell> added = area.cells()
                .filter(cell -> !taken.contains(cell))
                .limit(Scenario.MAX_ENTRANCE_CELLS + 1)
                .toList();
        if (added.isEmpty()) {
            return room;
        }
        Scenario opened = opened(Pieces.without(room, cell -> area.contains(cell) && !taken.contains(cell)), added);
        for (int place = 0; place < room.entrances().size(); place++) {
            List<Cell> cells = room.entrances().get(place).cells();
            if (cells.stream().anyMatch(area::touches)) {
                return Pieces.changeEntrance(opened, place, old -> old.withCells(Pieces.joined(cells, added)));
            }
        }
        return opened.withEntrances(Pieces.joined(room.entrances(), List.of(new Entrance("", added, 1))));
    }

    /** Moves an entrance. Where it was a door in a wall and slides along that wall, the wall closes behind it. */
    public static Scenario moveEntrance(Scenario room, int entrance, int dx, int dy) {
        List<Cell> from = room.entrances().get(entrance).cells();
        List<Cell> to = from.stream().map(cell -> cell.plus(dx, dy)).toList();
        Set<Cell> left = new HashSet<>(from);
        to.forEach(left::remove);
        Scenario moved = Pieces.changeEntrance(opened(room, to), entrance, old -> old.withCells(to));
        if (to.stream().noneMatch(cell -> room.grid().tile(cell) == Tile.WALL) || !isDoor(room.grid(), from)) {
            return moved;
        }
        Grid.Builder grid = moved.grid().toBuilder();
        left.forEach(cell -> grid.set(cell.x(), cell.y(), Tile.WALL));
        return moved.withGrid(grid.build());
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
        Grid.Builder grid = room.grid().toBuilder();
        cells.stream()
                .filter(cell -> !room.grid().tile(cell).isWalkable())
                .forEach(cell -> grid.set(cell.x(), cell.y(), Tile.FLOOR));
        return room.withGrid(grid.build());
    }
}
