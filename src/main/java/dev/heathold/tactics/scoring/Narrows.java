package dev.heathold.tactics.scoring;

import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Flood;
import dev.heathold.grid.kernel.IntList;

/**
 * The narrowest place on one entrance's way to every cell; of equals, the last. A cell's whole <em>entry</em> is one
 * int: 16 bits for the walk in quarter cells, 10 that tell one place from another, and 6 for its width in half-lanes.
 */
public final class Narrows {
    private static final int PLACE_AND_WIDTH = 0xFFFF;
    private static final int WIDTH_BITS = 6;

    private final int[] entries;
    private final IntList unresolved = new IntList();

    Narrows(FlatGrid grid) {
        entries = new int[grid.indexCount()];
    }

    /** Notes a reached cell. Its way need not be known yet. */
    void add(int index, long length, int link, Gaps gaps) {
        int walk = walkBits(length);
        int before = Approach.stepOf(link) < 0 ? entries[index + Approach.stepOf(link)] & PLACE_AND_WIDTH : 0;
        entries[index] =
                walk | (link == 0 ? placeAt(index, Gaps.WIDE) : before == 0 ? 0 : narrower(before, index, link, gaps));
    }

    /** As {@link #add}, when the cell before it on its way is right already. */
    void renew(int index, long length, int link, Gaps gaps) {
        entries[index] = walkBits(length)
                | (link == 0
                        ? placeAt(index, Gaps.WIDE)
                        : narrower(placeOf(entries[index + Approach.stepOf(link)]), index, link, gaps));
    }

    private static int walkBits(long length) {
        return (int) Math.min(0xFFFF, length >>> (Flood.FRACTION_BITS - 2)) << 16;
    }

    /** Fills in the cells whose way comes from one that was added after them. */
    void finish(Approach approach, Gaps gaps) {
        for (int start = entries.length - 1; start >= 0; start--) {
            if ((entries[start] & PLACE_AND_WIDTH) == 0 && approach.reaches(start)) {
                int link = approach.linkAt(start);
                int before = placeOf(entries[start + Approach.stepOf(link)]);
                if (before != 0) {
                    entries[start] |= narrower(before, start, link, gaps);
                    continue;
                }
                int index = start;
                unresolved.clear();
                for (; (entries[index] & PLACE_AND_WIDTH) == 0; index += Approach.stepOf(approach.linkAt(index))) {
                    unresolved.add(index);
                }
                int narrowest = entries[index] & PLACE_AND_WIDTH;
                for (int i = unresolved.size() - 1; i >= 0; i--) {
                    index = unresolved.get(i);
                    narrowest = narrower(narrowest, index, approach.linkAt(index), gaps);
                    entries[index] |= narrowest;
                }
            }
        }
    }

    private static int narrower(int before, int index, int link, Gaps gaps) {
        int width = gaps.across(index, Approach.kindOf(link) & 7);
        // Among pillars a branch would often be guessed wrong, so this is a mask.
        int isWider = (halfLanesOf(before) - width) >> 31;
        return (before & isWider) | (placeAt(index, width) & ~isWider);
    }

    private static int placeAt(int index, int halfLanes) {
        return ((index * 0x9E3779B1) >>> 22 << WIDTH_BITS) | halfLanes;
    }

    public int entryAt(int index) {
        return entries[index];
    }

    static float walkOf(int entry) {
        return (entry >>> 16) * 0.25f;
    }

    /** Returns a number above 0 that is the same for two ways with the same narrowest place, and seldom otherwise. */
    static int placeOf(int entry) {
        return entry & PLACE_AND_WIDTH;
    }

    public static int halfLanesOf(int entry) {
        return entry & ((1 << WIDTH_BITS) - 1);
    }

    static boolean liesAt(int entry, int index) {
        return placeOf(entry) == placeAt(index, halfLanesOf(entry));
    }
}
