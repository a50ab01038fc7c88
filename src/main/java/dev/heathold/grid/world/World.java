package dev.heathold.grid.world;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.LiveGrid;
import dev.heathold.grid.Tile;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Flood;
import dev.heathold.grid.work.Memo;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A map in play, as one sort of mover meets it: its terrain, the barriers that come and go on it, the bodies that stand on
 * it, and the walks and sight across it. A game's {@link LiveGrid} is one. A siege has one for each way of moving.
 */
public final class World {
    /** How a cell can be entered. No diagonal leads into, out of or past one that isn't open. */
    public enum Access {
        OPEN,
        /** By a straight move, once it has been broken. */
        BREAKABLE,
        /** By a straight move, if the cell beyond is open. */
        DOOR,
        SHUT
    }

    /** How many edits are remembered. A follower that has missed more looks at every cell. */
    static final int LOG_LENGTH = 4096;

    /** Cells this far off the map are kept too, for those who look round the edge. */
    private static final int MARGIN = 8;

    /** How many cells' sight is remembered. */
    private static final int VIEWERS = 1021;

    private final FlatGrid flat;
    private final Cell[][] cellRows;

    /** The tiles under the barriers. */
    private final byte[] terrain;

    private final BitSet offLimits;
    private final BitSet doors = new BitSet();
    private final int[] log;
    private final int allowedMoves;

    private boolean isReserved;
    private long editCount;
    private long revision;

    // Each takes a map's worth of memory, so it is made when first needed.
    private @Nullable Walks walks;
    private @Nullable Bodies bodies;
    private @Nullable WalkTable table;
    private @Nullable Sightlines[] sights = {};
    private long sightRevision;

    private World(FlatGrid flat, byte[] terrain, BitSet offLimits, boolean hasDiagonals, int logLength) {
        this.flat = flat;
        cellRows = new Cell[flat.height() + 2 * MARGIN][];
        allowedMoves = hasDiagonals ? 0xFF : FlatGrid.STRAIGHT_MOVES;
        this.terrain = terrain;
        this.offLimits = offLimits;
        log = new int[logLength];
    }

    /** Starts as a copy of a map. No move leads onto a cell that is off limits. */
    public static World changing(Grid map, BitSet offLimits, boolean hasDiagonals) {
        FlatGrid start = startOf(map, hasDiagonals);
        byte[] moves = offLimits.isEmpty() ? start.moves.clone() : start.withNoMovesOnto(offLimits).moves;
        return new World(
                new FlatGrid(map, start.tiles.clone(), start.tiles.clone(), moves, start.mayBeRough, null),
                start.tiles.clone(),
                offLimits,
                hasDiagonals,
                LOG_LENGTH);
    }

    /** As {@link #changing}, for one that is never edited, and so needs no copy. */
    public static World fixed(Grid map, BitSet offLimits, boolean hasDiagonals) {
        FlatGrid start = startOf(map, hasDiagonals);
        return new World(
                offLimits.isEmpty() ? start : start.withNoMovesOnto(offLimits),
                start.tiles,
                offLimits,
                hasDiagonals,
                0);
    }

    /** Has a fixed world take its walks from a table that it shares with others like it, if its map is small enough. */
    public World sharing(Memo<WalkTable> shared) {
        table = WalkTable.fits(flat) ? shared.get(() -> new WalkTable(flat)) : null;
        return this;
    }

    /** Returns whether a walk, once worked out, is never worked out again. */
    public boolean keepsAllWalks() {
        return table != null;
    }

    private static FlatGrid startOf(Grid map, boolean hasDiagonals) {
        return hasDiagonals ? FlatGrid.of(map) : FlatGrid.of(map).withStraightMovesOnly();
    }

    public static World of(LiveGrid level) {
        return level.world;
    }

    /** Returns a view for the kernels, which follows each change. Only the size of its source stays true. */
    public FlatGrid flat() {
        return flat;
    }

    /** Changes the terrain of a cell that has no barrier, and returns whether it was different. */
    public boolean setTile(int index, Tile tile) {
        if (terrain[index] == tile.code) {
            return false;
        }
        terrain[index] = tile.code;
        flat.mayBeRough |= tile == Tile.ROUGH;
        lay(index, tile.code, tile.code);
        return true;
    }

    public void setBarrier(int index, Access access, boolean seeThrough) {
        byte barrier = seeThrough ? Tile.COVER.code : Tile.WALL.code;

        long before = revision ^ signatureOf(index);
        doors.set(index, access == Access.DOOR);
        lay(index, access == Access.SHUT ? barrier : terrain[index], access == Access.OPEN ? terrain[index] : barrier);
        revision = before ^ signatureOf(index);
    }

    /** Barriers break and are mended again and again, so the revision is a Zobrist hash of them, which comes back when they do. */
    private long signatureOf(int index) {
        long state = ((long) index << 17)
                | ((flat.tiles[index] & 0xFF) << 9)
                | ((flat.sight[index] & 0xFF) << 1)
                | (doors.get(index) ? 1 : 0);
        long mixed = (state + 1) * 0x9E3779B97F4A7C15L;
        mixed = (mixed ^ (mixed >>> 32)) * 0xBF58476D1CE4E5B9L;
        return mixed ^ (mixed >>> 29);
    }

