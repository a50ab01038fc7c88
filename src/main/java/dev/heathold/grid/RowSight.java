package dev.heathold.grid;

import java.util.Arrays;

/** What 64 neighbours in a row see within a range, all at once: a bit of a {@code long} stands for each viewer. */
@Internal
public final class RowSight {
    public static final int VIEWERS = 64;

    private final SightLines lines;
    private final TileBits tiles;
    private final long[] clearSpots;
    private final long[] clearNodes;
    private final long[] seen;
    private long seeCover;

    public RowSight(SightLines lines, TileBits tiles) {
        this.lines = lines;
        this.tiles = tiles;
        clearSpots = new long[lines.side * lines.side];
        clearNodes = new long[lines.spots.length];
        seen = new long[clearSpots.length];
    }

    /** Looks from the 64 cells that run rightward from (x, y). */
    public void lookFrom(int x, int y) {
        int radius = lines.radius;
        long anyCover = 0;
        for (int dy = -radius; dy <= radius; dy++) {
            anyCover |= tiles.coverFrom(x - radius, y + dy)
                    | tiles.coverFrom(x, y + dy)
                    | tiles.coverFrom(x + radius, y + dy);
            for (int dx = -radius; dx <= radius; dx++) {
                clearSpots[lines.spot(dx, dy)] = tiles.clearFrom(x + dx, y + dy);
            }
        }
        clearNodes[0] = clearSpots[lines.spots[0]];
        for (int node = 1; node < clearNodes.length; node++) {
            clearNodes[node] = clearNodes[lines.parents[node]]
                    & clearSpots[lines.spots[node]]
                    & (clearSpots[lines.leftFlanks[node]] | clearSpots[lines.rightFlanks[node]]);
        }
        Arrays.fill(seen, 0);
        for (int end = 0; end < lines.endings.length; end += 2) {
            seen[lines.endings[end]] |= clearNodes[lines.endings[end + 1]];
        }
        seeCover = anyCover == 0 ? 0 : viewersOfCover(x, y);
    }

    private long viewersOfCover(int x, int y) {
        long viewers = 0;
        for (int dy = -lines.radius; dy <= lines.radius; dy++) {
            for (int dx = -lines.radius; dx <= lines.radius; dx++) {
                viewers |= seen[lines.spot(dx, dy)] & tiles.coverFrom(x + dx, y + dy);
            }
        }
        return viewers;
    }

    /** Returns whether viewer 0 to 63 has the cell at an offset from it in sight and in range. */
    public boolean sees(int viewer, int dx, int dy) {
        return Math.abs(dx) <= lines.radius
                && Math.abs(dy) <= lines.radius
                && ((seen[lines.spot(dx, dy)] >>> viewer) & 1) != 0;
    }

    /** Returns whether the viewer has any cover in sight and in range. */
    public boolean seesCover(int viewer) {
        return ((seeCover >>> viewer) & 1) != 0;
    }
}
