package dev.heathold.analysis.zones;

import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.IntList;
import java.util.Arrays;
import java.util.BitSet;

/** Pillars and tables. Zombies flow round them, so the gaps between them part no rooms. */
final class Furniture {
    private static final int LONGEST = 3;

    private Furniture() {}

    /** Returns the walkable cells, and those of each obstacle that stands free and fits in 3 × 3. */
    static BitSet floorUnder(FlatGrid grid) {
        BitSet floor = new BitSet(grid.indexCount());
        BitSet seen = new BitSet(grid.indexCount());
        IntList obstacle = new IntList();
        for (int y = 0; y < grid.height(); y++) {
            for (int index = grid.index(0, y); index < grid.index(grid.width(), y); index++) {
                if (grid.isWalkableAt(index)) {
                    floor.set(index);
                } else if (!seen.get(index) && isSmall(grid, index, seen, obstacle)) {
                    Arrays.stream(obstacle.toArray()).forEach(floor::set);
                }
            }
        }
        return floor;
    }

    /** Gathers the obstacle whose first cell this is. */
    private static boolean isSmall(FlatGrid grid, int first, BitSet seen, IntList obstacle) {
        obstacle.clear();
        obstacle.add(first);
        seen.set(first);
        int left = grid.columnOf(first);
        int right = left;
        int bottom = 0;
        boolean standsFree = true;
        for (int i = 0; i < obstacle.size(); i++) {
            int index = obstacle.get(i);
            int x = grid.columnOf(index);
            int y = grid.rowOf(index);
            left = Math.min(left, x);
            right = Math.max(right, x);
            bottom = Math.max(bottom, y);
            for (int move = 0; move < 8; move++) {
                int next = index + grid.step(move);
                if (!grid.source()
                        .contains(
                                x + FlatGrid.direction(move).dx(),
                                y + FlatGrid.direction(move).dy())) {
                    standsFree = false;
                } else if (!grid.isWalkableAt(next) && !seen.get(next)) {
                    seen.set(next);
                    obstacle.add(next);
                }
            }
        }
        return standsFree && right - left < LONGEST && bottom - grid.rowOf(first) < LONGEST;
    }
}
