package dev.heathold.grid.kernel;

import dev.heathold.grid.Sight;
import java.util.HashMap;
import java.util.Map;

/**
 * Every line of {@link Sight} within a range, as a tree in which lines that start alike share their first steps. A
 * <em>spot</em> is an offset from the viewer, as an index into a square around it.
 */
public final class SightLines {
    /** The tree grows with the cube of the range, so those who use it look no farther than this. */
    public static final int MAX_RANGE = 32;

    final int radius;
    final int side;

    // One entry a node, parents first. A straight step names its own spot as both flanks.
    final int[] parents;
    final int[] spots;
    final int[] leftFlanks;
    final int[] rightFlanks;

    /** Pairs of a spot and the node at which a line to it ends. A spot has two in a row, one for each lean. */
    final int[] endings;

    public SightLines(double range) {
        radius = (int) range;
        side = 2 * radius + 1;
        Tree tree = new Tree();
        IntList ends = new IntList();
        for (int dy = -radius; dy <= radius; dy++) {
            for (int dx = -radius; dx <= radius; dx++) {
                for (int lean = 0; lean < 2 && dx * dx + dy * dy <= range * range; lean++) {
                    ends.add(spot(dx, dy));
                    ends.add(tree.addLine(dx, dy, lean));
                }
            }
        }
        parents = tree.parents.toArray();
        spots = tree.spots.toArray();
        leftFlanks = tree.leftFlanks.toArray();
        rightFlanks = tree.rightFlanks.toArray();
        endings = ends.toArray();
    }

    int spot(int dx, int dy) {
        return (dy + radius) * side + dx + radius;
    }

    private final class Tree {
        final IntList parents = new IntList();
        final IntList spots = new IntList();
        final IntList leftFlanks = new IntList();
        final IntList rightFlanks = new IntList();
        private final Map<Long, Integer> children = new HashMap<>();

        Tree() {
            add(0, spot(0, 0), spot(0, 0), spot(0, 0));
        }

        /** Returns the node at which the line ends. */
        int addLine(int dx, int dy, int lean) {
            int steps = Math.max(Math.abs(dx), Math.abs(dy));
            int node = 0;
            int lastX = 0;
            int lastY = 0;
            for (int step = 1; step <= steps; step++) {
                int x = Integer.signum(dx) * ((2 * step * Math.abs(dx) + steps - lean) / (2 * steps));
                int y = Integer.signum(dy) * ((2 * step * Math.abs(dy) + steps - lean) / (2 * steps));
                long edge = ((long) node << 32) | spot(x, y);
                Integer child = children.get(edge);
                if (child == null) {
                    child = x != lastX && y != lastY
                            ? add(node, spot(x, y), spot(x, lastY), spot(lastX, y))
                            : add(node, spot(x, y), spot(x, y), spot(x, y));
                    children.put(edge, child);
                }
                node = child;
                lastX = x;
                lastY = y;
            }
            return node;
        }

        private int add(int parent, int spot, int leftFlank, int rightFlank) {
            parents.add(parent);
            spots.add(spot);
            leftFlanks.add(leftFlank);
            rightFlanks.add(rightFlank);
            return parents.size() - 1;
        }
    }
}
