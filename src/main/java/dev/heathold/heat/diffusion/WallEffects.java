package dev.heathold.heat.diffusion;

import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.IntList;
import dev.heathold.grid.kernel.RowWatch;
import java.util.Arrays;

/** The cells of each row that a step which ignores walls gets wrong. It follows a grid that changes. */
final class WallEffects {
    private final FlatGrid grid;
    private final double[] ownWeightByOpenness;
    private final RowWatch watch;
    private final boolean[] isListed;
    private final IntList[] walls;
    private final IntList[] edges;

    WallEffects(FlatGrid grid, double[] ownWeightByOpenness) {
        this.grid = grid;
        this.ownWeightByOpenness = ownWeightByOpenness;
        watch = new RowWatch(grid);
        isListed = new boolean[grid.height()];
        walls = new IntList[grid.height()];
        edges = new IntList[grid.height()];
        Arrays.setAll(walls, y -> new IntList());
        Arrays.setAll(edges, y -> new IntList());
    }

    /** Takes note that the weights have changed. */
    void forget() {
        Arrays.fill(isListed, false);
    }

    /** Brings some rows up to date. Bottom is exclusive. */
    void refresh(int top, int bottom) {
        for (int y = Math.max(0, top - 1); y < Math.min(grid.height(), bottom + 1); y++) {
            if (watch.hasChanged(y)) {
                Arrays.fill(isListed, Math.max(0, y - 1), Math.min(grid.height(), y + 2), false);
            }
        }
        for (int y = top; y < bottom; y++) {
            if (!isListed[y]) {
                list(y);
            }
        }
    }

    private void list(int y) {
        isListed[y] = true;
        walls[y].clear();
        edges[y].clear();
        for (int index = grid.index(0, y); index < grid.index(grid.width(), y); index++) {
            if (!grid.isWalkableAt(index)) {
                walls[y].add(index);
            } else if (isEdge(index)) {
                edges[y].add(index);
            }
        }
    }

    private boolean isEdge(int index) {
        int moves = grid.movesAt(index);
        for (int illegal = ~moves & 0xF0; illegal != 0; illegal &= illegal - 1) {
            if (grid.isWalkableAt(index + grid.step(Integer.numberOfTrailingZeros(illegal)))) {
                return true;
            }
        }
        return ownWeightByOpenness[Integer.bitCount(moves)] != ownWeightByOpenness[8];
    }

    /** Returns a row's cells that must stay at 0. */
    IntList walls(int y) {
        return walls[y];
    }

    /** Returns a row's cells that keep more of their own heat, or have a corner between them and a warm diagonal. */
    IntList edges(int y) {
        return edges[y];
    }
}
