package dev.heathold.bots.tactics;

import dev.heathold.bots.SiegeView;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.grid.Rect;
import dev.heathold.tactics.Loop;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** A loop with the ground near it, where each cell knows how far round the loop it lies. It is immutable. */
final class Track {
    /** Loops are looked for this far from the team, each way. */
    private static final int REACH = 36;

    /** How much likelier a loop must be to be worth a cell more of walk to it, in places of their order. */
    private static final double PLACES_PER_CELL = 0.1;

    static final int OFF = -1;

    /** A runner strays no farther from the loop than this, in steps. */
    private static final int VERGE = 12;

    final Loop loop;
    private final Rect area;
    private final int[] places;
    private final int[] strays;

    Track(Loop loop, SiegeView view) {
        this.loop = loop;
        IntSummaryStatistics xs = loop.cells().stream().mapToInt(Cell::x).summaryStatistics();
        IntSummaryStatistics ys = loop.cells().stream().mapToInt(Cell::y).summaryStatistics();
        area = Rect.spanning(
                new Cell(xs.getMin() - VERGE, ys.getMin() - VERGE), new Cell(xs.getMax() + VERGE, ys.getMax() + VERGE));
        places = new int[area.width() * area.height()];
        strays = new int[places.length];
        Arrays.fill(places, OFF);
        List<Cell> reached = new ArrayList<>(loop.cells());
        IntStream.range(0, reached.size()).forEach(slot -> places[indexOf(reached.get(slot))] = slot);
        for (int i = 0; i < reached.size(); i++) {
            Cell from = reached.get(i);
            for (Direction way : Situation.DIRECTIONS) {
                Cell to = from.step(way);
                if (strayOf(from) < VERGE && placeOf(to) == OFF && view.canMove(from, way)) {
                    places[indexOf(to)] = placeOf(from);
                    strays[indexOf(to)] = strayOf(from) + 1;
                    reached.add(to);
                }
            }
        }
    }

    /** Returns the likeliest loop that isn't far from a cell, if there is any. */
    static Optional<Track> near(Cell home, SiegeView view) {
        Rect area = Rect.spanning(home.plus(-REACH, -REACH), home.plus(REACH, REACH));
        Map<Cell, Integer> steps = new HashMap<>(Map.of(home, 0));
        Deque<Cell> waiting = new ArrayDeque<>(List.of(home));
        while (!waiting.isEmpty()) {
            Cell from = waiting.remove();
            for (int move = 0; move < 4; move++) {
                Cell to = from.step(Situation.DIRECTIONS[move]);
                if (view.canMove(from, Situation.DIRECTIONS[move])
                        && area.contains(to.x(), to.y())
                        && Refuges.isForPlayers(view, to, home)
                        && steps.putIfAbsent(to, steps.getOrDefault(from, 0) + 1) == null) {
                    waiting.add(to);
                }
            }
        }
        List<Loop> loops = Loop.in(area, steps::containsKey);
        return loops.stream()
                .min(Comparator.comparingDouble(loop -> loops.indexOf(loop)
                        + PLACES_PER_CELL
                                * loop.cells().stream()
                                        .mapToInt(cell -> steps.getOrDefault(cell, 0))
                                        .min()
                                        .orElseThrow()))
                .map(loop -> new Track(loop, view));
    }

    /** Returns whether a cell has an {@link #indexOf index}. */
    boolean covers(Cell cell) {
        return area.contains(cell.x(), cell.y());
    }

    Cell cellAt(int index, SiegeView view) {
        return view.cell(area.x() + index % area.width(), area.y() + index / area.width());
    }

    int cellCount() {
        return places.length;
    }

    int indexOf(Cell cell) {
        return (cell.y() - area.y()) * area.width() + cell.x() - area.x();
    }

    /** Returns the place in the loop of its cell that is nearest, or {@link #OFF}. */
    int placeOf(Cell cell) {
        return area.contains(cell.x(), cell.y()) ? places[indexOf(cell)] : OFF;
    }

    /** Returns how many steps a cell with a place is from the loop. */
    int strayOf(Cell cell) {
        return strays[indexOf(cell)];
    }

    /** Returns how far round one cell is from another, the shorter way: below 0 if that is backward. */
    int between(Cell from, Cell to) {
        int length = loop.cells().size();
        return Math.floorMod(placeOf(to) - placeOf(from) + length / 2, length) - length / 2;
    }
}
