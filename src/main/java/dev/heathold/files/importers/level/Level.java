package dev.heathold.files.importers.level;

import dev.heathold.files.importers.Label;
import dev.heathold.files.importers.Point;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Layers of tiles, and objects, in the source tool's units.
 *
 * @param format the tool, as a scenario's source names it
 * @param layers from the bottom up
 * @param art the layers to draw, from the bottom up
 * @param backdrops the pictures behind those
 * @param idle labels that the file declares, whether or not anything has them
 * @param grid gives the tile grid that sets the cells, from the layers that shape the room
 * @param spansObjects whether a level with no edge reaches out to objects that nothing is made of
 */
public record Level(
        String format,
        List<TileLayer> layers,
        List<LevelObject> objects,
        List<TileLayer> art,
        List<Sprite> backdrops,
        List<Label> idle,
        Function<List<TileLayer>, TileGrid> grid,
        boolean spansObjects) {
    public static final int MAX_OBJECTS = 100_000;

    /**
     * A grid of tiles.
     *
     * @param origin a corner of some tile, and the level's top left if it has edges
     * @param size in tiles, unless the level has no edge
     */
    public record TileGrid(Point origin, double tileWidth, double tileHeight, Optional<Point> size) {}
}
