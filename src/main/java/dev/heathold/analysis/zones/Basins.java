package dev.heathold.analysis.zones;

import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.IntList;
import dev.heathold.grid.work.Scheduler;
import java.util.BitSet;
import java.util.stream.Stream;

/**
 * Cuts a map into pieces where it narrows, by flooding down from its widest places. Cells that no 4 × 4 square covers are
 * flooded apart from the rest, so that a corridor is a piece and not the fringe of a room.
 */
public final class Basins {
    /** Wider places count as this wide, so that a gap of over 6 cells never parts two rooms. */
    private static final int WIDEST = 10;

    private static final int ROOMY = 4;

    private final FlatGrid grid;
    private final byte[] widths;
    private final BitSet roomy = new BitSet();

    /** For each cell, another of its piece, and in the end the piece's first. 0 until it is flooded. */
    private final int[] parents;

    public Basins(FlatGrid grid) {
        this.grid = grid;
        widths = widthsOf(grid);
        parents = new int[grid.indexCount()];
        IntList[] levels = Stream.generate(IntList::new).limit(WIDEST + 1).toArray(IntList[]::new);
        for (int index = 0; index < widths.length; index++) {
            if (widths[index] > 0) {
                levels[widths[index]].add(index);
            }
            for (int row = -1; row <= 1 && widths[index] >= ROOMY; row++) {
                roomy.set(index + row * grid.stride() - 1, index + row * grid.stride() + 2);
            }
        }
        for (int width = WIDEST; width > 0; width--) {
            Scheduler.stopIfCancelled();
            flood(levels[width]);
        }
    }

    /** Returns the side of the largest open square that has each cell in its middle. */
    private static byte[] widthsOf(FlatGrid grid) {
        int stride = grid.stride();
        byte[] clear = new byte[grid.indexCount()];
        BitSet floor = Furniture.floorUnder(grid);
        for (int index = 0; index < clear.length; index++) {
            if (floor.get(index)) {
                clear[index] = (byte) (1 + Math.min(WIDEST, leastBefore(clear, index, 1, stride)));
            }
        }
        for (int index = clear.length - 1; index >= 0; index--) {
            if (clear[index] > 1) {
                clear[index] = (byte) Math.min(clear[index], 1 + leastBefore(clear, index, -1, -stride));
            }
        }
        byte[] widths = new byte[clear.length];
        for (int index = 0; index < clear.length; index++) {
            int width = 2 * clear[index] - 1;
            // A square of even side has four cells in its middle.
            for (int corner = 0; corner < 4 && clear[index] > 0; corner++) {
                int aside = corner % 2 == 0 ? -1 : 1;
                int across = corner < 2 ? -stride : stride;
                int least =
                        Math.min(clear[index + aside], Math.min(clear[index + across], clear[index + aside + across]));
                width = Math.max(width, 2 * Math.min(least, clear[index]));
            }
            widths[index] = (byte) Math.max(0, Math.min(WIDEST, width));
        }
        return widths;
    }

    private static int leastBefore(byte[] clear, int index, int column, int row) {
        return Math.min(
                Math.min(clear[index - column], clear[index - row]),
                Math.min(clear[index - row - column], clear[index - row + column]));
    }

    /** The pieces that there are grow first, and evenly. What they don't reach starts new ones. */
    private void flood(IntList level) {
        IntList edge = new IntList();
        for (int i = 0; i < level.size(); i++) {
            int index = level.get(i);
            for (int move = 0; move < 4 && parents[index] == 0; move++) {
                int next = index + grid.step(move);
                if (widths[next] > widths[index] && roomy.get(next) == roomy.get(index)) {
                    parents[index] = next;
                    edge.add(index);
                }
            }
        }
        spread(edge);
        for (int i = 0; i < level.size(); i++) {
            int index = level.get(i);
            if (parents[index] == 0) {
                parents[index] = index;
                edge.add(index);
                spread(edge);
            }
        }
    }

    private void spread(IntList edge) {
        for (int i = 0; i < edge.size(); i++) {
            int index = edge.get(i);
            for (int move = 0; move < 4; move++) {
                int next = index + grid.step(move);
                if (widths[next] < widths[index] || roomy.get(next) != roomy.get(index)) {
                    continue;
                }
                if (parents[next] == 0) {
                    parents[next] = index;
                    edge.add(next);
                } else {
                    meet(pieceAt(index), pieceAt(next), widths[index]);
                }
            }
        }
        edge.clear();
    }

    /** Two pieces stay apart only if their gap is at most three fifths as wide as the narrower of them. */
    private void meet(int first, int second, int gap) {
        if (5 * gap > 3 * Math.min(widths[first], widths[second])) {
            int wider = widths[first] >= widths[second] ? first : second;
            parents[first] = wider;
            parents[second] = wider;
        }
    }

    /** Returns the index of a widest cell of a cell's piece. It may lie under furniture. */
    int pieceAt(int index) {
        int at = index;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }

    public int widthAt(int index) {
        return widths[index];
    }

    boolean isRoomy(int index) {
        return roomy.get(index);
    }
}
