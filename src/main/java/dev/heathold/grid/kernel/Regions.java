package dev.heathold.grid.kernel;

import dev.heathold.grid.Cell;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;

/**
 * The connected parts of some of a map's cells, numbered from 1 in reading order. 0 is no part. Straight moves are
 * enough to join cells, since a legal diagonal always has a straight way round.
 *
 * <p>It works on unbroken runs of cells in a row, so its time and memory follow the map's outline and not its area.
 */
public final class Regions {
    private final FlatGrid grid;

    // Each run's first index, the index after its last, and its region.
    private final int[] starts;
    private final int[] ends;
    private final int[] regions;

    private final IntList firstCells = new IntList();
    private final int[] sizes;

    /** Finds the parts of a map's walkable cells. */
    public Regions(FlatGrid grid) {
        this(grid, grid.walkable());
    }

    /** Finds the parts of the cells with these indices. */
    public Regions(FlatGrid grid, BitSet open) {
        this.grid = grid;
        IntList firsts = new IntList();
        IntList lasts = new IntList();
        // The border of wall keeps a run from going on into the next row.
        for (int start = open.nextSetBit(0); start >= 0; start = open.nextSetBit(lasts.get(lasts.size() - 1))) {
            firsts.add(start);
            lasts.add(open.nextClearBit(start));
        }
        starts = firsts.toArray();
        ends = lasts.toArray();
        regions = numbered(joinedRuns());
        sizes = new int[count() + 1];
        for (int run = 0; run < starts.length; run++) {
            sizes[regions[run]] += ends[run] - starts[run];
        }
    }

    /** Returns a union-find forest of the runs, in which a parent never comes after its child. */
    private int[] joinedRuns() {
        int[] parents = new int[starts.length];
        int above = 0;
        for (int run = 0; run < starts.length; run++) {
            parents[run] = run;
            while (ends[above] + grid.stride() <= starts[run]) {
                above++;
            }
            for (int other = above; starts[other] + grid.stride() < ends[run]; other++) {
                int one = rootOf(run, parents);
                int two = rootOf(other, parents);
                parents[Math.max(one, two)] = Math.min(one, two);
            }
        }
        return parents;
    }

    private static int rootOf(int run, int[] parents) {
        int root = run;
        while (parents[root] != root) {
            parents[root] = parents[parents[root]];
            root = parents[root];
        }
        return root;
    }

    private int[] numbered(int[] parents) {
        int[] numbers = new int[parents.length];
        for (int run = 0; run < parents.length; run++) {
            if (parents[run] == run) {
                firstCells.add(starts[run]);
            }
            numbers[run] = parents[run] == run ? count() : numbers[parents[run]];
        }
        return numbers;
    }

    public int count() {
        return firstCells.size();
    }

    public int at(int index) {
        int found = Arrays.binarySearch(starts, index);
        int run = found >= 0 ? found : ~found - 1;
        return run >= 0 && index < ends[run] ? regions[run] : 0;
    }

    public int at(int x, int y) {
        return at(grid.index(x, y));
    }

    public int at(Cell cell) {
        return at(grid.index(cell));
    }

    public int size(int region) {
        return sizes[region];
    }

    public Cell firstCell(int region) {
        return grid.cellAt(firstCells.get(region - 1));
    }

    /** Returns the numbers of the regions that some cells lie in. */
    public BitSet holding(Collection<Cell> cells) {
        BitSet found = new BitSet();
        cells.forEach(cell -> found.set(at(cell)));
        found.clear(0);
        return found;
    }

    /** As above, for cells given by their indices. */
    public BitSet holding(BitSet indices) {
        BitSet found = new BitSet();
        int next = indices.nextSetBit(0);
        for (int run = 0; run < starts.length && next >= 0; run++) {
            next = next < starts[run] ? indices.nextSetBit(starts[run]) : next;
            if (next >= 0 && next < ends[run]) {
                found.set(regions[run]);
            }
        }
        return found;
    }

    /** Returns the indices of all the cells of some regions. */
    public BitSet cellsOf(BitSet numbers) {
        BitSet cells = new BitSet(grid.indexCount());
        for (int run = 0; run < starts.length; run++) {
            if (numbers.get(regions[run])) {
                cells.set(starts[run], ends[run]);
            }
        }
        return cells;
    }
}
