package dev.heathold.tactics;

import dev.heathold.grid.FlatGrid;
import dev.heathold.grid.Grid;
import dev.heathold.grid.IntList;
import java.util.BitSet;

/** Picks the best cells that stand apart. Ties go by y, then x. */
final class Ranking {
    private final double[] values;

    // A heap, since a short list needs only the first few of millions of cells in order.
    private final int[] heap;
    private int size;

    /** The array of cells is used up. */
    Ranking(int[] cells, double[] values) {
        this.values = values;
        heap = cells;
        size = cells.length;
        for (int place = size / 2 - 1; place >= 0; place--) {
            sink(place);
        }
    }

    /**
     * Returns the best cell, then the best one at least {@code spacing} from all before it, and so on.
     *
     * @param cells the indices to choose from; the array is used up
     * @param values a flat array in which higher is better
     */
    static int[] best(FlatGrid grid, int[] cells, double[] values, int limit, double spacing) {
        Ranking ranking = new Ranking(cells, values);
        BitSet tooNear = new BitSet();
        IntList chosen = new IntList();
        while (chosen.size() < limit && ranking.size > 0) {
            int index = ranking.takeBest();
            if (!tooNear.get(index)) {
                chosen.add(index);
                markNearer(grid, index, Math.min(spacing, 2.0 * Grid.MAX_SIDE), tooNear);
            }
        }
        return chosen.toArray();
    }

    private static void markNearer(FlatGrid grid, int index, double spacing, BitSet marks) {
        int centreX = grid.columnOf(index);
        int centreY = grid.rowOf(index);
        int radius = (int) spacing;
        for (int y = Math.max(0, centreY - radius); y <= Math.min(grid.height() - 1, centreY + radius); y++) {
            double room = spacing * spacing - (double) (y - centreY) * (y - centreY);
            int reach = (int) Math.ceil(Math.sqrt(room)) - 1;
            if (reach >= 0) {
                marks.set(
                        grid.index(Math.max(0, centreX - reach), y),
                        grid.index(Math.min(grid.width(), centreX + reach + 1), y));
            }
        }
    }

    boolean isEmpty() {
        return size == 0;
    }

    int takeBest() {
        int best = heap[0];
        heap[0] = heap[--size];
        sink(0);
        return best;
    }

    private void sink(int start) {
        int index = heap[start];
        int place = start;
        for (int child = 2 * place + 1; child < size; child = 2 * place + 1) {
            if (child + 1 < size && beats(heap[child + 1], heap[child])) {
                child++;
            }
            if (!beats(heap[child], index)) {
                break;
            }
            heap[place] = heap[child];
            place = child;
        }
        heap[place] = index;
    }

    private boolean beats(int a, int b) {
        return values[a] > values[b] || (values[a] == values[b] && a < b);
    }
}
