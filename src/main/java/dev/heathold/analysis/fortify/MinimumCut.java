package dev.heathold.analysis.fortify;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.IntList;
import dev.heathold.grid.work.Scheduler;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The fewest cells that part some places from others, by augmenting paths. Each cell has an inner side and an outer one. */
public final class MinimumCut {
    private static final int NONE = -1;

    private final FlatGrid grid;
    private final IntPredicate isCuttable;
    private final BitSet outside = new BitSet();
    private final List<Integer> inside;

    /** The flow through each cell, and out of it by each straight move. */
    private final byte[] through;

    private final byte[] leaving;

    /** For each side of each cell, {@code 2 × index} and one more, the side from which the last search came to it. */
    private final int[] cameFrom;

    private final IntList front = new IntList();

    private MinimumCut(FlatGrid grid, List<Cell> inside, List<Cell> outside, IntPredicate isCuttable) {
        this.grid = grid;
        this.isCuttable = isCuttable;
        this.inside = inside.stream().map(grid::index).toList();
        outside.forEach(cell -> this.outside.set(grid.index(cell)));
        through = new byte[grid.indexCount()];
        leaving = new byte[4 * grid.indexCount()];
        cameFrom = new int[2 * grid.indexCount()];
    }

    /** Returns the smallest cut that lies nearest to the inside, or none if it takes over {@code most} cells, which is below 127. */
    public static List<Cell> between(
            Grid map, List<Cell> inside, List<Cell> outside, Predicate<Cell> isCuttable, int most) {
        FlatGrid grid = FlatGrid.of(map);
        MinimumCut cut = new MinimumCut(grid, inside, outside, index -> isCuttable.test(grid.cellAt(index)));
        for (int flow = 0; flow <= most; flow++) {
            Scheduler.stopIfCancelled();
            int end = cut.search();
            if (end == NONE) {
                return IntStream.range(0, grid.indexCount())
                        .filter(index -> cut.cameFrom[2 * index] != NONE && cut.cameFrom[2 * index + 1] == NONE)
                        .mapToObj(grid::cellAt)
                        .toList();
            }
            cut.push(end);
        }
        return List.of();
    }

    private int search() {
        Arrays.fill(cameFrom, NONE);
        front.clear();
        inside.forEach(index -> reach(2 * index + 1, 2 * index + 1));
        for (int i = 0; i < front.size(); i++) {
            int side = front.get(i);
            int index = side / 2;
            boolean isOuter = side % 2 == 1;
            if (outside.get(index)) {
                return side;
            } else if (isOuter ? through[index] > 0 : through[index] == 0 || !isCuttable.test(index)) {
                reach(side ^ 1, side);
            }
            // Straight moves are enough: a legal diagonal always has a straight way round.
            for (int move = 0; move < 4; move++) {
                int next = index + grid.step(move);
                if (isOuter ? grid.isWalkableAt(next) : leaving[edge(next, index)] > 0) {
                    reach(2 * next + (isOuter ? 0 : 1), side);
                }
            }
        }
        return NONE;
    }

    private void reach(int side, int from) {
        if (cameFrom[side] == NONE) {
            cameFrom[side] = from;
            front.add(side);
        }
    }

    private int edge(int from, int to) {
        return 4 * from + (to > from ? 2 : 0) + (Math.abs(to - from) == 1 ? 1 : 0);
    }

    private void push(int end) {
        for (int side = end; cameFrom[side] != side; side = cameFrom[side]) {
            int from = cameFrom[side];
            if (from / 2 == side / 2) {
                through[side / 2] += (byte) (side % 2 == 1 ? 1 : -1);
            } else if (from % 2 == 1) {
                leaving[edge(from / 2, side / 2)]++;
            } else {
                leaving[edge(side / 2, from / 2)]--;
            }
        }
    }
}
