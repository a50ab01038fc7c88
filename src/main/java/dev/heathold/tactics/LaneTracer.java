package dev.heathold.tactics;

import dev.heathold.grid.Direction;
import dev.heathold.grid.Grid;
import dev.heathold.grid.IntList;
import dev.heathold.grid.RowSight;
import dev.heathold.grid.SightLines;
import dev.heathold.grid.TileBits;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import org.jspecify.annotations.Nullable;

/** Follows the zombies' way backward from a cell, and measures how much of it is in sight and in range. */
final class LaneTracer {

    /** A way that is hidden for longer than this seldom comes back into view, except across cover. */
    private static final int HIDDEN_STEPS = 2;

    /** Across cover, a way is followed while hidden for up to this many ranges. */
    private static final int HIDDEN_RANGES_BEHIND_COVER = 3;

    private static final int[] DX = new int[8];
    private static final int[] DY = new int[8];

    static {
        for (int move = 0; move < 8; move++) {
            DX[move] = Direction.ofMove(move).dx();
            DY[move] = Direction.ofMove(move).dy();
        }
    }

    private final Grid grid;
    private final double range;
    private final SightLines lines;
    private final TileBits tiles;
    private final RowSight sight;
    private int firstViewer;

    LaneTracer(Scenario scenario) {
        this(scenario.grid(), rangeOf(scenario), new SightLines(rangeOf(scenario)), new TileBits(scenario.grid()));
    }

    private LaneTracer(Grid grid, double range, SightLines lines, TileBits tiles) {
        this.grid = grid;
        this.range = range;
        this.lines = lines;
        this.tiles = tiles;
        sight = new RowSight(lines, tiles);
    }

    static double rangeOf(Scenario scenario) {
        return Math.min(SightLines.MAX_RANGE, scenario.get(Settings.DEFENDER_RANGE));
    }

    /** Returns a tracer for another thread. */
    LaneTracer copy() {
        return new LaneTracer(grid, range, lines, tiles);
    }

    /** Gets ready to trace from the 64 cells that run rightward from (x, y). */
    void lookFrom(int x, int y) {
        sight.lookFrom(x, y);
        firstViewer = grid.index(x, y);
    }

    /**
     * Returns the walk, in cells, that zombies make under fire on their way to a cell that they reach.
     *
     * @param seenCells if given, gets the cells of that walk, nearest first
     */
    float walkUnderFire(int viewerIndex, Approach approach, @Nullable IntList seenCells) {
        int viewer = viewerIndex - firstViewer;
        int patience = sight.seesCover(viewer) ? (int) (HIDDEN_RANGES_BEHIND_COVER * range) : HIDDEN_STEPS;
        float underFire = 0;
        int index = viewerIndex;
        int dx = 0;
        int dy = 0;
        int hidden = 0;
        for (int move = approach.moveBack(index);
                move != Approach.AT_ENTRANCE && hidden <= patience;
                move = approach.moveBack(index)) {
            int from = index + grid.step(move);
            dx += DX[move];
            dy += DY[move];
            if (sight.sees(viewer, dx, dy)) {
                underFire += approach.walkTo(index) - approach.walkTo(from);
                hidden = 0;
                if (seenCells != null) {
                    seenCells.add(from);
                }
            } else {
                hidden++;
            }
            index = from;
        }
        return underFire;
    }
}
