package dev.heathold.grid.kernel;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Rect;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A map as the kernels see it: flat arrays, in which a cell is an index. They have a border of wall, so that no loop over
 * neighbours checks bounds. It may differ from its {@link Grid} by barriers.
 */
public final class FlatGrid {
    /** The bits of the four moves that aren't diagonal. */
    public static final int STRAIGHT_MOVES = 0x0F;

    private static final Direction[] DIRECTIONS = Direction.values();

    private static final List<List<Direction>> MOVE_LISTS = IntStream.range(0, 256)
            .mapToObj(moves -> IntStream.range(0, 8)
                    .filter(move -> ((moves >> move) & 1) != 0)
                    .mapToObj(FlatGrid::direction)
                    .toList())
            .toList();

    private final Grid source;
    private final int width;
    private final int height;
    private final int[] steps = new int[8];

    /** Each cell's cost to walk, which is above 0 only if it is walkable. */
    public final byte[] tiles;

    /** 0 where sight is blocked, and below 0 for what only sight passes. With no barrier, the same array as tiles. */
    public final byte[] sight;

    public final byte[] moves;

    /** Where this is false, every move costs just its length, and floods take a shorter path. */
    public boolean mayBeRough;

    /** The extra walk, in a flood's units, that entering a cell costs. */
    final @Nullable IntToLongFunction penalties;

    public FlatGrid(
            Grid source,
            byte[] tiles,
            byte[] sight,
            byte[] moves,
            boolean mayBeRough,
            @Nullable IntToLongFunction penalties) {
        this.source = source;
        this.tiles = tiles;
        this.sight = sight;
        this.moves = moves;
        this.mayBeRough = mayBeRough;
        this.penalties = penalties;
        width = source.width();
        height = source.height();
        Arrays.setAll(
                steps,
                move -> direction(move).dy() * (width + 2) + direction(move).dx());
    }

    public static FlatGrid of(Grid grid) {
        return grid.flat;
    }

    /** Returns the direction of a move number, 0 to 7. */
    public static Direction direction(int move) {
        return DIRECTIONS[move];
    }

    /** Returns a move's change of column. It is packed in two bits for each move, which spares a hot loop two loads. */
    public static int dx(int move) {
        return ((0b10_00_10_00_01_10_00_01 >> (2 * move)) & 3) - 1;
    }

    /** Likewise, of row. */
    public static int dy(int move) {
        return ((0b10_10_00_00_10_01_01_00 >> (2 * move)) & 3) - 1;
    }

    /** Returns the directions of some moves, which are given as bits. */
    public static List<Direction> directions(int moves) {
        return MOVE_LISTS.get(moves);
    }

    @SuppressWarnings("EnumOrdinal") // Direction's order is part of the rules.
    public static int moveOf(Direction direction) {
        return direction.ordinal();
    }

