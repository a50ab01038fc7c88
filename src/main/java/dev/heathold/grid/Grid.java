package dev.heathold.grid;

import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.SizeLimit;
import java.util.Arrays;
import java.util.List;

/**
 * An immutable map of tiles. Outside it is wall.
 *
 * <p>A move goes to one of the 8 neighbours, and a diagonal one needs both cells beside it walkable. Heat, walking and
 * bites all follow that rule.
 */
public final class Grid {
    /** The most cells that a grid may have: 4096 × 4096. */
    public static final int MAX_CELLS = 16_777_216;

    /** The most columns or rows that a grid may have. */
    public static final int MAX_SIDE = 16_384;

    private final int width;
    private final int height;

    /** @hidden */
    @SuppressWarnings({"exports", "InvalidBlockTag", "MissingSummary"})
    public final FlatGrid flat;

    Grid(int width, int height, byte[] tiles, byte[] moves, boolean mayBeRough) {
        this.width = width;
        this.height = height;
        flat = new FlatGrid(this, tiles, tiles, moves, mayBeRough, null);
    }

    /** Reads rows of {@code .} floor, {@code ~} rough ground, {@code o} cover and {@code #} wall. */
    public static Grid parse(String... rows) {
        return parse(List.of(rows));
    }

    /**
     * Reads rows of tile symbols, top row first.
     *
     * @throws IllegalArgumentException for a ragged row, an unknown tile or a size past the limits
     */
    public static Grid parse(List<String> rows) {
        int width = rows.isEmpty() ? 0 : rows.get(0).length();
        Builder builder = builder(width, rows.size(), Tile.WALL);
        for (int y = 0; y < rows.size(); y++) {
            builder.setRow(y, rows.get(y));
        }
        return builder.build();
    }

    /** Starts a grid that is one tile all over. */
    public static Builder builder(int width, int height, Tile fill) {
        SizeLimit.checkSize(width, height);
        int size = (width + 2) * (height + 2);
        Builder builder = new Builder(width, height, new byte[size], new byte[size], false);
        return builder.fill(new Rect(0, 0, width, height), fill);
    }

    /** Starts a changed copy. */
    public Builder toBuilder() {
        return new Builder(width, height, flat.tiles.clone(), flat.moves.clone(), flat.mayBeRough);
    }

    /** Returns the number of columns. */
    public int width() {
        return width;
    }

    /** Returns the number of rows. */
    public int height() {
        return height;
    }

    /** Returns the whole map as a rectangle. */
    public Rect bounds() {
        return new Rect(0, 0, width, height);
    }

    /** Returns whether the cell is on the map. */
    public boolean contains(Cell cell) {
        return contains(cell.x(), cell.y());
    }

    /** Returns whether the cell in that column and row is on the map. */
    public boolean contains(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height;
    }

    /** Returns the tile in a column and row; wall outside the map. */
    public Tile tile(int x, int y) {
        return contains(x, y) ? Tile.ofCode(flat.tiles[flat.index(x, y)]) : Tile.WALL;
    }

    /** Returns the tile of a cell; wall outside the map. */
    public Tile tile(Cell cell) {
        return tile(cell.x(), cell.y());
    }

    /** Returns the number of legal moves from a cell, 0 to 8. */
    public int openness(int x, int y) {
        return contains(x, y) ? Integer.bitCount(flat.movesAt(flat.index(x, y))) : 0;
    }

    /** Returns one row as tile symbols. */
    public String row(int y) {
        char[] symbols = new char[width];
        for (int x = 0; x < width; x++) {
            symbols[x] = tile(x, y).symbol();
        }
        return new String(symbols);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Grid grid && width == grid.width && Arrays.equals(flat.tiles, grid.flat.tiles);
    }

    @Override
    public int hashCode() {
        return 31 * width + Arrays.hashCode(flat.tiles);
    }

    @Override
    public String toString() {
        return width + " × " + height + " grid";
    }

    /** Paints tiles, then makes one grid of them. */
    public static final class Builder {
        private final int width;
        private final int height;
        private final byte[] tiles;
        private final byte[] moves;

        // Only rows near a change need their moves worked out again.
        private int firstChangedRow = Integer.MAX_VALUE;
        private int lastChangedRow = -1;
        private boolean mayBeRough;
        private boolean built;

        private Builder(int width, int height, byte[] tiles, byte[] moves, boolean mayBeRough) {
            this.mayBeRough = mayBeRough;
            this.width = width;
            this.height = height;
            this.tiles = tiles;
            this.moves = moves;
        }

        /** Paints one cell. A cell off the map is passed over. */
        public Builder set(int x, int y, Tile tile) {
            if (built) {
                throw new IllegalStateException("This builder has made its grid. Start another with toBuilder().");
            }
            if (x >= 0 && y >= 0 && x < width && y < height) {
                tiles[(y + 1) * (width + 2) + x + 1] = tile.code;
                mayBeRough |= tile == Tile.ROUGH;
                firstChangedRow = Math.min(firstChangedRow, y);
                lastChangedRow = Math.max(lastChangedRow, y);
            }
            return this;
        }

        /** Paints the part of a rectangle that is on the map. */
        public Builder fill(Rect area, Tile tile) {
            for (int y = Math.max(0, area.y()); y < height && (long) y - area.y() < area.height(); y++) {
                for (int x = Math.max(0, area.x()); x < width && area.contains(x, y); x++) {
                    set(x, y, tile);
                }
            }
            return this;
        }

        /**
         * Paints a whole row from tile symbols.
         *
         * @throws IllegalArgumentException for a row of the wrong length, or an unknown tile
         */
        public Builder setRow(int y, String symbols) {
            for (int x = 0; x < symbols.length(); x++) {
                Tile tile = Tile.ofSymbol(symbols.charAt(x)).orElse(null);
                if (tile == null) {
                    throw new IllegalArgumentException("unknown tile '" + Character.toString(symbols.codePointAt(x))
                            + "' at " + new Cell(x, y) + ". Use . floor, ~ rough ground, o cover or # wall");
                }
                set(x, y, tile);
            }
            if (symbols.length() != width) {
                throw new IllegalArgumentException("row " + y + " has " + symbols.length() + " cells, but the map is "
                        + width + " wide. Make every row the same length");
            }
            return this;
        }

        /** Makes the grid. The builder can't paint afterwards. */
        public Grid build() {
            built = true;
            for (int y = Math.max(0, firstChangedRow - 1); y <= Math.min(height - 1, lastChangedRow + 1); y++) {
                int start = (y + 1) * (width + 2) + 1;
                for (int index = start; index < start + width; index++) {
                    moves[index] = FlatGrid.legalMoves(tiles, index, width + 2);
                }
            }
            return new Grid(width, height, tiles, moves, mayBeRough);
        }
    }
}
