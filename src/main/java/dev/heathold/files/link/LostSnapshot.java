package dev.heathold.files.link;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Tile;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Regions;
import dev.heathold.scenario.Scenario;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Works out what a level was like when it was last taken, for a link that has its digest but no snapshot. */
final class LostSnapshot {
    /** Each doubles the sets to try. */
    private static final int MAX_PATCHES = 16;

    private LostSnapshot() {}

    /**
     * Each patch in which the room and the level differ was painted in the room or changed in the level. The digest
     * tells which: it is a CRC, so what putting back a set of patches does to it is the XOR of what each does alone.
     */
    static Optional<LevelCells> recovered(Scenario room, Scenario level) {
        String digest = room.link().orElseThrow().digest();
        if (digest.equals(level.link().orElseThrow().digest())) {
            return Optional.of(LevelCells.of(level));
        } else if (!room.source().equals(level.source())
                || !room.grid().bounds().equals(level.grid().bounds())
                || !digest.matches("\\p{XDigit}{8}")) {
            return Optional.empty();
        }
        List<List<Cell>> patches = patchesBetween(room.grid(), level.grid());
        if (patches.size() > MAX_PATCHES) {
            return Optional.empty();
        }
        int now = Links.checksum(level.grid(), level);
        int[] effects = patches.stream()
                .mapToInt(patch -> {
                    Grid.Builder undone = level.grid().toBuilder();
                    patch.forEach(
                            cell -> undone.set(cell.x(), cell.y(), room.grid().tile(cell)));
                    return now ^ Links.checksum(undone.build(), level);
                })
                .toArray();
        int wanted = now ^ HexFormat.fromHexDigits(digest);
        return IntStream.range(0, 1 << effects.length)
                .filter(set ->
                        membersOf(set).map(patch -> effects[patch]).reduce(0, (one, other) -> one ^ other) == wanted)
                .mapToObj(set -> {
                    LevelCells before = LevelCells.of(level);
                    membersOf(set)
                            .forEach(patch -> patches.get(patch)
                                    .forEach(cell -> before.set(
                                            cell, room.grid().tile(cell).symbol())));
                    return before;
                })
                .findFirst();
    }

    private static IntStream membersOf(int set) {
        return IntStream.range(0, MAX_PATCHES).filter(patch -> (set >> patch & 1) != 0);
    }

    /** Returns the unbroken patches that have one tile in the first map and one other tile in the second. */
    private static List<List<Cell>> patchesBetween(Grid room, Grid level) {
        FlatGrid grid = FlatGrid.of(room);
        Map<String, BitSet> byTiles = new TreeMap<>();
        for (int y = 0; y < room.height(); y++) {
            for (int x = 0; x < room.width(); x++) {
                if (room.tile(x, y) != level.tile(x, y)) {
                    byTiles.computeIfAbsent(room.tile(x, y) + " " + level.tile(x, y), tiles -> new BitSet())
                            .set(grid.index(x, y));
                }
            }
        }
        return byTiles.values().stream()
                .flatMap(cells -> {
                    Regions patches = new Regions(grid, cells);
                    return cells.stream()
                            .mapToObj(grid::cellAt)
                            .collect(Collectors.groupingBy(patches::at, TreeMap::new, Collectors.toList()))
                            .values()
                            .stream();
                })
                .toList();
    }

    /** With nothing to go by, cover and rough ground on the level's floor are taken for the user's, and all else for the level's. */
    static LevelCells guessed(Scenario room, Scenario level) {
        LevelCells before = LevelCells.of(room);
        LevelCells now = LevelCells.of(level);
        for (int y = 0; y < before.height(); y++) {
            for (int x = 0; x < before.width(); x++) {
                Cell cell = new Cell(x, y);
                if ("o~".indexOf(before.at(cell)) >= 0
                        && LevelCells.tileOf(now.at(cell, before.source)) == Tile.FLOOR) {
                    before.set(cell, Tile.FLOOR.symbol());
                }
            }
        }
        return before;
    }
}
