package dev.heathold.editor.document;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Rect;
import dev.heathold.grid.Tile;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Regions;
import dev.heathold.scenario.Scenario;
import java.util.Arrays;
import java.util.BitSet;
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
        if (!grid.contains(start)) {
            return this;
        }
        Grid map = grid.source();
        Tile first = map.tile(start);
        BitSet barred = new BitSet();
        Pieces.barrierCells(room).forEach(cell -> barred.set(grid.index(cell)));
        boolean onBarrier = barred.get(grid.index(start));
        BitSet alike = new BitSet(grid.indexCount());
        for (int y = 0; y < map.height(); y++) {
            for (int x = 0; x < map.width(); x++) {
                if (map.tile(x, y) == first && barred.get(grid.index(x, y)) == onBarrier) {
                    alike.set(grid.index(x, y));
                }
            }
        }
        Regions patches = new Regions(grid, alike);
        cells.or(patches.cellsOf(patches.holding(List.of(start))));
        return this;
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
