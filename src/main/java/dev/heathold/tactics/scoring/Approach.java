package dev.heathold.tactics.scoring;

import dev.heathold.grid.kernel.BandQueue;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Flood;
import dev.heathold.grid.kernel.FloodRepair;
import dev.heathold.grid.kernel.IntList;
import java.util.BitSet;

/**
 * The way that one entrance's zombies take to every cell. The same instance can be refilled for another entrance.
 *
 * <p>Following a way is most of the work of scoring, so a cell's whole <em>link</em> is one int: 16 bits for how far the
 * cell before it lies in the array, 8 for its arrival mark on {@link Stagger}'s clock, and 8 for the kind of step.
 */
public final class Approach {
    /** A step's kind is its move, plus 8 for each of its two cells that is rough. */
    static final int STEP_KINDS = 24;

    /** Added to the kind of a step that breaks into a barrier. */
    static final int BREAKING = STEP_KINDS;

    private static final int OUT_OF_REACH = 0xFF;

    /** For each set of equally short moves back, the one that undoes a zombie's last move. */
    private static final byte[] LAST_MOVE_BACK = new byte[256];

    static {
        // Zombies take the moves that win ties first, so the last move of their way is the one that loses them.
        for (int moves = 0; moves < 256; moves++) {
            for (int arriving = 0; arriving < 8; arriving++) {
                if (((moves >> (arriving ^ 3)) & 1) != 0) {
                    LAST_MOVE_BACK[moves] = (byte) (arriving ^ 3);
                }
            }
        }
    }

    public final Narrows narrows;
    private final double marksPerCell;
    private final int[] links;

    public Approach(FlatGrid grid, double marksPerCell) {
        this.marksPerCell = marksPerCell;
        links = new int[grid.indexCount()];
        narrows = new Narrows(grid);
    }

    static long bytesFor(FlatGrid grid) {
        return 8L * grid.indexCount();
    }

    /** Reads the ways off a finished flood from the entrance. */
    public void fillFrom(Flood flood, Gaps gaps) {
        for (int index = 0; index < links.length; index++) {
            int link = linkFrom(flood, index);
            links[index] = link;
            if (link != OUT_OF_REACH) {
                narrows.add(index, flood.lengthTo(index), link, gaps);
            }
        }
        narrows.finish(this, gaps);
    }

    /** Floods only as far as some cells, and reads only the ways to them. Nothing else may be asked of it then. */
    void fillWaysTo(BitSet cells, Flood flood, Gaps gaps) {
        BitSet known = new BitSet();
        IntList way = new IntList();
        cells.stream().forEach(cell -> {
            flood.reach(cell);
            way.clear();
            for (int index = cell; !known.get(index); index += stepOf(links[index])) {
                known.set(index);
                links[index] = linkFrom(flood, index);
                way.add(index);
            }
            for (int i = way.size() - 1; i >= 0 && reaches(cell); i--) {
                narrows.renew(way.get(i), flood.lengthTo(way.get(i)), links[way.get(i)], gaps);
            }
        });
    }

    private int linkFrom(Flood flood, int index) {
        long length = flood.lengthTo(index);
        FlatGrid grid = flood.grid();
        // Only a source's length is no more than its own penalty.
        if (length == Flood.UNREACHED || length == grid.penaltyAt(index)) {
            return length == Flood.UNREACHED ? OUT_OF_REACH : 0;
        }
        int move = LAST_MOVE_BACK[flood.movesBack(index)];
        int step = grid.step(move);
        int mark = (int) (long) (Flood.toCells(length) * marksPerCell + 0.5) & 0xFF;
        int kind = move + 8 * (grid.costAt(index) + grid.costAt(index + step) - 2);
        return (step << 16) | (mark << 8) | (grid.hasPenalties() && grid.isBarredAt(index) ? kind + BREAKING : kind);
    }

    /**
     * Reads the ways to some cells again, and follows up what that changes beyond them.
     *
     * @return false if that came to too much, and it was left half done
     */
    boolean repair(Flood flood, Gaps gaps, BitSet cells, Changes changes) {
        BandQueue due = new BandQueue();
        cells.stream().forEach(index -> {
            relink(index, linkFrom(flood, index), changes);
            if (reaches(index)) {
                due.add(flood.lengthTo(index), index);
            }
        });
        FlatGrid grid = flood.grid();
        for (int budget = cells.cardinality() + FloodRepair.budgetFor(grid); budget > 0 && !due.isEmpty(); budget--) {
            int index = due.take();
            int before = narrows.entryAt(index);
            narrows.renew(index, flood.lengthTo(index), links[index], gaps);
            if (narrows.entryAt(index) != before) {
                changes.cells.set(index);
            }
            int onward = Narrows.placeOf(narrows.entryAt(index)) == Narrows.placeOf(before) ? 0 : grid.movesAt(index);
            for (; onward != 0; onward &= onward - 1) {
                int next = index + grid.step(Integer.numberOfTrailingZeros(onward));
                if (next + stepOf(links[next]) == index) {
                    due.add(flood.lengthTo(next), next);
                }
            }
        }
        return due.isEmpty();
    }

    private void relink(int index, int link, Changes changes) {
        note(index, links[index], link, changes);
        links[index] = link;
    }

    /** Notes each cell at which this differs from an older approach. */
    void noteChangesFrom(Approach older, Changes changes) {
        for (int index = 0; index < links.length; index++) {
            note(index, older.links[index], links[index], changes);
            if (narrows.entryAt(index) != older.narrows.entryAt(index) && reaches(index)) {
                changes.cells.set(index);
            }
        }
    }

    private static void note(int index, int oldLink, int link, Changes changes) {
        if (link != oldLink) {
            (kindOf(link) == kindOf(oldLink) ? changes.cells : changes.turns).set(index);
        }
    }

    public boolean reaches(int index) {
        return links[index] != OUT_OF_REACH;
    }

    /** Returns a reached cell's link, which is 0 on the entrance itself. */
    int linkAt(int index) {
        return links[index];
    }

    static int stepOf(int link) {
        return link >> 16;
    }

    static int markOf(int link) {
        return (link >> 8) & 0xFF;
    }

    static int kindOf(int link) {
        return link & 0xFF;
    }

    /** Returns the walk, in cells, of a kind of step. */
    static double lengthOf(int kind) {
        return (kind % 8 < 4 ? 1 : Math.sqrt(2)) * (1 + ((kind % STEP_KINDS) >> 3) * 0.5);
    }
}
