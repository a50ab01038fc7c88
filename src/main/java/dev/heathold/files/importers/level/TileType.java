package dev.heathold.files.importers.level;

import dev.heathold.files.importers.Label;
import dev.heathold.files.importers.Outline;
import java.util.List;
import java.util.Optional;

/**
 * What a tile is. Its places are counted in its layer's cells, from the top left of its own.
 *
 * @param shapes its collision shapes
 * @param footprint the ground that it takes if it has no shape
 */
public record TileType(List<Label> labels, List<Outline> shapes, Outline footprint, Optional<Sprite> sprite) {
    public static TileType plain(List<Label> labels) {
        return new TileType(labels, List.of(), Outline.UNIT, Optional.empty());
    }
}
