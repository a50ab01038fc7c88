package dev.heathold.heat.diffusion;

import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.IntList;
import java.util.Arrays;

/**
 * What walls do to a step of each row, by {@link RowLayout}'s slots. A row with few corners is stepped as if it had none,
 * and those are then put right. One with many has masks. It follows a grid that changes.
 */
final class WallEffects {

    /** With more than one cell in this many to put right, masking a whole row is quicker. */
    private static final int CELLS_PER_CORNER = 10;

    private final FlatGrid grid;
    private final RowLayout layout;

    // The grid as it was listed. Comparing with these finds an edit, whoever made it.
    private final byte[] tiles;
    private final byte[] moves;

    private final double[] ownWeightByOpenness = new double[9];
    private double neighbourWeight;

    private final boolean[] isListed;
    private final IntList[] cold;
    private final IntList[] corners;

    // These have a row only where one has needed it. Blocks below row y are at y + 1.
    private final double[][] blocks;
    private final double[][] ownWeights;

    WallEffects(FlatGrid grid, RowLayout layout, Averaging averaging) {
        this.grid = grid;
        this.layout = layout;
        tiles = grid.tiles.clone();
        moves = grid.moves.clone();
        isListed = new boolean[grid.height()];
        cold = new IntList[grid.height()];
        corners = new IntList[grid.height()];
        Arrays.setAll(cold, y -> new IntList());
        Arrays.setAll(corners, y -> new IntList());
        blocks = new double[grid.height() + 1][];
        ownWeights = new double[grid.height()][];

        tune(averaging);
    }

    void tune(Averaging averaging) {
        neighbourWeight = averaging.neighbourWeight();
        Arrays.setAll(ownWeightByOpenness, averaging::ownWeight);

        Arrays.fill(isListed, false);
    }

    /** Brings some rows up to date. Bottom is exclusive. */
    void refresh(int top, int bottom) {
        for (int y = Math.max(0, top - 1); y < Math.min(grid.height(), bottom + 1); y++) {
            int start = grid.index(0, y);
            int end = start + grid.width();
            if (!Arrays.equals(tiles, start, end, grid.tiles, start, end)
                    || !Arrays.equals(moves, start, end, grid.moves, start, end)) {
                System.arraycopy(grid.tiles, start, tiles, start, grid.width());
                System.arraycopy(grid.moves, start, moves, start, grid.width());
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
        cold[y].clear();
        corners[y].clear();
        for (int slot = RowLayout.LANES; slot < layout.slots + RowLayout.LANES; slot++) {
            int x = layout.columnOf(slot);
            int index = grid.index(x, y);
            if (x >= grid.width() || !grid.isWalkableAt(index)) {
                cold[y].add(slot);
            } else if (isCorner(index)) {
                corners[y].add(slot << 8 | grid.movesAt(index));
            }
        }
        if (isMasked(y)) {
            maskBlocksBelow(y - 1);
            maskBlocksBelow(y);
        }
        if (!isEven()) {
            weigh(y);
        }
    }

    private boolean isCorner(int index) {
        int legal = grid.movesAt(index);
        for (int illegal = ~legal & 0xF0; illegal != 0; illegal &= illegal - 1) {
            if (grid.isWalkableAt(index + grid.step(Integer.numberOfTrailingZeros(illegal)))) {
                return true;
            }
        }
        return false;
    }

    private void maskBlocksBelow(int y) {
        double[] row = rowOf(blocks, y + 1);
        for (int x = 0; x < grid.width(); x++) {
            row[layout.slotOf(x)] = grid.movesAt(grid.index(x, y)) >> 7;
        }
        layout.wrap(row);
    }

    private void weigh(int y) {
        double[] row = rowOf(ownWeights, y);
        for (int x = 0; x < grid.width(); x++) {
            row[layout.slotOf(x)] = ownWeightByOpenness[Integer.bitCount(grid.movesAt(grid.index(x, y)))];
        }
    }

    private double[] rowOf(double[][] rows, int row) {
        if (rows[row] == null) {
            rows[row] = new double[layout.length()];
        }
        return rows[row];
    }

    /** Returns whether every cell has the same weight for itself, as it does unless walls insulate. */
    boolean isEven() {
        return ownWeightByOpenness[0] == evenWeight();
    }

    double evenWeight() {
        return ownWeightByOpenness[8];
    }

    double neighbourWeight() {
        return neighbourWeight;
    }

    /** Returns a row's slots that must stay at 0. */
    IntList cold(int y) {
        return cold[y];
    }

    /** Returns a row's cells that have a corner between them and a warm diagonal. */
    IntList corners(int y) {
        return corners[y];
    }

    static int slotOf(int corner) {
        return corner >> 8;
    }

    static int movesOf(int corner) {
        return corner & 0xFF;
    }

    boolean isMasked(int y) {
        return corners[y].size() * CELLS_PER_CORNER > grid.width();
    }

    /** Returns 1 for each cell whose 2 × 2 block to the south-east is open. Exactly then, the diagonals in it are legal. */
    double[] blocksBelow(int y) {
        return blocks[y + 1];
    }

    /** Returns each cell's weight for itself, where those aren't even. */
    double[] ownWeights(int y) {
        return ownWeights[y];
    }
}
