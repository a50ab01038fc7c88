package dev.heathold.files.importers.level;

import dev.heathold.files.importers.Affine;
import dev.heathold.files.importers.Label;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.Predicate;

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

        /** Returns the different keys, in order. It stops at a number past which the level is refused anyway. */
        default SortedSet<Long> keys() {
            SortedSet<Long> keys = new TreeSet<>();
            visit((x, y, key) -> {
                if (keys.size() <= LayerSurvey.MAX_TYPES) {
                    keys.add(key);
                }
            });
            return keys;
        }

        default Tiles without(LongPredicate dropped) {
            return visitor -> visit((x, y, key) -> {
                if (!dropped.test(key)) {
                    visitor.visit(x, y, key);
                }
            });
        }
    }

    public interface Visitor {
        /** A key tells a tile, and how it is flipped, from the layer's others. */
        void visit(long x, long y, long key);
    }

    public List<TileType> differentTiles() {
        return tiles.keys().stream().map(types::apply).toList();
    }

    /** Returns a copy in which some of its labels mean nothing unless they are picked. */
    public TileLayer ignoring(Predicate<Label> ignored) {
        return new TileLayer(Label.ignoring(labels, ignored), place, tiles, types);
    }
}
