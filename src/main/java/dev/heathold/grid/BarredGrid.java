package dev.heathold.grid;

import java.util.BitSet;

/** A copy of a map on whose walkable cells barriers come and go. Its {@link #flat} view follows each change. */
@Internal
public final class BarredGrid {
    /** How a cell can be entered. No diagonal leads into, out of or past one that isn't open. */
    public enum Access {
        OPEN,
        /** By a straight move, once it has been broken. */
        BREAKABLE,
        /** By a straight move, if the cell beyond is open. */
        DOOR,
        SHUT
    }

    private final FlatGrid base;
    private final FlatGrid flat;
    private final BitSet doors = new BitSet();

    public BarredGrid(FlatGrid base) {
        this.base = base;
        flat = new FlatGrid(
                base.source(), base.tiles.clone(), base.sight.clone(), base.moves.clone(), base.mayBeRough, null);
    }

    public FlatGrid flat() {
        return flat;
    }

    public void set(int index, Access access, boolean seeThrough) {
        byte barrier = seeThrough ? Tile.COVER.code : Tile.WALL.code;
        flat.tiles[index] = access == Access.SHUT ? barrier : base.tiles[index];
        flat.sight[index] = access == Access.OPEN ? base.sight[index] : barrier;
        doors.set(index, access == Access.DOOR);
        int x = flat.columnOf(index);
        int y = flat.rowOf(index);
        // A move into a door depends on the cell beyond it, which is two away.
        int reach = doors.isEmpty() ? 1 : 2;
        for (int row = Math.max(0, y - reach); row <= Math.min(flat.height() - 1, y + reach); row++) {
            for (int column = Math.max(0, x - reach); column <= Math.min(flat.width() - 1, x + reach); column++) {
                flat.moves[flat.index(column, row)] = movesFrom(flat.index(column, row));
            }
        }
    }

    private byte movesFrom(int index) {
        int legal = 0;
        for (int rest = base.movesAt(index); rest != 0; rest &= rest - 1) {
            int move = Integer.numberOfTrailingZeros(rest);
            legal |= (move < 4 ? allowsStraight(index, move) : allowsDiagonal(index, move)) ? 1 << move : 0;
        }
        return (byte) legal;
    }

    private boolean allowsStraight(int from, int move) {
        int step = flat.step(move);
        if (doors.get(from + step)) {
            return isOpen(from) && ((base.movesAt(from + step) >> move) & 1) != 0 && isOpen(from + 2 * step);
        } else if (doors.get(from)) {
            return isOpen(from - step) && isOpen(from + step);
        }
        return flat.isWalkableAt(from) && flat.isWalkableAt(from + step);
    }

    private boolean allowsDiagonal(int from, int move) {
        int to = from + flat.step(move);
        int dx = FlatGrid.direction(move).dx();
        return isOpen(from) && isOpen(to) && isOpen(from + dx) && isOpen(to - dx);
    }

    private boolean isOpen(int index) {
        return flat.sight[index] > 0;
    }
}
