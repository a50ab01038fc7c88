package dev.heathold.grid.kernel;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Field;
import java.util.Arrays;
import java.util.List;

/**
 * Walking distance outward from some cells, one band at a time, so that a caller stops when it has enough. Starting
 * again costs only what the last flood touched.
 *
 * <p>Band {@code b} is the cells from {@code b} to just under {@code b + 1} away. No move is shorter than 1, so a band's
 * cells can't improve each other and need no sorting. Lengths are whole numbers of tiny units, so equal walks tie
 * exactly in whatever order their steps were added.
 */
public final class Flood {
    /** The length to a cell that the flood hasn't reached. */
    public static final long UNREACHED = Long.MAX_VALUE;

    /** As many as leave room for the longest walk on the largest map. */
    public static final int FRACTION_BITS = 37;

    /** The length of a straight move on floor. */
    public static final long ONE = 1L << FRACTION_BITS;

    /** Penalties could add up past what a length holds. No zombie would live to walk this far. */
    static final long LONGEST_TO_A_PENALTY = UNREACHED / 4;

    private static final long HALF_STRAIGHT = ONE / 2;
    private static final long HALF_DIAGONAL = Math.round(Math.sqrt(2) * HALF_STRAIGHT);

    /** The length of a diagonal move on floor. */
    public static final long DIAGONAL = 2 * HALF_DIAGONAL;

    private static final long[] FLOOR_MOVES = {
        ONE, ONE, ONE, ONE, 2 * HALF_DIAGONAL, 2 * HALF_DIAGONAL, 2 * HALF_DIAGONAL, 2 * HALF_DIAGONAL
    };

    private final FlatGrid grid;
    private final int stride;
    final long[] lengths;
    private final IntList settled = new IntList();
    private final IntList blocked = new IntList();

    // The longest move is 2.83, so only four bands are ever waiting.
    private final IntList[] waiting = {new IntList(), new IntList(), new IntList(), new IntList()};
    /** Cells behind a penalty, which may lie any number of bands ahead. */
    private final BandQueue farAhead = new BandQueue();

    private int nextBand;
    private boolean listing = true;

    /** While it is, a cell that has a length isn't waiting already. */
    private boolean isShortening;

    private long starts;

    public Flood(FlatGrid grid) {
        this(grid, new long[grid.indexCount()]);
        Arrays.fill(lengths, UNREACHED);
    }

    private Flood(FlatGrid grid, long[] lengths) {
        this.grid = grid;
        this.lengths = lengths;
        stride = grid.stride();
    }

    /** Takes the lengths of another flood of the same map, which must be finished. */
    public void copyFrom(Flood other) {
        System.arraycopy(other.lengths, 0, lengths, 0, lengths.length);
        nextBand = other.nextBand;
        listing = false;
    }

    /**
     * Brings a finished flood up to date after some cells have opened, or their penalties have fallen. No walk has grown, so it
     * only has to go on from round those cells, for as long as it shortens any.
     */
    public void shortenRound(IntList eased) {
        for (int i = 0; i < eased.size(); i++) {
            for (int move = 0; move <= 8; move++) {
                int index = eased.get(i) + (move < 8 ? grid.step(move) : 0);
                if (lengths[index] != UNREACHED) {
                    farAhead.add(lengths[index], index);
                }
            }
        }
        int farthest = nextBand;
        listing = false;
        isShortening = true;
        finish();
        isShortening = false;
        nextBand = Math.max(farthest, nextBand);
    }

    /** Hands a finished flood's lengths, unlisted, to another map of this size. They are wrong there until {@link FloodRepair repaired}. */
    public Flood movedTo(FlatGrid edited) {
        return unlisted(edited, lengths);
    }

    /** As {@link #movedTo}, leaving this flood as it is. */
    public Flood copiedTo(FlatGrid edited) {
        return unlisted(edited, Arrays.copyOf(lengths, lengths.length));
    }

    private static Flood unlisted(FlatGrid grid, long[] lengths) {
        Flood flood = new Flood(grid, lengths);
        flood.listing = false;
        return flood;
    }

    public FlatGrid grid() {
        return grid;
    }

    /** Returns about how many bytes a flood of the whole grid holds. */
    public static long bytesFor(FlatGrid grid) {
        return 14L * grid.indexCount();
    }

    /** Returns the length of a legal move. */
    public static long moveLength(FlatGrid grid, int from, int move) {
        return (grid.tiles[from] + grid.tiles[from + grid.step(move)]) * (move < 4 ? HALF_STRAIGHT : HALF_DIAGONAL);
    }

    /** Converts a length to cells. */
    public static double toCells(long length) {
        return length * (1.0 / ONE);
    }

    /** Makes room to list the whole map, and for bands far longer than its edge. */
    public Flood reserve() {
        settled.reserve(lengths.length);
        for (IntList band : waiting) {
            band.reserve(10 * Math.min(lengths.length, 16 * (grid.width() + grid.height())));
        }
        return this;
    }