    private void lay(int index, byte tile, byte sight) {
        log[(int) (editCount++ % log.length)] = index;
        revision = editCount;
        sightRevision = (flat.sight[index] == 0) == (sight == 0) ? sightRevision : editCount;
        flat.tiles[index] = tile;
        flat.sight[index] = sight;
        int x = flat.columnOf(index);
        int y = flat.rowOf(index);
        // A move into a door depends on the cell beyond it, which is two straight steps away.
        int reach = doors.isEmpty() ? 1 : 2;
        for (int row = Math.max(0, y - reach); row <= Math.min(flat.height() - 1, y + reach); row++) {
            int across = row == y ? reach : 2 - Math.abs(row - y);
            for (int column = Math.max(0, x - across); column <= Math.min(flat.width() - 1, x + across); column++) {
                flat.moves[flat.index(column, row)] = movesFrom(flat.index(column, row));
            }
        }
    }

    private byte movesFrom(int index) {
        if (!flat.isWalkableAt(index)) {
            return 0;
        }
        // Only open cells let sight pass as floor does, so the diagonals follow from that.
        int diagonals = FlatGrid.legalMoves(flat.sight, index, flat.stride()) & ~FlatGrid.STRAIGHT_MOVES;
        int legal = (diagonals | straightMovesFrom(index)) & allowedMoves;
        for (int rest = offLimits.isEmpty() ? 0 : legal; rest != 0; rest &= rest - 1) {
            int move = Integer.numberOfTrailingZeros(rest);
            legal &= offLimits.get(index + flat.step(move)) ? ~(1 << move) : ~0;
        }
        return (byte) legal;
    }

    private int straightMovesFrom(int index) {
        int moves = flat.walkableSidesOf(index);
        for (int rest = doors.isEmpty() ? 0 : moves; rest != 0; rest &= rest - 1) {
            int move = Integer.numberOfTrailingZeros(rest);
            moves &= doorsAllow(index, move) ? ~0 : ~(1 << move);
        }
        return moves;
    }

    private boolean doorsAllow(int from, int move) {
        int step = flat.step(move);
        if (doors.get(from + step)) {
            return isOpen(from) && isOpen(from + 2 * step) && !offLimits.get(from + 2 * step);
        } else if (doors.get(from)) {
            return isOpen(from - step) && isOpen(from + step);
        }
        return true;
    }

    private boolean isOpen(int index) {
        return flat.sight[index] > 0;
    }

    /** Returns what to key anything by that is worked out from the map. One that comes back stands for the same map. */
    public long revision() {
        return revision;
    }

    /** As {@link #revision}, for what follows from sight alone. */
    public long sightRevision() {
        return sightRevision;
    }

    /** Says that the map is again as every run begins, so that runs can share what was worked out from it. */
    public void markAsStart() {
        revision = 0;
        sightRevision = 0;
    }

    long editCount() {
        return editCount;
    }

    /** Returns the cell of one of the last {@value #LOG_LENGTH} edits. */
    int editedAt(long edit) {
        return log[(int) (edit % log.length)];
    }

    /** Returns what a cell sees, for those who ask again and again. It holds until another's is asked for. */
    public Sightlines sightFrom(int index) {
        if (sights.length == 0) {
            sights = new Sightlines[VIEWERS];
        }
        Sightlines sight = sights[index % VIEWERS];
        if (sight == null) {
            sight = new Sightlines(flat);
            sights[index % VIEWERS] = sight;
        }
        return sight.from(index, sightRevision);
    }

    /** Returns the shortest walk between two cells, bodies aside, or infinity if there is none. */
    public double walk(Cell from, Cell to) {
        return walk(from, to, Double.POSITIVE_INFINITY);
    }

    /** As above, or {@code longest} if that is less. */
    public double walk(Cell from, Cell to, double longest) {
        return flat.contains(from) && flat.contains(to) ? walk(flat.index(from), flat.index(to), longest) : longest;
    }

    /** As above, between two indices on the map. */
    public double walk(int from, int to, double longest) {
        if (!flat.isWalkableAt(from) || !flat.isWalkableAt(to)) {
            return longest;
        }
        if (table == null) {
            return walks().toward(to).walkUpTo(from, longest);
        }
        long length = table.toward(to).lengthTo(from);
        return length == Flood.UNREACHED || Flood.toCells(length) > longest ? longest : Flood.toCells(length);
    }

    /** Returns the flood from a walkable cell. It holds until another is asked for. */
    public Flood toward(int goal) {
        return table != null ? table.toward(goal) : walks().toward(goal);
    }

    /** Returns the cell in a column and row. On the map and near it, that is always the same object. */
    public Cell cell(int x, int y) {
        if (x < -MARGIN || y < -MARGIN || x >= flat.width() + MARGIN || y >= flat.height() + MARGIN) {
            return new Cell(x, y);
        } else if (cellRows[y + MARGIN] == null) {
            cellRows[y + MARGIN] = rowOfCells(y);
        }
        return cellRows[y + MARGIN][x + MARGIN];
    }

    private Cell[] rowOfCells(int y) {
        Cell[] row = new Cell[flat.width() + 2 * MARGIN];
        Arrays.setAll(row, column -> new Cell(column - MARGIN, y));
        return row;
    }

    /** Takes at once all the memory that cells and walks will need, so that a game's frames take none. */
    public void reserve() {
        if (!isReserved) {
            isReserved = true;
            walks = Walks.forAGame(flat, this::revision);
            IntStream.range(-MARGIN, flat.height() + MARGIN).forEach(y -> cell(0, y));
        }
    }

    private Walks walks() {
        if (walks == null) {
            walks = Walks.toCells(flat, this::revision);
        }
        return walks;
    }

    public Bodies bodies() {
        if (bodies == null) {
            bodies = new Bodies(flat);
        }
        return bodies;
    }
}
