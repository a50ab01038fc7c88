package dev.heathold.render;

import dev.heathold.grid.Cell;

/**
 * Where a map lies on a picture, in pixels.
 *
 * @param left where column 0 starts
 * @param top where row 0 starts
 * @param size the side of a cell
 */
public record Placement(double left, double top, double size) {
    public double x(double column) {
        return left + column * size;
    }

    public double y(double row) {
        return top + row * size;
    }

    public double centreX(Cell cell) {
        return x(cell.x() + 0.5);
    }

    public double centreY(Cell cell) {
        return y(cell.y() + 0.5);
    }

    public Cell cellAt(double x, double y) {
        return new Cell((int) Math.floor((x - left) / size), (int) Math.floor((y - top) / size));
    }
}
