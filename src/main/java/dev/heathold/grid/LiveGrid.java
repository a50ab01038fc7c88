package dev.heathold.grid;

import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.world.World;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * A map that changes while a game runs. Every scent, danger map and query that is made on it follows its edits. Moves
 * and sight have the rules of a {@link Grid}. Not safe for several threads.
 */
public final class LiveGrid {
    /** @hidden */
    @SuppressWarnings({"exports", "InvalidBlockTag", "MissingSummary"})
    public final World world;

    private final FlatGrid flat;

    private @Nullable Grid snapshot;

    /** Starts as a copy of a grid. */
    public LiveGrid(Grid start) {
        world = World.changing(start, new BitSet(), true);
        flat = world.flat();

        snapshot = start;
    }

    /** Returns the number of columns. */
    public int width() {
        return flat.width();
    }

    /** Returns the number of rows. */
    public int height() {
        return flat.height();
    }

    /** Returns the tile of a cell; wall outside the map. */
    public Tile tile(Cell cell) {
        return flat.contains(cell) ? Tile.ofCode(flat.tiles[flat.index(cell)]) : Tile.WALL;
    }

    /**
     * Changes a cell, as when a door opens or shuts. Whoever stands there may stay, and can step out to a side.
     *
     * @throws IllegalArgumentException if the cell is off the map
     */
    public void set(Cell cell, Tile tile) {
        if (world.setTile(flat.checkedIndex(cell), tile)) {
            snapshot = null;
        }
    }

    /** Returns the cell in a column and row. On the map it is always the same object, so a frame need not allocate. */
    public Cell cell(int x, int y) {
        return world.cell(x, y);
    }

    /** Returns the map as it is now, to score or to save. After an edit, that copies it. */
    public Grid toGrid() {
        if (snapshot == null) {
            snapshot = new Grid(width(), height(), flat.tiles.clone(), flat.moves.clone(), flat.mayBeRough);
        }
        return snapshot;
    }
}
