package dev.heathold.tactics.scoring;

import dev.heathold.grid.Direction;
import dev.heathold.grid.kernel.FlatGrid;
import java.util.BitSet;
import java.util.stream.IntStream;

/** How wide the gap is that each move passes through, in half-lanes. A floor cell is a lane, and passes one zombie at a time. */
public final class Gaps {
    /** A gap this wide holds nobody up. */
    public static final int WIDE = 32;

    /** For each cell, the gap of a move south from it, and then of a move east. */
    private final byte[] halfLanes;

    private final FlatGrid grid;
    private final int[] firstCrossing = new int[8];
    private final int[] secondCrossing = new int[8];

    public Gaps(FlatGrid grid) {
        this(grid, new byte[2 * grid.indexCount()]);
        IntStream.range(0, grid.height()).forEach(this::measureRow);
        IntStream.range(0, grid.width()).forEach(this::measureColumn);
    }

    private Gaps(FlatGrid grid, byte[] halfLanes) {
        this.grid = grid;
        this.halfLanes = halfLanes;
        for (int move = 0; move < 8; move++) {
            Direction way = FlatGrid.direction(move);
            int upOrDown = way.dy() < 0 ? -2 * grid.stride() : 0;
            int sideways = way.dx() < 0 ? -1 : 1;
            firstCrossing[move] = way.dy() != 0 ? upOrDown : sideways;
            secondCrossing[move] = way.dx() != 0 ? sideways : upOrDown;
        }
    }

    /** Returns another map's gaps, measuring only the rows and columns beside what differs. */
    Gaps then(FlatGrid edited) {
        if (!edited.hasSizeOf(grid)) {
            return new Gaps(edited);
        }
        BitSet different = edited.differencesFrom(grid);
        Gaps next = new Gaps(edited, different.isEmpty() ? halfLanes : halfLanes.clone());
        linesBeside(different.stream().map(grid::rowOf)).forEach(next::measureRow);
        linesBeside(different.stream().map(grid::columnOf)).forEach(next::measureColumn);
        return next;
    }

    private static IntStream linesBeside(IntStream lines) {
        BitSet beside = new BitSet();
        lines.forEach(line -> beside.set(Math.max(0, line - 1), line + 1));
        return beside.stream();
    }

    /** Returns the cells whose gap to the south or east is not the same on another map of this size. */
    BitSet differencesFrom(Gaps other) {
        BitSet different = new BitSet();
        FlatGrid.forEachMismatch(halfLanes, other.halfLanes, place -> different.set(place / 2));
        return different;
    }

    private void measureRow(int y) {
        measure(0, grid.index(0, y), grid.index(grid.width(), y), grid.stride(), 1);
    }

    private void measureColumn(int x) {
        measure(1, grid.index(x, 0), grid.index(x, grid.height()), 1, grid.stride());
    }

    /** Adds up each unbroken run of moves that lie side by side, and then gives each of them the total. */
    private void measure(int axis, int first, int border, int ahead, int aside) {
        int run = first;
        int total = 0;
        for (int index = first; index <= border; index += aside) {
            if (grid.isWalkableAt(index) && grid.isWalkableAt(index + ahead)) {
                boolean isSlow = grid.costAt(index) + grid.costAt(index + ahead) > 2
                        || grid.isBarredAt(index)
                        || grid.isBarredAt(index + ahead);
                total += isSlow ? 1 : 2;
            } else {
                for (; run < index; run += aside) {
                    halfLanes[2 * run + axis] = (byte) Math.min(WIDE, total);
                }
                halfLanes[2 * index + axis] = 0;
                run = index + aside;
                total = 0;
            }
        }
    }

    /** Returns the gap of a legal move, from 1 to {@link #WIDE}. A diagonal one passes two, and has the narrower. */
    int across(int index, int move) {
        return Math.min(halfLanes[2 * index + firstCrossing[move]], halfLanes[2 * index + secondCrossing[move]]);
    }
}
