package dev.heathold.grid.kernel;

import java.util.Arrays;

/** Notices which rows of a grid have changed, whoever changed them, by comparing them with a copy. */
public final class RowWatch {
    private final FlatGrid grid;
    private final byte[] tiles;
    private final byte[] moves;

    public RowWatch(FlatGrid grid) {
        this.grid = grid;
        tiles = grid.tiles.clone();
        moves = grid.moves.clone();
    }

    /** Returns whether a row's tiles or moves differ from when this was last asked. */
    public boolean hasChanged(int y) {
        int start = grid.index(0, y);
        int end = start + grid.width();
        if (Arrays.equals(tiles, start, end, grid.tiles, start, end)
                && Arrays.equals(moves, start, end, grid.moves, start, end)) {
            return false;
        }
        System.arraycopy(grid.tiles, start, tiles, start, grid.width());
        System.arraycopy(grid.moves, start, moves, start, grid.width());
        return true;
    }
}
