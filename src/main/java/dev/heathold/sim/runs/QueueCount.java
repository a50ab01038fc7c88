package dev.heathold.sim.runs;

import dev.heathold.grid.kernel.IntList;
import dev.heathold.sim.field.Battlefield;
import dev.heathold.sim.field.LiveZombie;
import java.util.Arrays;

/**
 * Counts the queue before each narrow place. A zombie that is held up waits for the narrowest place that the unbroken line
 * ahead of it goes through, and of equals for the foremost.
 */
public final class QueueCount {
    /** Queues are counted this many ticks apart. One shuffles, so any zombie that was held up since is in it. */
    private static final int PERIOD = 4;

    /** A line is unbroken across so many empty cells. */
    private static final int GAP = 3;

    /**
     * The places, which are numbered from 1, and the ways through them. 0 is no place, and no cell.
     *
     * @param placeAt by a cell's index
     * @param widths by a place's number
     * @param next by a cell's index, that of the next on its way
     */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    public record Ways(int[] placeAt, int[] widths, int[] next) {}

    /** The longest so far, by a place's number. */
    final int[] longest;

    private final Ways ways;
    private final int[] waiting;

    /** By a cell's index, in the present count: 1 more than the place that a body on it waits for, or 0 if that isn't known yet. */
    private final int[] known;

    private final IntList line = new IntList();
    private final IntList noted = new IntList();

    QueueCount(Ways ways) {
        known = new int[ways.placeAt.length];
        this.ways = ways;
        longest = new int[ways.widths.length];
        waiting = new int[longest.length];
    }

    void count(Battlefield field) {
        if (field.tick % PERIOD == 0 && waiting.length > 1) {
            Arrays.fill(waiting, 0);
            for (LiveZombie zombie : field.zombies) {
                if (zombie.heldUpAt >= Math.max(0, field.tick - PERIOD)) {
                    int slot = placeAheadOf(zombie.index, field);
                    longest[slot] = Math.max(longest[slot], ++waiting[slot]);
                }
            }
            for (int i = 0; i < noted.size(); i++) {
                known[noted.get(i)] = 0;
            }
            noted.clear();
        }
    }

    /** Follows the line as far as a body whose place is known, and comes back, so that each is passed once. */
    private int placeAheadOf(int start, Battlefield field) {
        line.clear();
        int narrowest = 0;
        for (int index = start, gap = 0; index != 0 && gap <= GAP; index = ways.next[index]) {
            if (known[index] > 0) {
                narrowest = known[index] - 1;
                break;
            }
            line.add(index);
            gap = field.isFree(index) ? gap + 1 : 0;
        }
        for (int step = line.size() - 1; step >= 0; step--) {
            int index = line.get(step);
            int slot = ways.placeAt[index];
            if (slot > 0 && (narrowest == 0 || ways.widths[slot] < ways.widths[narrowest])) {
                narrowest = slot;
            }
            if (!field.isFree(index)) {
                known[index] = narrowest + 1;
                noted.add(index);
            }
        }
        return narrowest;
    }
}
