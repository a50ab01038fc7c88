package dev.heathold.tactics.loops;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.grid.Rect;
import dev.heathold.grid.kernel.IntList;
import dev.heathold.tactics.Loop;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the loops on some ground. Each goes round an <em>island</em>: obstacles that don't join the outer wall. Obstacles
 * are also grown by a cell or two, which joins near ones and gives wider loops, and wide open floor has an island put in it.
 */
public final class LoopFinder {
    /** On a shorter loop the head of a horde meets its tail, and on a longer one it never gathers. */
    private static final int SHORTEST = 26;

    private static final int LONGEST = 140;
    private static final int BEST_LENGTH = 56;
    private static final int MOST_GROWTH = 3;

    /** Open floor has a loop round a cell that is this far from every obstacle. */
    private static final int OPEN = 5;

    private static final int WIDEST_CIRCLE = 5;
    private static final int AMPLE_WIDTH = 5;

    /** A loop with this share of its cells within two of a likelier one is the same loop. */
    private static final double ALIKE = 0.6;

    private static final int MOST_LOOPS = 64;

    private final Rect area;
    private final int stride;

    /** Each cell's distance from the nearest obstacle, where a diagonal counts 1. A border of obstacles lies round them. */
    private final int[] clearance;

    private final int[] steps;

    private LoopFinder(Rect area, Predicate<Cell> isGround) {
        this.area = area;
        stride = area.width() + 2;
        clearance = new int[stride * (area.height() + 2)];
        steps = Stream.of(Direction.values())
                .mapToInt(way -> way.dy() * stride + way.dx())
                .toArray();
        for (int index = stride; index < clearance.length - stride; index++) {
            Cell cell = cellAt(index);
            if (area.contains(cell.x(), cell.y()) && isGround.test(cell)) {
                clearance[index] = 1 + leastAbove(index, -1);
            }
        }
        for (int index = clearance.length - stride - 1; index > stride; index--) {
            clearance[index] = clearance[index] == 0 ? 0 : Math.min(clearance[index], 1 + leastAbove(index, 1));
        }
    }

    /** Returns the least clearance of the four neighbours before a cell, or with a sign of 1 of those after it. */
    private int leastAbove(int index, int sign) {
        int row = index + sign * stride;
        return Math.min(
                Math.min(clearance[index + sign], clearance[row]), Math.min(clearance[row - 1], clearance[row + 1]));
    }

    private Cell cellAt(int index) {
        return new Cell(area.x() + index % stride - 1, area.y() + index / stride - 1);
    }

    /** Returns the loops within an area, the likeliest first. */
    public static List<Loop> find(Rect area, Predicate<Cell> isGround) {
        return new LoopFinder(area, isGround).all();
    }

    private List<Loop> all() {
        List<List<Integer>> rings = new ArrayList<>();
        for (int growth = 0; growth <= MOST_GROWTH; growth++) {
            addRings(growth, rings);
        }
        addCircles(rings);
        rings.removeIf(ring -> ring.size() < SHORTEST || ring.size() > LONGEST);
        List<Loop> loops = new ArrayList<>();
        BitSet covered = new BitSet();
        rings.stream()
                .map(ring -> Map.entry(ring, merit(ring)))
                .sorted(Comparator.comparingDouble(ring -> -ring.getValue()))
                .map(Map.Entry::getKey)
                .forEachOrdered(ring -> {
                    if (loops.size() < MOST_LOOPS
                            && ring.stream().filter(covered::get).count() < ALIKE * ring.size()) {
                        ring.forEach(index -> cover(index, 2, covered));
                        loops.add(loopOf(ring));
                    }
                });
        return loops;
    }

    private void cover(int index, int radius, BitSet cells) {
        for (int row = index - radius * stride; row <= index + radius * stride; row += stride) {
            cells.set(Math.max(0, row - radius), Math.max(0, row + radius + 1));
        }
    }

    /** Room to pass a zombie that comes the other way counts most. */
    private double merit(List<Integer> ring) {
        IntSummaryStatistics widths = ring.stream()
                .mapToInt(index -> Math.min(AMPLE_WIDTH, across(index).size()))
                .summaryStatistics();
        return widths.getAverage() + 0.5 * widths.getMin() - Math.abs(ring.size() - BEST_LENGTH) / (double) BEST_LENGTH;
    }

