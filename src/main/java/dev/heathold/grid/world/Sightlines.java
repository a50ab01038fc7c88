package dev.heathold.grid.world;

import dev.heathold.grid.kernel.FlatGrid;
import java.util.Arrays;

/** What one cell sees nearby. Each line is traced once, since the same few cells are asked about tick after tick. */
public final class Sightlines {
    /** How far it remembers, each way. */
    public static final int RADIUS = 15;

    private static final int SIDE = 32;
    private static final long SEEN = 1L << SIDE;

    /** A row's low half has a bit for each cell that is known, and its high half for each that is seen. */
    private final long[] rows = new long[SIDE];

    private final FlatGrid grid;
    private int viewer = -1;
    private long revision;

    Sightlines(FlatGrid grid) {
        this.grid = grid;
    }

    /** Looks from a cell, and forgets what it saw from any other or on another map. */
    Sightlines from(int index, long sightRevision) {
        if (index != viewer || revision != sightRevision) {
            viewer = index;
            revision = sightRevision;
            Arrays.fill(rows, 0);
        }
        return this;
    }

    /** Returns whether it sees the cell at an offset, which must be on the map. */
    public boolean sees(int dx, int dy) {
        if (((dx + RADIUS) | (dy + RADIUS)) >>> 5 != 0) {
            return grid.sees(viewer, dx, dy);
        }
        long row = rows[dy + RADIUS] >>> (dx + RADIUS);
        return (row & 1) != 0 ? (row & SEEN) != 0 : trace(dx, dy);
    }

    private boolean trace(int dx, int dy) {
        boolean isSeen = grid.sees(viewer, dx, dy);
        rows[dy + RADIUS] |= (isSeen ? SEEN | 1 : 1) << (dx + RADIUS);
        return isSeen;
    }
}
