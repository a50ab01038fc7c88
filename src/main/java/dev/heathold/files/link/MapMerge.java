package dev.heathold.files.link;

import dev.heathold.files.importers.ImportLog;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Rect;
import dev.heathold.grid.Tile;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Source;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A three-way merge of a linked room's map. Where the room differs from the level as it was, its user has painted, and
 * that stays. Everywhere else the level as it is now counts.
 */
final class MapMerge {
    private static final int MAX_LISTED = 8;

    final LevelCells room;
    final LevelCells before;

    /** Where the new map lies. It is the level's, grown by whatever the user has added beyond its edge. */
    final Source source;

    final Grid grid;
    final List<Rect> outside;

    private final LevelCells level;
    private final boolean isGuessed;
    private final Map<String, List<Cell>> doubts = new LinkedHashMap<>();

    MapMerge(Scenario linked, Scenario imported) {
        room = LevelCells.of(linked);
        level = LevelCells.of(imported);
        Optional<LevelCells> known = linked.link()
                .orElseThrow()
                .snapshot()
                .map(snapshot -> LevelCells.of(snapshot, room.source))
                .or(() -> LostSnapshot.recovered(linked, imported));
        isGuessed = known.isEmpty();
        before = known.orElseGet(() -> LostSnapshot.guessed(linked, imported));
        Rect area = area();
        Source own = level.source;
        source = new Source(
                own.format(),
                own.originX() + area.x() * own.cellWidth(),
                own.originY() + area.y() * own.cellHeight(),
                own.cellWidth(),
                own.cellHeight());
        Grid.Builder tiles = Grid.builder(area.width(), area.height(), Tile.WALL);
        BitSet unpainted = new BitSet();
        for (int y = 0; y < area.height(); y++) {
            for (int x = 0; x < area.width(); x++) {
                char symbol = merged(new Cell(x, y));
                tiles.set(x, y, LevelCells.tileOf(symbol));
                unpainted.set((y + 1) * (area.width() + 2) + x + 1, symbol == LevelCells.OUTSIDE);
            }
        }
        grid = tiles.build();
        outside = FlatGrid.of(grid).rectanglesOf(unpainted);
    }

    /** Returns the new map's area, in the level's cells. */
    private Rect area() {
        Cell last = new Cell(level.width() - 1, level.height() - 1);
        Cell topLeft = new Cell(0, 0);
        Cell bottomRight = new Cell(room.width() - 1, room.height() - 1);
        Cell wasFirst = Links.moved(topLeft, room.source, before.source);
        Cell wasLast = Links.moved(bottomRight, room.source, before.source);
        Cell nowFirst = Links.moved(topLeft, room.source, level.source);
        Cell nowLast = Links.moved(bottomRight, room.source, level.source);
        return Rect.spanning(
                new Cell(
                        wasFirst.x() < 0 ? Math.min(0, nowFirst.x()) : 0,
                        wasFirst.y() < 0 ? Math.min(0, nowFirst.y()) : 0),
                new Cell(
                        wasLast.x() >= before.width() ? Math.max(last.x(), nowLast.x()) : last.x(),
                        wasLast.y() >= before.height() ? Math.max(last.y(), nowLast.y()) : last.y()));
    }

    private char merged(Cell cell) {
        char own = room.at(cell, source);
        char was = before.at(cell, source);
        char now = level.at(cell, source);
        Tile painted = LevelCells.tileOf(own);
        if (own == LevelCells.OFF_THE_MAP) {
            return now;
        } else if (was == LevelCells.OFF_THE_MAP && now == LevelCells.OFF_THE_MAP) {
            return own;
        } else if (was != LevelCells.OFF_THE_MAP && painted == LevelCells.tileOf(was)) {
            if (isGuessed && painted != LevelCells.tileOf(now)) {
                doubt(
                        "took the level's tiles. This room's link is too old to tell whether you had painted any of them",
                        cell);
            }
            return was == LevelCells.OUTSIDE && now == LevelCells.OUTSIDE && own == Tile.FLOOR.symbol() ? own : now;
        } else if (!painted.isWalkable() && LevelCells.isPiece(now) && !LevelCells.isPiece(was)) {
            doubt("the level's new entrance or barrier replaced the " + painted.label() + " that you painted", cell);
            return now;
        } else if (LevelCells.tileOf(now) != LevelCells.tileOf(was) && LevelCells.tileOf(now) != painted) {
            doubt(
                    "kept the " + painted.label() + " that you painted, where the level now has "
                            + LevelCells.tileOf(now).label(),
                    cell);
        }
        return own;
    }

    private void doubt(String what, Cell cell) {
        doubts.computeIfAbsent(what, first -> new ArrayList<>()).add(cell);
    }

    /** Says which won, wherever both the room and the level have changed a cell. */
    List<String> conflicts() {
        return doubts.entrySet().stream()
                .map(doubt -> "at "
                        + ImportLog.shortList(
                                doubt.getValue().stream().map(Cell::toString).toList(), MAX_LISTED) + ", "
                        + doubt.getKey())
                .toList();
    }
}
