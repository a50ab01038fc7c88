package dev.heathold.tactics.scoring;

import dev.heathold.grid.Direction;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Flood;
import dev.heathold.grid.kernel.IntList;
import dev.heathold.grid.kernel.RowSight;
import dev.heathold.grid.kernel.SightLines;
import dev.heathold.grid.kernel.TileBits;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Follows the zombies' way backward from a cell, and measures how much of it is in sight and in range. */
final class LaneTracer {

    /** A way that is hidden for longer than this seldom comes back into view, except across cover. */
    private static final int HIDDEN_STEPS = 2;

    /** Across cover, a way is followed while hidden for up to this many ranges. */
    private static final int HIDDEN_RANGES_BEHIND_COVER = 3;

    /** Lengths are added as whole numbers of these parts of a cell, since that is quicker. */
    private static final double UNITS_PER_CELL = 1L << 40;

    /** It has a place for any byte, so that the JIT drops the check of its bounds. */
    private static final long[] LENGTH_BY_KIND = IntStream.range(0, 256)
            .mapToLong(kind -> Math.round(Approach.lengthOf(kind) * UNITS_PER_CELL))
            .toArray();

    private final int[] placeStepByKind = new int[2 * Approach.STEP_KINDS];
    private final int patienceBehindCover;
    private final FlatGrid grid;
    private final double range;
    private final SightLines lines;
    private final TileBits tiles;
    private final RowSight sight;
    private int firstViewer;

    /** The part of the last walk under fire that was spent at barriers. */
    double breaking;

    LaneTracer(FlatGrid grid, double range, TileBits tiles) {
        this(grid, range, new SightLines(range), tiles);
    }

    private LaneTracer(FlatGrid grid, double range, SightLines lines, TileBits tiles) {
        this.grid = grid;
        this.range = range;
        this.lines = lines;
        this.tiles = tiles;
        patienceBehindCover = Math.max(HIDDEN_STEPS, (int) (HIDDEN_RANGES_BEHIND_COVER * range));
        sight = new RowSight(lines, tiles, patienceBehindCover + 1);
        for (int kind = 0; kind < placeStepByKind.length; kind++) {
            Direction way = FlatGrid.direction(kind % 8);
            placeStepByKind[kind] = sight.placeOf(way.dx(), way.dy()) - sight.placeOf(0, 0);
        }
    }

    /** Returns a tracer for another thread. */
    LaneTracer copy() {
        return new LaneTracer(grid, range, lines, tiles);
    }

    /** Returns the most rows or columns from a viewer at which anything can change its lanes. */
    int reach() {
        return (int) range + 1 + (tiles.hasCover() ? patienceBehindCover : HIDDEN_STEPS);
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
    double walkUnderFire(int viewerIndex, Approach approach, @Nullable IntList seenCells) {
        int viewer = viewerIndex - firstViewer;
        int patience = sight.seesCover(viewer) ? patienceBehindCover : HIDDEN_STEPS;
        boolean hasPenalties = grid.hasPenalties();
        long underFire = 0;
        breaking = 0;
        int index = viewerIndex;
        int slot = sight.placeOf(0, 0);
        int hidden = 0;
        for (int link = approach.linkAt(index); link != 0 && hidden <= patience; link = approach.linkAt(index)) {
            index += Approach.stepOf(link);
            slot += placeStepByKind[Approach.kindOf(link)];
            // Sight comes and goes too unpredictably for a branch, so it is a mask.
            int seen = sight.seenBit(viewer, slot);
            underFire += LENGTH_BY_KIND[Approach.kindOf(link)] & -seen;
            hidden = (hidden + 1) & (seen - 1);
            if (hasPenalties && Approach.kindOf(link) >= Approach.BREAKING && seen != 0) {
                // Zombies stand here, in sight, for as long as the barrier takes them.
                breaking += Flood.toCells(grid.penaltyAt(index - Approach.stepOf(link)));
            }
            if (seenCells != null && seen != 0) {
                seenCells.add(index);
            }
        }
        if (hasPenalties && hidden == 0 && approach.linkAt(index) == 0) {
            // Likewise at the boards of an entrance that is in sight.
            breaking += Flood.toCells(grid.penaltyAt(index));
        }
        return underFire / UNITS_PER_CELL + breaking;
    }
}
