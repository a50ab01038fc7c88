package dev.heathold.files.importers.godot;

import dev.heathold.files.FileException;
import dev.heathold.files.importers.Affine;
import dev.heathold.files.importers.ImportLog;
import dev.heathold.files.importers.Label;
import dev.heathold.files.importers.PartUse;
import dev.heathold.files.importers.Point;
import dev.heathold.files.importers.UsualNames;
import dev.heathold.files.importers.level.TileLayer;
import dev.heathold.files.importers.level.TileType;
import dev.heathold.files.io.InputFile;
import dev.heathold.files.json.Json;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Gathers the layers of a scene's tile maps, in the forms of Godot 3, 4.0 and 4.3. */
final class TileMaps {
    /** Takes a scene that is placed as a tile. {@code place} takes its parent's units to the tile map's. */
    interface Placer {
        void place(SceneNode scene, Affine place, List<Label> labels);
    }

    /** One layer as it is saved. Its labels are as yet those of any node. */
    private record Saved(Properties own, String name, List<Label> labels, Affine place) {}

    final List<TileLayer> layers = new ArrayList<>();
    final List<TileLayer> art = new ArrayList<>();

    private final SceneBuilder builder;
    private final ImportLog log;
    private long tileNumbers;

    TileMaps(SceneBuilder builder, ImportLog log) {
        this.builder = builder;
        this.log = log;
    }

    void add(SceneNode node, Affine place, List<Label> labels, Placer placer) {
        Properties own = node.properties;
        Properties tileset = own.resource("tile_set").orElse(new Properties(""));
        Saved whole = new Saved(own, node.name, labels, place);
        TileMap3 old = new TileMap3(own, tileset, log);
        TileMap4 map = new TileMap4(own, tileset, log);
        own.find("tile_data").ifPresent(data -> {
            count(data, old.tileSize());
            add(whole, old.tileSize(), old.tiles(data), key -> old.type(node.name, key));
        });
        own.find("tile_map_data").ifPresent(data -> add(whole, map, data, TileMap4.ofBytes(data), placer));
        own.all().keySet().stream()
                .filter(key -> key.matches("layer_\\d{1,9}/tile_data"))
                .sorted(Comparator.comparingInt(String::length))
                .map(key -> part(whole, key.substring(0, key.indexOf('/'))))
                .forEach(layer -> layer.own
                        .find("tile_data")
                        .ifPresent(data -> add(layer, map, data, TileMap4.ofNumbers(data), placer)));
    }

    /** Returns whether some tile lies well to the left of a point or above it, so that it is no corner of the level. */
    boolean surround(Point point) {
        boolean[] isBeyond = {false};
        for (TileLayer layer : layers) {
            layer.tiles().visit((x, y, key) -> {
                Point inner = layer.place().apply(new Point(x + 2.0, y + 2.0));
                isBeyond[0] |= inner.x() < point.x() || inner.y() < point.y();
            });
        }
        return isBeyond[0];
    }

    /** Returns one of a TileMap's layers. One with no name of its own goes by its node's. */
    private static Saved part(Saved node, String key) {
        Properties own = node.own.under(key + "/");
        String name = own.text("name").isEmpty() ? key : own.text("name");
        List<Label> labels = new ArrayList<>(node.labels);
        labels.add(own.text("name").isEmpty() ? labels.size() : 0, Label.of(name, "tile layer"));
        return new Saved(own, name, labels, node.place);
    }

    /** One small scene may be instanced many times. */
    private void count(Value data, Point tileSize) {
        tileNumbers +=
                data.json() instanceof Json.Packed packed ? packed.numbers().size() : 0;
        if (tileNumbers > InputFile.MAX_BYTES) {
            throw new FileException(0, "the layers unpack past the limit of 256 MB. Remove those that aren't needed");
        } else if (!(tileSize.x() >= 1 && tileSize.y() >= 1)) {
            throw data.json().fault("the layer's tiles must be at least 1 pixel in size");
        }
    }

    private void add(Saved layer, TileMap4 map, Value data, TileLayer.Tiles tiles, Placer placer) {
        count(data, map.tileSize());
        Set<Long> keys = tiles.keys();
        Map<Long, SceneNode> scenes = scenes(map, keys);
        Set<String> dataInUse = map.dataSetBy(keys);
        add(
                layer,
                map.tileSize(),
                scenes.isEmpty() ? tiles : tiles.without(scenes::containsKey),
                key -> map.type(layer.name, key, dataInUse));
        if (!scenes.isEmpty() && layer.own.is("enabled", true)) {
            tiles.visit((x, y, key) -> {
                SceneNode scene = scenes.get(key);
                if (scene != null) {
                    placer.place(
                            scene,
                            map.centre(x, y, key),
                            Stream.concat(map.numbers(layer.name, key).stream(), layer.labels.stream())
                                    .toList());
                }
            });
        }
    }

    /** Returns the scenes among some tiles that have a body or a marker. Any other is a tile with the scene's name. */
    private Map<Long, SceneNode> scenes(TileMap4 map, Set<Long> keys) {
        Predicate<SceneNode> matters =
                node -> node.nodeClass().isBody() || node.is(NodeClass.MARKER) || node.is(NodeClass.TILE_MAP);
        Map<Long, SceneNode> scenes = new HashMap<>();
        for (long key : keys) {
            map.scene(key)
                    .flatMap(builder::instance)
                    .filter(root -> matters.test(root) || root.holds(matters))
                    .ifPresent(root -> scenes.put(key, root));
        }
        return scenes;
    }

    private void add(Saved saved, Point size, TileLayer.Tiles tiles, LongFunction<TileType> types) {
        boolean isEnabled = saved.own.is("enabled", true);
        List<Label> labels = new ArrayList<>(isEnabled ? List.of() : List.of(Label.denying(PartUse.NOT_WALL)));
        saved.labels.forEach(label -> labels.add(
                label.isName() && label.guess().isMarker()
                        ? label.guessing(UsualNames.ofPicture(label.name()))
                        : label));
        TileLayer layer =
                new TileLayer(labels, Affine.scaling(size.x(), size.y()).then(saved.place), tiles, types);
        // A layer's name is only a guess at what collides. Where it has shapes, or has them switched off, that is
        // known.
        Predicate<Label> namesWalls = label -> label.isName() && label.guess() == PartUse.WALL;
        boolean isKnown = labels.stream().anyMatch(namesWalls)
                && (!saved.own.is("collision_enabled", true)
                        || layer.differentTiles().stream()
                                .anyMatch(tile -> !tile.shapes().isEmpty()));
        layers.add(isKnown ? layer.ignoring(namesWalls) : layer);
        if (isEnabled && saved.own.is("visible", true)) {
            art.add(layer);
        }
    }
}
