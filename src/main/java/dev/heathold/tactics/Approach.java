package dev.heathold.tactics;

import dev.heathold.grid.Flood;
import dev.heathold.grid.Grid;

/** The way that one entrance's zombies take to every cell. The same instance can be refilled for another entrance. */
final class Approach {
    static final int AT_ENTRANCE = 8;
    private static final int OUT_OF_REACH = 9;

    private final Grid grid;
    private final byte[] movesBack;
    private final float[] walks;

    Approach(Grid grid) {
        this.grid = grid;
        movesBack = new byte[grid.indexCount()];
        walks = new float[grid.indexCount()];
    }

    static long bytesFor(Grid grid) {
        return 5L * grid.indexCount();
    }

    /** Reads the ways off a finished flood from the entrance. */
    void fillFrom(Flood flood) {
        for (int index = 0; index < movesBack.length; index++) {
            long length = flood.lengthTo(index);
            movesBack[index] = (byte) (length == Flood.UNREACHED ? OUT_OF_REACH : findMoveBack(flood, index, length));
            walks[index] = (float) Flood.toCells(length);
        }
    }

    /** Zombies take the moves that win ties first, so the last move of their way is the one that loses them. */
    private int findMoveBack(Flood flood, int index, long length) {
        int moves = grid.movesAt(index);
        for (int arriving = 7; arriving >= 0; arriving--) {
            int back = arriving ^ 3;
            if (((moves >> back) & 1) != 0
                    && flood.lengthTo(index + grid.step(back)) + Flood.moveLength(grid, index, back) == length) {
                return back;
            }
        }
        return AT_ENTRANCE;
    }

    boolean reaches(int index) {
        return movesBack[index] != OUT_OF_REACH;
    }

    /** Returns the move from a reached cell toward the entrance, or {@link #AT_ENTRANCE}. */
    int moveBack(int index) {
        return movesBack[index];
    }

    /** Returns the walk from the entrance to a reached cell, in cells. */
    float walkTo(int index) {
        return walks[index];
    }
}
