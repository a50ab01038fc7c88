package dev.heathold.files.importers.level;

import dev.heathold.files.importers.Affine;
import dev.heathold.files.importers.Label;
import java.util.List;
import java.util.function.LongFunction;

/**
 * A layer of tiles.
 *
 * @param labels its own, then those of the groups around it
 * @param place takes its columns and rows to the source tool's units
 * @param types says what the tile with a key is
 */
public record TileLayer(List<Label> labels, Affine place, Tiles tiles, LongFunction<TileType> types) {
    public interface Tiles {
        /** Visits each tile that isn't empty. */
        void visit(Visitor visitor);
    }

    public interface Visitor {
        /** A key tells a tile, and how it is flipped, from the layer's others. */
        void visit(long x, long y, long key);
    }
}
