package dev.heathold.tactics;

import dev.heathold.grid.Flood;
import dev.heathold.grid.Grid;

/** The way that one entrance's zombies take to every cell. The same instance can be refilled for another entrance. */
final class Approach {
    static final int AT_ENTRANCE = 8;
    private static final int OUT_OF_REACH = 9;

    /** For each set of equally short moves back, the one that undoes a zombie's last move. */
    private static final byte[] LAST_MOVE_BACK = new byte[256];

    static {
        // Zombies take the moves that win ties first, so the last move of their way is the one that loses them.
        for (int moves = 0; moves < 256; moves++) {
            LAST_MOVE_BACK[moves] = AT_ENTRANCE;
            for (int arriving = 0; arriving < 8; arriving++) {
                if (((moves >> (arriving ^ 3)) & 1) != 0) {
                    LAST_MOVE_BACK[moves] = (byte) (arriving ^ 3);
                }
            }
        }
    }

    private final byte[] movesBack;
    private final float[] walks;

    Approach(Grid grid) {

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
            movesBack[index] = length == Flood.UNREACHED ? OUT_OF_REACH : LAST_MOVE_BACK[flood.movesBack(index)];
            walks[index] = (float) Flood.toCells(length);
        }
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
