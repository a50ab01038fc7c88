package dev.heathold.grid.world;

import dev.heathold.grid.kernel.FlatGrid;

/** Which cells are taken, and by what sort of body. A sort is any number from 1 to 127 that the caller chooses. */
public final class Bodies {
    public static final byte NONE = 0;

    private final byte[] sorts;
    private final int stride;

    Bodies(FlatGrid grid) {
        sorts = new byte[grid.indexCount()];
        stride = grid.stride();
    }

    public void set(int index, byte sort) {
        sorts[index] = sort;
    }

    public boolean has(int index, byte sort) {
        return sorts[index] == sort;
    }

    public boolean isFree(int index) {
        return sorts[index] == NONE;
    }

    /** Returns a bit for each move from a cell that leads to a sort of body, whether or not the move is legal. */
    public int movesOnto(int index, byte sort) {
        int above = index - stride;
        int below = index + stride;
        return holds(above, sort)
                | (holds(index - 1, sort) << 1)
                | (holds(index + 1, sort) << 2)
                | (holds(below, sort) << 3)
                | (holds(above - 1, sort) << 4)
                | (holds(above + 1, sort) << 5)
                | (holds(below - 1, sort) << 6)
                | (holds(below + 1, sort) << 7);
    }

    /** Returns 1 or 0, without a branch. */
    private int holds(int index, byte sort) {
        return ((sorts[index] ^ sort) - 1) >>> 31;
    }
}
