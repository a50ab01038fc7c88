package dev.heathold.analysis;

import dev.heathold.grid.Cell;
import dev.heathold.sim.Measure;
import java.util.List;

/**
 * The best team that was found in a zone.
 *
 * @param zone where it stands
 * @param cells one for each member, in the lineup's order
 * @param held how it does in an endless siege, on seeds that the search didn't use
 */
public record Camp(Zone zone, List<Cell> cells, Measure held) {
    /** Copies the list. */
    public Camp {
        cells = List.copyOf(cells);
    }
}
