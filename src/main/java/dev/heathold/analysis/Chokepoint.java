package dev.heathold.analysis;

import dev.heathold.grid.Cell;
import java.util.List;

/**
 * A doorway, or a passage's mouth.
 *
 * @param cells those across it, in reading order. Walls on them would close it
 * @param zones the numbers of the zones on its two sides, the cells' own first. Inside a wing they are the same
 */
public record Chokepoint(List<Cell> cells, List<Integer> zones) {
    /** Copies the lists. */
    public Chokepoint {
        cells = List.copyOf(cells);
        zones = List.copyOf(zones);
    }

    /** Returns how many can pass it abreast. */
    public int width() {
        return cells.size();
    }

    /** Returns the cell that stands for it in a sentence. */
    public Cell middle() {
        return cells.get((cells.size() - 1) / 2);
    }
}
