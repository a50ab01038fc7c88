package dev.heathold.grid.kernel;

import java.util.Arrays;

/** What 64 neighbours in a row see within a range, all at once: a bit of a {@code long} stands for each viewer. */
public final class RowSight {
    public static final int VIEWERS = 64;

    private final SightLines lines;
    private final TileBits tiles;
    private final long[] clearSpots;
    private final long[] clearNodes;
    private final long[] seen;
    private final int side;
    private final int[] endingPlaces;
    private long seeCover;

    /** Offsets may be asked about up to {@code margin} cells beyond the range. */
    public RowSight(SightLines lines, TileBits tiles, int margin) {
        side = lines.side + 2 * margin;
        this.lines = lines;
        this.tiles = tiles;
        clearSpots = new long[lines.side * lines.side];
        clearNodes = new long[lines.spots.length];
        seen = new long[side * side];
        endingPlaces = new int[lines.endings.length / 2];
        Arrays.setAll(
                endingPlaces,
                end -> placeOf(
                        lines.endings[2 * end] % lines.side - lines.radius,
                        lines.endings[2 * end] / lines.side - lines.radius));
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
        for (int end = 0; end < endingPlaces.length; end += 2) {
            seen[endingPlaces[end]] = clearNodes[lines.endings[2 * end + 1]] | clearNodes[lines.endings[2 * end + 3]];
        }
        seeCover = anyCover == 0 ? 0 : viewersOfCover(x, y);
    }

    private long viewersOfCover(int x, int y) {
        long viewers = 0;
        for (int dy = -lines.radius; dy <= lines.radius; dy++) {
            for (int dx = -lines.radius; dx <= lines.radius; dx++) {
                viewers |= seen[placeOf(dx, dy)] & tiles.coverFrom(x + dx, y + dy);
            }
        }
        return viewers;
    }

    /** Returns whether viewer 0 to 63 has the cell at an offset from it in sight and in range. */
    public boolean sees(int viewer, int dx, int dy) {
        return Math.abs(dx) <= lines.radius && Math.abs(dy) <= lines.radius && seenBit(viewer, placeOf(dx, dy)) != 0;
    }

    /** Returns an offset as one number, which changes by the same amount with each move in one direction. */
    public int placeOf(int dx, int dy) {
        return (dy + side / 2) * side + dx + side / 2;
    }

    /** Returns 1 if a viewer sees a place within the margin, and else 0. */
    public int seenBit(int viewer, int slot) {
        return (int) (seen[slot] >>> viewer) & 1;
    }

    /** Returns whether the viewer has any cover in sight and in range. */
    public boolean seesCover(int viewer) {
        return ((seeCover >>> viewer) & 1) != 0;
    }
}
