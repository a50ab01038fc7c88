package dev.heathold.analysis;

import dev.heathold.grid.Cell;
import dev.heathold.grid.FlatGrid;
import dev.heathold.grid.IntList;

/** A grid's connected areas of walkable cells, numbered from 1 in reading order. 0 is not walkable. */
final class Regions {
    private final FlatGrid grid;
    private final int[] regionAt;
    private final IntList firstCells = new IntList();
    private final IntList sizes = new IntList();

    Regions(FlatGrid grid) {
        this.grid = grid;
        regionAt = new int[grid.indexCount()];
        IntList members = new IntList();
        for (int start = 0; start < regionAt.length; start++) {
            if (grid.isWalkableAt(start) && regionAt[start] == 0) {
                firstCells.add(start);
                fill(start, members);
                sizes.add(members.size());
            }
        }
    }

    private void fill(int start, IntList members) {
        members.clear();
        members.add(start);
        regionAt[start] = count();
        for (int place = 0; place < members.size(); place++) {
            // Straight moves are enough: a legal diagonal always has a straight way round.
            for (int move = 0; move < 4; move++) {
                int neighbour = members.get(place) + grid.step(move);
                if (grid.isWalkableAt(neighbour) && regionAt[neighbour] == 0) {
                    regionAt[neighbour] = count();
                    members.add(neighbour);
                }
            }
        }
    }

    int count() {
        return firstCells.size();
    }

    int at(int x, int y) {
        return regionAt[grid.index(x, y)];
    }

    int at(Cell cell) {
        return at(cell.x(), cell.y());
    }

    int size(int region) {
        return sizes.get(region - 1);
    }

    Cell firstCell(int region) {
        return grid.cellAt(firstCells.get(region - 1));
    }
}
