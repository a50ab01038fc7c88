package dev.heathold.grid.kernel;

import dev.heathold.grid.Cell;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * Brings a finished flood up to date after an edit, at a cost that follows how many lengths change. First each cell that
 * has lost its way is forgotten, and then lengths are offered again from the edge of what is left.
 */
public final class FloodRepair {
    /** Repairing a cell costs several times as much as flooding it, so past one cell in this many a new flood wins. */
    private static final int CELLS_PER_REPAIR = 16;

    /** On a small map either is instant. */
    private static final int LEAST_BUDGET = 256;

    private final FlatGrid grid;
    private final long[] lengths;
    private final BitSet changed;
    private final BitSet sources = new BitSet();
    private int budget;

    private FloodRepair(Flood flood, BitSet edited) {
        grid = flood.grid();
        lengths = flood.lengths;
        changed = (BitSet) edited.clone();
        budget = budgetFor(grid) - edited.cardinality();
    }

    /** Returns how many cells are worth repairing one by one. */
    public static int budgetFor(FlatGrid grid) {
        return Math.max(LEAST_BUDGET, grid.indexCount() / CELLS_PER_REPAIR);
    }

    /**
     * Repairs a flood that was {@link Flood#movedTo moved} to an edited map with the same sources.
     *
     * @param edited the {@link FlatGrid#differencesFrom differences} between the two maps
     * @return those cells, and every one whose length may have changed; or none if they are too many, and the flood must
     *     start again
     */
    public static Optional<BitSet> of(Flood flood, List<Cell> sources, BitSet edited) {
        FloodRepair repair = new FloodRepair(flood, edited);
        for (Cell source : sources) {
            int index = repair.grid.index(source);
            if (repair.lengths[index] != repair.grid.penaltyAt(index)) {
                // A source's own penalty has changed, and with it every length.
                return Optional.empty();
            }
            repair.sources.set(index);
        }
        return repair.budget >= 0 && repair.forgetLostWays() && repair.offerAgain()
                ? Optional.of(repair.changed)
                : Optional.empty();
    }

    private boolean forgetLostWays() {
        BandQueue doubtful = new BandQueue();
        grid.withNeighbours(changed).stream()
                .filter(index -> lengths[index] != Flood.UNREACHED)
                .forEach(index -> doubtful.add(lengths[index], index));
        while (!doubtful.isEmpty() && budget >= 0) {
            int index = doubtful.take();
            long length = lengths[index];
            if (!sources.get(index) && bestOffer(index) > length) {
                change(index, Flood.UNREACHED);
                for (int moves = grid.movesAt(index); moves != 0; moves &= moves - 1) {
                    int next = index + grid.step(Integer.numberOfTrailingZeros(moves));
                    if (lengths[next] >= length + Flood.ONE && lengths[next] != Flood.UNREACHED) {
                        doubtful.add(lengths[next], next);
                    }
                }
            }
        }
        return budget >= 0;
    }

    private boolean offerAgain() {
        BandQueue shortened = new BandQueue();
        grid.withNeighbours(changed).stream().forEach(index -> offer(index, bestOffer(index), shortened));
        while (!shortened.isEmpty() && budget >= 0) {
            int index = shortened.take();
            for (int moves = grid.movesAt(index); moves != 0; moves &= moves - 1) {
                int move = Integer.numberOfTrailingZeros(moves);
                int next = index + grid.step(move);
                offer(next, lengths[index] + Flood.moveLength(grid, index, move) + grid.penaltyAt(next), shortened);
            }
        }
        return budget >= 0;
    }

    private void offer(int index, long length, BandQueue shortened) {
        if (length < lengths[index] && isWalkedAtAll(index, length)) {
            change(index, length);
            shortened.add(length, index);
        }
    }

    private long bestOffer(int index) {
        long best = Flood.UNREACHED;
        for (int moves = grid.movesAt(index); moves != 0; moves &= moves - 1) {
            int move = Integer.numberOfTrailingZeros(moves);
            long before = lengths[index + grid.step(move)];
            if (before != Flood.UNREACHED) {
                best = Math.min(best, before + Flood.moveLength(grid, index, move) + grid.penaltyAt(index));
            }
        }
        return isWalkedAtAll(index, best) ? best : Flood.UNREACHED;
    }

    private boolean isWalkedAtAll(int index, long length) {
        return length < Flood.LONGEST_TO_A_PENALTY || !grid.isBarredAt(index);
    }

    private void change(int index, long length) {
        lengths[index] = length;
        if (!changed.get(index)) {
            changed.set(index);
            budget--;
        }
    }
}