    /** Forgets the last flood and its sources. */
    public void clear() {
        if (!listing || settled.size() > lengths.length / 8) {
            Arrays.fill(lengths, UNREACHED);
            settled.clear();
        }
        forget(settled);
        forget(blocked);
        for (IntList band : waiting) {
            forget(band);
        }
        while (!farAhead.isEmpty()) {
            lengths[farAhead.take()] = UNREACHED;
        }
        nextBand = 0;
        listing = true;
        starts++;
    }

    /** Returns how often it has started again, to key what is worked out from it. */
    public long starts() {
        return starts;
    }

    private void forget(IntList cells) {
        for (int i = 0; i < cells.size(); i++) {
            lengths[cells.get(i)] = UNREACHED;
        }
        cells.clear();
    }

    /** Adds a walkable cell to start from, before the first band is settled. A barred one starts at its penalty. */
    public void addSource(int index) {
        addSource(index, grid.penaltyAt(index));
    }

    /** As above, for a source that starts this far behind. */
    public void addSource(int index, long length) {
        if (length == 0) {
            offer(index, 0);
        } else {
            offerFarAhead(index, length);
        }
    }

    /** As {@link #addSource}, for any cell on the map. From one that isn't walkable, it is one step to each open side. */
    public void addBody(int index) {
        if (grid.isWalkableAt(index)) {
            offer(index, 0);
            return;
        }
        for (int moves = grid.movesOutOf(index); moves != 0; moves &= moves - 1) {
            offer(index + grid.step(Integer.numberOfTrailingZeros(moves)), ONE);
        }
    }

    /** Keeps this flood out of a cell, before any source is added. The cell's length then means nothing. */
    public void block(int index) {
        // No offer is shorter.
        lengths[index] = 0;
        blocked.add(index);
    }

    /** Starts again from these walkable cells. */
    public Flood startFrom(List<Cell> sources) {
        clear();
        for (int i = 0; i < sources.size(); i++) {
            addSource(grid.walkableIndex(sources.get(i)));
        }
        return this;
    }

    /** Settles the next band, which may be empty. Returns false if there was nothing left to reach. */
    public boolean advance() {
        if (waiting[0].size() + waiting[1].size() + waiting[2].size() + waiting[3].size() == 0) {
            if (farAhead.isEmpty()) {
                return false;
            }
            nextBand = farAhead.nearestBand();
        }
        IntList band = waiting[nextBand & 3];
        while (!farAhead.isEmpty() && farAhead.nearestBand() == nextBand) {
            band.add(farAhead.take());
        }
        if (grid.mayBeRough || isShortening) {
            settle(band);
        } else {
            settleOnFloor(band);
        }
        band.clear();
        nextBand++;
        return true;
    }

    private void settle(IntList band) {
        for (int i = 0; i < band.size(); i++) {
            int index = band.get(i);
            long length = lengths[index];
            // A cell that found a shorter way was settled in an earlier band.
            if (length >>> FRACTION_BITS == nextBand) {
                if (listing) {
                    settled.add(index);
                }
                offerNeighbours(index, length);
            }
        }
    }

    /** As {@link #settle}, where every move costs just its length, and so leads into one of the next two bands. */
    private void settleOnFloor(IntList band) {
        long[] known = lengths;
        byte[] moves = grid.moves;
        boolean hasPenalties = grid.penalties != null;
        IntList near = waiting[(nextBand + 1) & 3];
        IntList far = waiting[(nextBand + 2) & 3];
        int[] nearCells = near.withRoomFor(8 * band.size());
        int[] farCells = far.withRoomFor(8 * band.size());
        int nearCount = near.size();
        int farCount = far.size();
        long nearStart = (nextBand + 1L) << FRACTION_BITS;
        long farStart = nearStart + ONE;
        for (int i = 0, count = band.size(); i < count; i++) {
            int index = band.get(i);
            long length = known[index];
            if (length < nearStart - ONE) {
                continue;
            } else if (listing) {
                settled.add(index);
            }
            for (int helpful = moves[index] & longerThan(index, length + ONE, length + DIAGONAL);
                    helpful != 0;
                    helpful &= helpful - 1) {
                int move = Integer.numberOfTrailingZeros(helpful);
                int next = index + grid.step(move);
                long offered = length + FLOOR_MOVES[move];
                if (hasPenalties && grid.isBarredAt(next)) {
                    offerFarAhead(next, offered + grid.penaltyAt(next));
                    continue;
                }
                // Which band it goes to, and whether it waits there already, would be guessed wrong, so both are masks.
                int isNear = (int) ((offered - farStart) >>> 63);
                int isNew = (int) (-((offered ^ known[next]) >>> FRACTION_BITS) >>> 63);
                known[next] = offered;
                nearCells[nearCount] = next;
                farCells[farCount] = next;
                nearCount += isNew & isNear;
                farCount += isNew & (isNear ^ 1);
            }
        }
        near.resize(nearCount);
        far.resize(farCount);
    }

