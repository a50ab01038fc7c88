package dev.heathold.game;

import dev.heathold.grid.Cell;
import dev.heathold.grid.CrowdCells;
import dev.heathold.grid.Direction;
import dev.heathold.grid.LiveGrid;
import dev.heathold.grid.kernel.FlatGrid;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The cells that some bodies stand on, as a list that can tell at once whether a cell is taken. Two may share a cell.
 * Reading it by number, and moving its members, allocate nothing. Not safe for several threads.
 */
public final class Crowd extends AbstractList<Cell> implements CrowdCells {
    private final LiveGrid level;
    private final FlatGrid grid;
    private final List<Cell> cells = new ArrayList<>();
    private final int[] bodiesAt;

    /** Starts with nobody. A cell that is added must be on this map. */
    public Crowd(LiveGrid level) {
        this.level = level;
        grid = level.world.flat();
        bodiesAt = new int[grid.indexCount()];
    }

    /** Moves a member to a neighbouring cell, or leaves it where it is if there is no direction. */
    public void step(int member, @Nullable Direction way) {
        Cell from = get(member);
        if (way != null) {
            set(member, level.cell(from.x() + way.dx(), from.y() + way.dy()));
        }
    }

    @Override
    public boolean contains(@Nullable Object other) {
        return other instanceof Cell cell && grid.contains(cell) && bodiesAt[grid.index(cell)] > 0;
    }

    @Override
    public Cell get(int member) {
        return cells.get(member);
    }

    @Override
    public int size() {
        return cells.size();
    }

    @Override
    public Cell set(int member, Cell cell) {
        int index = grid.checkedIndex(cell);
        Cell left = cells.set(member, cell);
        bodiesAt[grid.index(left)]--;
        bodiesAt[index]++;
        return left;
    }

    @Override
    public void add(int member, Cell cell) {
        int index = grid.checkedIndex(cell);
        cells.add(member, cell);
        bodiesAt[index]++;
        modCount++;
    }

    @Override
    public Cell remove(int member) {
        Cell left = cells.remove(member);
        bodiesAt[grid.index(left)]--;
        modCount++;
        return left;
    }
}
