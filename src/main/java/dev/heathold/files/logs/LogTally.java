package dev.heathold.files.logs;

import dev.heathold.files.PlayLog;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.WorldUnits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/** Adds up a log's rows cell by cell, and keeps an even sample of its lives. */
final class LogTally {
    long rows;
    long inWalls;
    long offTheMap;

    private final Grid grid;
    private final WorldUnits units;
    private final Map<Cell, PlayLog.Lives> held = new HashMap<>();
    private final Map<Cell, Long> deaths = new HashMap<>();
    private final List<PlayLog.Life> sample = new ArrayList<>();
    private final Random random = new Random(1);
    private long lives;

    LogTally(Grid grid, WorldUnits units) {
        this.grid = grid;
        this.units = units;
    }

    void add(LogColumns.Entry entry) {
        rows++;
        Cell cell = units.cellAt(entry.x(), entry.y(), grid);
        if (!grid.tile(cell).isWalkable()) {
            inWalls += grid.contains(cell) ? 1 : 0;
            offTheMap += grid.contains(cell) ? 0 : 1;
            return;
        }
        if (entry.died()) {
            Cell end = units.cellAt(entry.endX(), entry.endY(), grid);
            deaths.merge(grid.tile(end).isWalkable() ? end : cell, 1L, Long::sum);
        }
        if (!Double.isNaN(entry.ticks())) {
            held.merge(
                    cell,
                    new PlayLog.Lives(1, entry.died() ? 1 : 0, entry.ticks()),
                    (old, one) ->
                            new PlayLog.Lives(old.count() + 1, old.died() + one.died(), old.ticks() + one.ticks()));
            keep(new PlayLog.Life(cell, entry.ticks(), entry.died()));
        }
    }

    /** Reservoir sampling: each life has the same chance to be kept, however many follow. */
    private void keep(PlayLog.Life life) {
        long place = (long) (random.nextDouble() * ++lives);
        if (sample.size() < PlayLog.MAX_LIVES) {
            sample.add(life);
        } else if (place < PlayLog.MAX_LIVES) {
            sample.set((int) place, life);
        }
    }

    PlayLog finish(String reading, List<String> warnings) {
        return new PlayLog(
                rows - inWalls - offTheMap,
                new TreeMap<>(held),
                new TreeMap<>(deaths),
                sample,
                units,
                reading,
                warnings);
    }
}