    public Grid source() {
        return source;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public boolean contains(Cell cell) {
        return source.contains(cell);
    }

    /** Returns a cell's place in flat arrays. Places rise in reading order. */
    public int index(int x, int y) {
        return (y + 1) * (width + 2) + x + 1;
    }

    public int index(Cell cell) {
        return index(cell.x(), cell.y());
    }

    /** As {@link #index(Cell)}, refusing a cell that a caller gave and nobody can stand on. */
    public int walkableIndex(Cell cell) {
        if (!isWalkable(cell)) {
            String what = source.tile(cell).isWalkable()
                    ? "a barrier"
                    : source.tile(cell).label();
            throw new IllegalArgumentException(
                    cell + " isn't walkable: it is " + (contains(cell) ? what : "off the map") + ".");
        }
        return index(cell);
    }

    /** As {@link #index(Cell)}, refusing a cell that a caller gave and is off the map. */
    public int checkedIndex(Cell cell) {
        if (!contains(cell)) {
            throw new IllegalArgumentException(cell + " is off the map, which is " + width + " × " + height + ".");
        }
        return index(cell);
    }

    /** Returns the length of a flat array with a place for every cell. */
    public int indexCount() {
        return tiles.length;
    }

    /** Returns how far apart two rows are in a flat array. */
    public int stride() {
        return width + 2;
    }

    public int columnOf(int index) {
        return index % (width + 2) - 1;
    }

    public int rowOf(int index) {
        return index / (width + 2) - 1;
    }

    public Cell cellAt(int index) {
        return new Cell(columnOf(index), rowOf(index));
    }

    public boolean isWalkable(Cell cell) {
        return contains(cell) && isWalkableAt(index(cell));
    }

    public boolean isWalkableAt(int index) {
        return tiles[index] > 0;
    }

    /** Returns a new set of the walkable cells' indices. */
    public BitSet walkable() {
        long[] words = new long[(tiles.length + 63) / 64];
        for (int word = 0; word < words.length; word++) {
            long bits = 0;
            for (int bit = 0, count = Math.min(64, tiles.length - 64 * word); bit < count; bit++) {
                bits |= (long) (-tiles[64 * word + bit] >>> 31) << bit;
            }
            words[word] = bits;
        }
        return BitSet.valueOf(words);
    }

    /** Returns whether a cell can be entered only by breaking it, or as a door. */
    public boolean isBarredAt(int index) {
        return tiles[index] > 0 && sight[index] <= 0;
    }

    /** Returns the cost of walking on a walkable cell: 1 or 2. */
    public int costAt(int index) {
        return tiles[index];
    }

    public boolean hasPenalties() {
        return penalties != null;
    }

    /** Returns the extra walk that entering a cell costs, in a flood's units. */
    public long penaltyAt(int index) {
        return penalties != null && isBarredAt(index) ? penalties.applyAsLong(index) : 0;
    }

    /** Returns a bit for each legal move, numbered in {@link Direction}'s order. Move {@code m ^ 3} undoes move m. */
    public int movesAt(int index) {
        return moves[index] & 0xFF;
    }

    /** Works out a bit for each legal move from a cell that is on the map. */
    public static byte legalMoves(byte[] tiles, int index, int stride) {
        int above = index - stride;
        int below = index + stride;
        int north = open(tiles[above]);
        int west = open(tiles[index - 1]);
        int east = open(tiles[index + 1]);
        int south = open(tiles[below]);
        int moves = north
                | (west << 1)
                | (east << 2)
                | (south << 3)
                | ((north & west & open(tiles[above - 1])) << 4)
                | ((north & east & open(tiles[above + 1])) << 5)
                | ((south & west & open(tiles[below - 1])) << 6)
                | ((south & east & open(tiles[below + 1])) << 7);
        return (byte) (open(tiles[index]) * moves);
    }

    private static int open(byte tile) {
        return -tile >>> 31;
    }

    /** As {@link #movesAt}, but a body that a door has closed on may step straight out of it. */
    public int movesOutOf(int index) {
        return isWalkableAt(index) ? movesAt(index) : walkableSidesOf(index);
    }

    /** Returns a bit for each straight move that leads to a walkable cell. */
    public int walkableSidesOf(int index) {
        return open(tiles[index - stride()])
                | (open(tiles[index - 1]) << 1)
                | (open(tiles[index + 1]) << 2)
                | (open(tiles[index + stride()]) << 3);
    }

    /** Returns what a move adds to an index. */
    public int step(int move) {
        return steps[move];
    }

    /** Returns whether a cell sees the one at an offset from it. Both must be on the map. */
    public boolean sees(int from, int dx, int dy) {
        if (sight[from] == 0) {
            return false;
        }
        int alongX = Integer.signum(dx);
        int alongY = Integer.signum(dy) * stride();
        return Math.abs(dx) >= Math.abs(dy)
                ? isLineClear(from, Math.abs(dx), alongX, Math.abs(dy), alongY)
                : isLineClear(from, Math.abs(dy), alongY, Math.abs(dx), alongX);
    }

    private boolean isLineClear(int from, int steps, int ahead, int sideSteps, int aside) {
        // Only a line with an even number of steps can run exactly between two cells.
        for (int lean = 0; lean < 2 - steps % 2; lean++) {
            int index = from;
            int error = steps - lean;
            int step = 0;
            for (; step < steps; step++) {
                error += 2 * sideSteps;
                if (error >= 2 * steps) {
                    error -= 2 * steps;
                    if (sight[index + ahead] == 0 && sight[index + aside] == 0) {
                        break;
                    }
                    index += aside;
                }
                index += ahead;
                if (sight[index] == 0) {
                    break;
                }
            }
            if (step == steps) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether two cells see each other. One that is off the map sees nothing. */
    public boolean sees(Cell from, Cell to) {
        return contains(from) && contains(to) && sees(index(from), to.x() - from.x(), to.y() - from.y());
    }

    /** As above, within a straight range. */
    public boolean sees(Cell from, Cell to, double range) {
        return from.squaredDistanceTo(to) <= range * range && sees(from, to);
    }

    /** Returns whether a move is legal from a cell, which may be off the map. */
    public boolean allows(Cell from, Direction way) {
        return contains(from) && ((movesAt(index(from)) >> moveOf(way)) & 1) != 0;
    }

    /** Returns the same cells with every move onto some of them taken away. Diagonals past them stay. */
    public FlatGrid withNoMovesOnto(BitSet indices) {
        byte[] fewer = moves.clone();
        indices.stream().forEach(index -> {
            for (int move = 0; move < 8; move++) {
                fewer[index + steps[move]] &= (byte) ~(1 << (move ^ 3));
            }
        });
        return new FlatGrid(source, tiles, sight, fewer, mayBeRough, penalties);
    }

    /** Returns the same cells with every diagonal move taken away. */
    public FlatGrid withStraightMovesOnly() {
        byte[] straight = new byte[moves.length];
        for (int index = 0; index < moves.length; index++) {
            straight[index] = (byte) (moves[index] & STRAIGHT_MOVES);
        }
        return new FlatGrid(source, tiles, sight, straight, mayBeRough, penalties);
    }

    /** Returns a view of the same arrays in which each barred cell costs some extra walk. */
    public FlatGrid withPenalties(IntToLongFunction penaltyAtIndex) {
        return new FlatGrid(source, tiles, sight, moves, mayBeRough, penaltyAtIndex);
    }

    /** Sets the index of each of a rectangle's cells that is on the map. */
    public void mark(Rect area, BitSet indices) {
        area.intersection(source.bounds()).ifPresent(part -> {
            for (int y = part.y(); y < part.y() + part.height(); y++) {
                indices.set(index(part.x(), y), index(part.x() + part.width(), y));
            }
        });
    }

    /** Returns a new set of the indices of those cells of some rectangles that are on the map. */
    public BitSet cellsIn(List<Rect> areas) {
        BitSet indices = new BitSet();
        areas.forEach(area -> mark(area, indices));
        return indices;
    }

    /** Returns rectangles that cover just these cells: each row's runs, joined with like ones below them. */
    public List<Rect> rectanglesOf(BitSet indices) {
        List<Rect> areas = new ArrayList<>();
        BitSet left = (BitSet) indices.clone();
        for (int first = left.nextSetBit(0); first >= 0; first = left.nextSetBit(first)) {
            int columns = left.nextClearBit(first) - first;
            int rows = 0;
            for (int row = first; left.nextClearBit(row) >= row + columns; row += stride()) {
                left.clear(row, row + columns);
                rows++;
            }
            areas.add(new Rect(columnOf(first), rowOf(first), columns, rows));
        }
        return areas;
    }

    public boolean hasSizeOf(FlatGrid other) {
        return width == other.width && height == other.height;
    }

    /** Returns the cells whose cost, sight, moves or penalty is not the same on another map of this size. */
    public BitSet differencesFrom(FlatGrid other) {
        BitSet different = new BitSet();
        forEachMismatch(tiles, other.tiles, different::set);
        forEachMismatch(sight, other.sight, different::set);
        forEachMismatch(moves, other.moves, different::set);
        forEachMismatch(tiles, sight, barred -> {
            if (penaltyAt(barred) != other.penaltyAt(barred)) {
                different.set(barred);
            }
        });
        return different;
    }

    /** Visits each place at which two arrays of one length differ. */
    public static void forEachMismatch(byte[] one, byte[] other, IntConsumer visitor) {
        for (int from = 0; from < one.length; from++) {
            int skipped = Arrays.mismatch(one, from, one.length, other, from, one.length);
            if (skipped < 0) {
                return;
            }
            from += skipped;
            visitor.accept(from);
        }
    }

    /** Returns some cells of the map with the eight round each, which may lie in the border. */
    public BitSet withNeighbours(BitSet indices) {
        BitSet around = new BitSet();
        indices.stream().forEach(index -> {
            for (int middle = index - stride(); middle <= index + stride(); middle += stride()) {
                around.set(middle - 1, middle + 2);
            }
        });
        return around;
    }
}
