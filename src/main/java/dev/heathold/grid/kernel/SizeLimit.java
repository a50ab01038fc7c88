package dev.heathold.grid.kernel;

import dev.heathold.grid.Grid;

/** The largest map, for readers that must ask before they spend the memory. */
public final class SizeLimit {
    /** How a message that refuses a map's size ends. */
    public static final String PAST_THE_LIMIT =
            "past the limit of 16,777,216 cells (4096 × 4096) and 16,384 a side. Use a part of it";

    private SizeLimit() {}

    /** Refuses a size that no grid may have. */
    public static void checkSize(long width, long height) {
        if (width < 1 || height < 1) {
            throw new IllegalArgumentException("the map is empty. It needs at least one row and one column");
        }
        if (width > Grid.MAX_SIDE || height > Grid.MAX_SIDE || width * height > Grid.MAX_CELLS) {
            throw new IllegalArgumentException("the map is " + width + " × " + height + ", " + PAST_THE_LIMIT);
        }
    }
}
