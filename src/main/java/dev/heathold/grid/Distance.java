package dev.heathold.grid;

import dev.heathold.grid.kernel.Flood;
import java.util.Collection;
import java.util.List;

/** Walking distance, in cells. A move costs its length, 1 or √2, times the mean cost of its two cells. */
public final class Distance {
    private Distance() {}

    /**
     * Returns the walk from each cell to the nearest source, or NaN where there is none.
     *
     * @throws IllegalArgumentException if a source isn't walkable
     */
    public static Field from(Grid grid, Collection<Cell> sources) {
        return new Flood(grid.flat)
                .startFrom(List.copyOf(sources))
                .finishUnlisted()
                .freeze();
    }
}
