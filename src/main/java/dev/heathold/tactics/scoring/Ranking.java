package dev.heathold.tactics.scoring;

import dev.heathold.grid.Grid;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.IntList;
import java.util.BitSet;

/** Picks the best cells that stand apart. Ties go by y, then x. */
public final class Ranking {
    /** Cells are taken in runs of this many indices, of which the heap holds only the best that is left. */
    static final int RUN = 64;

    private final double[] values;

    // A heap, since a short list needs only the first few of millions of cells in order.
    private final int[] heap;
    private int size;

    /** Takes a flat array in which higher is better and NaN is no candidate, and each run's {@link #bestOfRun best}. */
    Ranking(double[] values, int[] bestOfRuns) {
        this.values = values;
        heap = new int[bestOfRuns.length + 1];
        for (int best : bestOfRuns) {
            if (best >= 0) {
                heap[size++] = best;
            }
        }
        for (int i = size / 2 - 1; i >= 0; i--) {
            sink(i);
        }
    }

    /** Returns a run's best cell, or -1. The JDK's maximum would stop at a NaN. */
    static int bestOfRun(double[] values, int first) {
        int best = -1;
        double most = Double.NEGATIVE_INFINITY;
        for (int index = first, end = Math.min(values.length, first + RUN); index < end; index++) {
            if (values[index] > most) {
                best = index;
                most = values[index];
            }
        }
        return best;
    }

    /** Returns the best cell of a run among those that rank after a given one, or -1. */
    private int bestOfRun(int first, double valueTaken, int indexTaken) {
        int best = -1;
        double most = Double.NEGATIVE_INFINITY;
        for (int index = first, end = Math.min(values.length, first + RUN); index < end; index++) {
            double value = values[index];
            if (value > most && (value < valueTaken || (value == valueTaken && index > indexTaken))) {
                best = index;
                most = value;
            }
        }
        return best;
    }

    /** Returns the best cell, then the best one at least {@code spacing} from all before it, and so on. */
    int[] best(FlatGrid grid, int limit, double spacing) {
        BitSet tooNear = new BitSet();
        IntList chosen = new IntList();
        while (chosen.size() < limit && size > 0) {
            int index = takeBest();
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

    public boolean isEmpty() {
        return size == 0;
    }

    public int takeBest() {
        int best = heap[0];
        int next = bestOfRun(best - best % RUN, values[best], best);
        heap[0] = next >= 0 ? next : heap[--size];
        sink(0);
        return best;
    }

    private void sink(int start) {
        int index = heap[start];
        int slot = start;
        for (int child = 2 * slot + 1; child < size; child = 2 * slot + 1) {
            if (child + 1 < size && beats(heap[child + 1], heap[child])) {
                child++;
            }
            if (!beats(heap[child], index)) {
                break;
            }
            heap[slot] = heap[child];
            slot = child;
        }
        heap[slot] = index;
    }

    private boolean beats(int a, int b) {
        return values[a] > values[b] || (values[a] == values[b] && a < b);
    }
}
