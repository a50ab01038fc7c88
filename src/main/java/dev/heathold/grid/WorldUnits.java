package dev.heathold.grid;

/**
 * How positions in a game's world lie on a map. It is immutable.
 *
 * @param originX the world's x at the map's left edge, or at its right edge if x is flipped
 * @param originY the world's y at the map's top edge, or at its bottom edge if y is flipped
 * @param cellWidth the world's units along a cell's side
 * @param cellHeight likewise, for y
 * @param flipsX whether x grows leftward
 * @param flipsY whether y grows upward
 */
public record WorldUnits(
        double originX, double originY, double cellWidth, double cellHeight, boolean flipsX, boolean flipsY) {
    /** Columns and rows, from the top left. */
    public static final WorldUnits CELLS = of(1);

    /** Refuses a cell with no size. */
    public WorldUnits {
        if (!(cellWidth > 0 && cellHeight > 0 && Double.isFinite(cellWidth + cellHeight + originX + originY))) {
            throw new IllegalArgumentException("a cell's size must be above 0");
        }
    }

    /** Returns units of which so many go to a cell, from the top left. */
    public static WorldUnits of(double perCell) {
        return new WorldUnits(0, 0, perCell, perCell, false, false);
    }

    /** Returns a copy whose y grows upward from the map's bottom edge, as in libGDX. */
    public WorldUnits withYUp() {
        return new WorldUnits(originX, originY, cellWidth, cellHeight, flipsX, true);
    }

    /** Returns the cell that a position is in, which may be just off the map. */
    public Cell cellAt(double x, double y, Grid grid) {
        return new Cell(columnOf(x, grid.width()), rowOf(y, grid.height()));
    }

    /** Returns the cell that a position is in, or the nearest on the map. It allocates nothing. */
    public Cell cellAt(double x, double y, LiveGrid level) {
        return level.cell(
                Math.max(0, Math.min(level.width() - 1, columnOf(x, level.width()))),
                Math.max(0, Math.min(level.height() - 1, rowOf(y, level.height()))));
    }

    /** Returns the x of a cell's centre. */
    public double xOf(Cell cell, LiveGrid level) {
        return originX + cellWidth * ((flipsX ? level.width() - 1 - cell.x() : cell.x()) + 0.5);
    }

    /** Returns the y of a cell's centre. */
    public double yOf(Cell cell, LiveGrid level) {
        return originY + cellHeight * ((flipsY ? level.height() - 1 - cell.y() : cell.y()) + 0.5);
    }

    private int columnOf(double x, int width) {
        return along((x - originX) / cellWidth, flipsX, width);
    }

    private int rowOf(double y, int height) {
        return along((y - originY) / cellHeight, flipsY, height);
    }

    private static int along(double cells, boolean flips, int size) {
        int index = (int) Math.max(-1, Math.min(size, Math.floor(cells + 1e-9)));
        return flips ? size - 1 - index : index;
    }
}
