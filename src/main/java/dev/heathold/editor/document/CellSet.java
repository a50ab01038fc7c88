package dev.heathold.editor.document;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Rect;
import dev.heathold.grid.Tile;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.scenario.Scenario;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/** Some cells of a map, gathered by a tool. Cells off the map are passed over. */
public final class CellSet {
    private final FlatGrid grid;
    private final BitSet cells = new BitSet();

    public CellSet(Grid grid) {
        this.grid = FlatGrid.of(grid);
    }

    /** Returns the square that a brush of some size covers. */
    public static Rect nib(Cell centre, int size) {
        return new Rect(centre.x() - (size - 1) / 2, centre.y() - (size - 1) / 2, size, size);
    }

    public CellSet add(Rect rect) {
        grid.mark(rect, cells);
        return this;
    }

    /** Adds a line without gaps, however far apart its ends are. */
    public CellSet addLine(Cell from, Cell to, int size) {
        int dx = to.x() - from.x();
        int dy = to.y() - from.y();
        double steps = Math.max(1, Math.max(Math.abs(dx), Math.abs(dy)));
        for (int step = 0; step <= steps; step++) {
            add(nib(from.plus((int) Math.round(step / steps * dx), (int) Math.round(step / steps * dy)), size));
        }
        return this;
    }

    /** Adds a rectangle's edge, which thickens inward. */
    public CellSet addOutline(Rect rect, int thickness) {
        int wide = Math.min(thickness, rect.width());
        int high = Math.min(thickness, rect.height());
        return add(new Rect(rect.x(), rect.y(), rect.width(), high))
                .add(new Rect(rect.x(), rect.y() + rect.height() - high, rect.width(), high))
                .add(new Rect(rect.x(), rect.y(), wide, rect.height()))
                .add(new Rect(rect.x() + rect.width() - wide, rect.y(), wide, rect.height()));
    }

    /** Adds the patch of one tile that a cell lies in, up to a barrier's edge. Like heat, it doesn't slip through a diagonal gap. */
    public CellSet addPatch(Scenario room, Cell start) {
        Tile first = grid.source().tile(start);
        BitSet barred = new BitSet();
        Pieces.barrierCells(room).forEach(cell -> barred.set(grid.index(cell)));
        boolean onBarrier = grid.contains(start) && barred.get(grid.index(start));
        CellTest alike = (x, y) -> grid.source().tile(x, y) == first && barred.get(grid.index(x, y)) == onBarrier;
        Deque<Cell> seeds = new ArrayDeque<>(List.of(start));
        while (!seeds.isEmpty()) {
            Cell seed = seeds.pop();
            int y = seed.y();
            if (!isUnfilled(seed.x(), y, alike)) {
                continue;
            }
            int left = seed.x();
            while (isUnfilled(left - 1, y, alike)) {
                left--;
            }
            for (int x = left; isUnfilled(x, y, alike); x++) {
                cells.set(grid.index(x, y));
                for (int row = y - 1; row <= y + 1; row += 2) {
                    if (isUnfilled(x, row, alike) && (x == left || !isUnfilled(x - 1, row, alike))) {
                        seeds.push(new Cell(x, row));
                    }
                }
            }
        }
        return this;
    }

    private interface CellTest {
        boolean test(int x, int y);
    }

    private boolean isUnfilled(int x, int y, CellTest alike) {
        return grid.source().contains(x, y) && alike.test(x, y) && !cells.get(grid.index(x, y));
    }

    boolean contains(Cell cell) {
        return grid.contains(cell) && cells.get(grid.index(cell));
    }

    boolean touches(Cell cell) {
        return contains(cell) || Arrays.stream(Direction.values()).anyMatch(way -> contains(cell.step(way)));
    }

    Stream<Cell> cells() {
        return cells.stream().mapToObj(grid::cellAt);
    }
}
