package dev.heathold.analysis.checks;

import dev.heathold.grid.Cell;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Regions;
import dev.heathold.grid.kernel.RowSight;
import dev.heathold.grid.kernel.SightLines;
import dev.heathold.grid.kernel.TileBits;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.scenario.PlayersGround;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds cells from which a defender can shoot zombies that can never reach it. That takes a line across cover. */
final class CampingSpots {
    /** A camping spot, and a cell in its sights that only another area's zombies walk. */
    record Spot(Cell cell, Cell target) {}

    private final FlatGrid grid;
    private final Regions regions;
    private final BitSet entered;
    private final RowSight sight;
    private final int radius;

    private CampingSpots(Scenario scenario, FlatGrid grid, Regions regions, BitSet entered) {
        this.grid = grid;
        this.regions = regions;
        this.entered = entered;
        double range = Math.min(SightLines.MAX_RANGE, scenario.get(Settings.DEFENDER_RANGE));
        radius = (int) range;
        sight = new RowSight(new SightLines(range), new TileBits(grid), 0);
    }

    /** Returns the first spot of each area that has one. {@code entered} marks the areas with an entrance. */
    static List<Spot> in(Scenario scenario, FlatGrid grid, Regions regions, BitSet entered) {
        return regions.count() < 2 ? List.of() : new CampingSpots(scenario, grid, regions, entered).find(scenario);
    }

    private List<Spot> find(Scenario scenario) {
        BitSet doors = new BitSet();
        scenario.entranceCells().forEach(cell -> doors.set(grid.index(cell)));
        PlayersGround ground = scenario.playersGround();
        BitSet settled = new BitSet();
        settled.set(0);
        if (entered.cardinality() == 1) {
            settled.or(entered);
        }
        List<Spot> spots = new ArrayList<>();
        for (int y = 0; y < grid.height(); y++) {
            Scheduler.stopIfCancelled();
            int lookingFrom = -RowSight.VIEWERS;
            for (int x = 0; x < grid.width(); x++) {
                if (settled.get(regions.at(x, y))
                        || doors.get(grid.index(x, y))
                        || grid.isBarredAt(grid.index(x, y))
                        || !grid.isWalkableAt(grid.index(x, y))
                        || !ground.contains(x, y)) {
                    continue;
                }
                if (x - lookingFrom >= RowSight.VIEWERS) {
                    lookingFrom = x;
                    sight.lookFrom(x, y);
                }
                Cell target = sight.seesCover(x - lookingFrom) ? targetFrom(x - lookingFrom, x, y) : null;
                if (target != null) {
                    spots.add(new Spot(new Cell(x, y), target));
                    settled.set(regions.at(x, y));
                }
            }
        }
        return spots;
    }

    private @Nullable Cell targetFrom(int viewer, int x, int y) {
        for (int dy = -radius; dy <= radius; dy++) {
            for (int dx = -radius; dx <= radius; dx++) {
                if (sight.sees(viewer, dx, dy)
                        && entered.get(regions.at(x + dx, y + dy))
                        && regions.at(x + dx, y + dy) != regions.at(x, y)) {
                    return new Cell(x + dx, y + dy);
                }
            }
        }
        return null;
    }
}
