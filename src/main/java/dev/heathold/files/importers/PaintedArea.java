package dev.heathold.files.importers;

import dev.heathold.grid.Grid;
import dev.heathold.grid.Rect;
import dev.heathold.grid.kernel.FlatGrid;
import java.util.Arrays;
import java.util.BitSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.IntPredicate;

/** Tells the level from the empty canvas around it, which is floor only because nothing says otherwise. */
final class PaintedArea {
    private PaintedArea() {}

    /** Returns the floor that lies outside, given the painted cells by their places in reading order. */
    static List<Rect> outside(BitSet painted, Grid grid) {
        int width = grid.width();
        int cells = width * grid.height();
        if (painted.isEmpty() || painted.nextClearBit(0) >= cells) {
            return List.of();
        }
        BitSet enclosed = between(painted, width, grid.height());
        IntPredicate isWalkable =
                place -> grid.tile(place % width, place / width).isWalkable();
        // A level that paints its floor ends where the paint does. One that paints only walls ends beyond them.
        boolean paintsFloor = 2 * painted.stream().filter(isWalkable).count()
                > enclosed.stream().filter(isWalkable).count();
        BitSet outside = new BitSet();
        if (paintsFloor) {
            outside = reachedFromTheEdge(painted, width, grid.height());
        } else if (painted.cardinality() >= span(painted, width)) {
            // Walls enough to go half way round are a building's. Fewer are pillars in a field.
            outside.set(0, cells);
            outside.andNot(enclosed);
        }
        FlatGrid flat = FlatGrid.of(grid);
        return flat.rectanglesOf(outside.stream()
                .filter(isWalkable)
                .map(place -> flat.index(place % width, place / width))
                .collect(BitSet::new, BitSet::set, BitSet::or));
    }

    /** Returns the width plus the height of the box round the paint. */
    private static int span(BitSet painted, int width) {
        IntSummaryStatistics columns =
                painted.stream().map(place -> place % width).summaryStatistics();
        return columns.getMax() - columns.getMin() + (painted.length() - 1) / width - painted.nextSetBit(0) / width + 2;
    }

    /** Returns the cells with paint on both sides, in their row or in their column. */
    static BitSet between(BitSet painted, int width, int height) {
        BitSet between = new BitSet();
        int[] first = new int[width];
        int[] last = new int[width];
        Arrays.fill(first, height);
        painted.stream().forEach(place -> {
            first[place % width] = Math.min(first[place % width], place / width);
            last[place % width] = place / width;
        });
        for (int y = 0; y < height; y++) {
            BitSet row = painted.get(y * width, (y + 1) * width);
            for (int x = 0, left = row.nextSetBit(0); x < width; x++) {
                if ((x >= left && x < row.length()) || (y >= first[x] && y <= last[x])) {
                    between.set(y * width + x);
                }
            }
        }
        return between;
    }

    /** Returns the bare cells that a straight line of bare cells joins to the map's edge. */
    private static BitSet reachedFromTheEdge(BitSet painted, int width, int height) {
        BitSet reached = new BitSet();
        for (int y = 0; y < height; y++) {
            sweep(painted, y * width, 1, width, reached);
            sweep(painted, (y + 1) * width - 1, -1, width, reached);
        }
        for (int x = 0; x < width; x++) {
            sweep(painted, x, width, height, reached);
            sweep(painted, (height - 1) * width + x, -width, height, reached);
        }
        return reached;
    }

    private static void sweep(BitSet painted, int start, int stride, int count, BitSet reached) {
        for (int step = 0; step < count && !painted.get(start + step * stride); step++) {
            reached.set(start + step * stride);
        }
    }
}