    private void addRings(int growth, List<List<Integer>> rings) {
        BitSet seen = new BitSet();
        for (int first = 0; first < clearance.length; first++) {
            if (clearance[first] <= growth && !seen.get(first)) {
                int size = fill(first, growth, seen);
                // The first is the border, with all that joins it.
                if (first > 0 && size <= LONGEST * LONGEST / 8) {
                    rings.add(ringAround(first, growth));
                }
            }
        }
    }

    private int fill(int first, int growth, BitSet seen) {
        IntList cells = new IntList();
        cells.add(first);
        seen.set(first);
        for (int i = 0; i < cells.size(); i++) {
            for (int step : steps) {
                int next = cells.get(i) + step;
                if (next >= 0 && next < clearance.length && clearance[next] <= growth && !seen.get(next)) {
                    seen.set(next);
                    cells.add(next);
                }
            }
        }
        return cells.size();
    }

    /**
     * Returns the shortest way round an island, given its first cell in reading order, or nothing if that is too long. It
     * leads from one side of the column above that cell to the other without crossing it.
     */
    private List<Integer> ringAround(int top, int growth) {
        int gate = top - stride;
        Map<Integer, Integer> cameFrom = new HashMap<>(Map.of(gate + 1, gate));
        List<Integer> edge = List.of(gate + 1);
        for (int length = 0; length < LONGEST && !edge.isEmpty() && !cameFrom.containsKey(gate - 1); length++) {
            List<Integer> further = new ArrayList<>();
            for (int index : edge) {
                for (Direction way : Direction.values()) {
                    int next = index + way.dy() * stride + way.dx();
                    if (clearance[next] > growth
                            && clearance[index + way.dx()] > 0
                            && clearance[next - way.dx()] > 0
                            && !(next <= gate && (gate - next) % stride == 0)
                            && cameFrom.putIfAbsent(next, index) == null) {
                        further.add(next);
                    }
                }
            }
            edge = further;
        }
        return cameFrom.containsKey(gate - 1)
                ? Stream.iterate(gate - 1, Objects::nonNull, cameFrom::get).toList()
                : List.of();
    }

    /** Adds a square ring, with cut corners, round the middle of each open space. */
    private void addCircles(List<List<Integer>> rings) {
        BitSet near = new BitSet();
        IntStream.range(0, clearance.length)
                .filter(index -> clearance[index] >= OPEN)
                .boxed()
                .sorted(Comparator.comparingInt(index -> -clearance[index]))
                .forEachOrdered(middle -> {
                    if (!near.get(middle)) {
                        cover(middle, 2 * Math.min(clearance[middle], 2 * WIDEST_CIRCLE), near);
                        rings.add(circle(middle, Math.min(WIDEST_CIRCLE, clearance[middle] - 2)));
                    }
                });
    }

    private List<Integer> circle(int middle, int radius) {
        List<Integer> ring = new ArrayList<>();
        int[] sides = {1, stride, -1, -stride};
        for (int side = 0; side < 4; side++) {
            for (int along = 1 - radius; along < radius; along++) {
                ring.add(middle - radius * sides[(side + 1) % 4] + along * sides[side]);
            }
        }
        return ring;
    }

    private Loop loopOf(List<Integer> ring) {
        return new Loop(
                ring.stream().map(this::cellAt).toList(),
                ring.stream()
                        .map(this::across)
                        .distinct()
                        .sorted(Comparator.comparingInt(List::size))
                        .toList());
    }

    /** Returns the shorter of the row and the column of ground through a cell. */
    private List<Cell> across(int index) {
        int step = spanOf(index, 1) <= spanOf(index, stride) ? 1 : stride;
        int first = endOf(index, -step);
        return IntStream.range(0, spanOf(index, step))
                .mapToObj(place -> cellAt(first + place * step))
                .toList();
    }

    private int spanOf(int index, int step) {
        return (endOf(index, step) - endOf(index, -step)) / step + 1;
    }

    private int endOf(int index, int step) {
        int end = index;
        while (clearance[end + step] > 0) {
            end += step;
        }
        return end;
    }
}