    private void offerNeighbours(int index, long length) {
        int moves = grid.movesAt(index);
        // No move is shorter than on floor, so this rules most neighbours out without a branch.
        int helpful = moves & longerThan(index, length + ONE, length + 2 * HALF_DIAGONAL);
        for (; helpful != 0; helpful &= helpful - 1) {
            int move = Integer.numberOfTrailingZeros(helpful);
            int next = index + grid.step(move);
            long offered = length + (grid.mayBeRough ? moveLength(grid, index, move) : FLOOR_MOVES[move]);
            if (grid.penalties != null && grid.isBarredAt(next)) {
                offerFarAhead(next, offered + grid.penaltyAt(next));
            } else {
                offer(next, offered);
            }
        }
    }

    private void offerFarAhead(int index, long length) {
        long known = lengths[index];
        if (length < known && length < LONGEST_TO_A_PENALTY) {
            lengths[index] = length;
            if (length >>> FRACTION_BITS != known >>> FRACTION_BITS || isShortening) {
                farAhead.add(length, index);
            }
        }
    }

    /** Returns a bit for each neighbour whose length is above the one given for its kind of move. */
    private int longerThan(int index, long straight, long diagonal) {
        int above = index - stride;
        int below = index + stride;
        return (int) (((straight - lengths[above]) >>> 63)
                | (((straight - lengths[index - 1]) >>> 63) << 1)
                | (((straight - lengths[index + 1]) >>> 63) << 2)
                | (((straight - lengths[below]) >>> 63) << 3)
                | (((diagonal - lengths[above - 1]) >>> 63) << 4)
                | (((diagonal - lengths[above + 1]) >>> 63) << 5)
                | (((diagonal - lengths[below - 1]) >>> 63) << 6)
                | (((diagonal - lengths[below + 1]) >>> 63) << 7));
    }

    /** Returns a bit for each move from a settled cell that starts a shortest walk back to a source. */
    public int movesBack(int index) {
        long length = lengths[index] - grid.penaltyAt(index);
        // No move is shorter than on floor, so no other neighbour can be on the way.
        int back = grid.movesAt(index) & ~longerThan(index, length - ONE, length - 2 * HALF_DIAGONAL);
        for (int rest = grid.mayBeRough ? back : 0; rest != 0; rest &= rest - 1) {
            int move = Integer.numberOfTrailingZeros(rest);
            back &= lengths[index + grid.step(move)] + moveLength(grid, index, move) == length ? ~0 : ~(1 << move);
        }
        return back;
    }

    /** Returns a bit for each move from a settled cell that gets any nearer to a source. */
    public int movesNearer(int index) {
        return grid.movesAt(index) & ~longerThan(index, lengths[index] - 1, lengths[index] - 1);
    }

    private void offer(int index, long length) {
        long known = lengths[index];
        if (length < known) {
            lengths[index] = length;
            if (length >>> FRACTION_BITS != known >>> FRACTION_BITS || isShortening) {
                waiting[(int) (length >>> FRACTION_BITS) & 3].add(index);
            }
        }
    }

    /** Settles every cell that can be reached. */
    public Flood finish() {
        return settleWithin(Double.POSITIVE_INFINITY);
    }

    /** As {@link #finish}, but quicker, for a caller that won't ask for the settled cells. */
    public Flood finishUnlisted() {
        listing = false;
        return finish();
    }

    /** Settles at least every cell that is nearer than this many cells. */
    public Flood settleWithin(double cells) {
        boolean more = true;
        while (more && nextBand < cells) {
            more = advance();
        }
        return this;
    }

    /** Settles at least every cell that is this many cells away, or nearer. */
    public Flood settleUpTo(double cells) {
        return settleWithin(Math.floor(cells) + 1);
    }

    /** Floods just far enough to know a cell's length, and returns it. Every nearer cell is then settled too. */
    public long reach(int index) {
        return reach(index, Double.POSITIVE_INFINITY);
    }

    /** As {@link #reach(int)}, giving up after so many cells. It then returns a longer length, which isn't final. */
    public long reach(int index, double cells) {
        boolean more = true;
        while (more && nextBand <= cells && lengths[index] >>> FRACTION_BITS >= nextBand) {
            more = advance();
        }
        return lengths[index];
    }

    /** Returns a cell's walk in cells, or {@code most} if that is less. It floods no farther than it must. */
    public double walkUpTo(int index, double most) {
        long length = reach(index, StrictMath.nextDown(most));
        return length == UNREACHED ? most : Math.min(most, toCells(length));
    }

    /** Returns the shortest length found so far, which is final for a settled cell. */
    public long lengthTo(int index) {
        return lengths[index];
    }

    /** Returns whether another flood has the same lengths, from one index to just before another. */
    public boolean isAs(Flood other, int from, int to) {
        return Arrays.equals(lengths, from, to, other.lengths, from, to);
    }

    public int settledCount() {
        return settled.size();
    }

    /** Returns a settled cell's index. They come band by band, in no order within a band. */
    public int settledAt(int slot) {
        return settled.get(slot);
    }

    /** Wraps a finished flood, which must not start again, as a field in cells. */
    public Field freeze() {
        long[] frozen = lengths;
        return new Field(grid, index -> frozen[index] == UNREACHED ? Double.NaN : toCells(frozen[index]));
    }
}
