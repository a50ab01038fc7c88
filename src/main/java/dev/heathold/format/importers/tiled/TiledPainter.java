package dev.heathold.format.importers.tiled;

import dev.heathold.files.ImportOptions;
import dev.heathold.files.RemarkKind;
import dev.heathold.format.SafeText;
import dev.heathold.format.importers.ImportLog;
import dev.heathold.format.importers.Label;
import dev.heathold.format.importers.PartUse;
import dev.heathold.format.importers.Sketch;
import dev.heathold.format.importers.UseChooser;
import dev.heathold.format.importers.WallShapes;
import dev.heathold.format.json.Json;
import dev.heathold.grid.Tile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Decides what a Tiled map's tiles and objects are, and paints them. */
final class TiledPainter {
    private static final UseChooser.Decision BY_SHAPE =
            new UseChooser.Decision(PartUse.WALL, "tiles with a collision shape", false);

    /** What one tile of one layer does to its cell. */
    private record Effect(PartUse use, Tile terrain) {}

    private final TiledMap map;
    private final ImportLog log;
    private final UseChooser chooser;
    private final TiledMap.Extent extent;
    private final Sketch sketch;
    private final WallShapes shapes;

    TiledPainter(TiledMap map, ImportOptions options, ImportLog log) {
        this.map = map;
        this.log = log;
        List<List<Label>> things = new ArrayList<>();
        map.tileLayers.forEach(layer -> things.add(layer.labels()));
        map.objects.forEach(object -> things.add(object.labels()));
        map.tilesets().described().forEach(tile -> things.add(labels(tile)));
        chooser = new UseChooser(things, options, log);
        extent = map.extent();
        sketch = new Sketch(extent.right() - extent.left(), extent.bottom() - extent.top(), map.source(extent), log);
        shapes = new WallShapes(sketch);
    }

    /** A tile's class often names its picture, so it counts only when a flag picks it. */
    private static List<Label> labels(Tileset.TileType tile) {
        return tile.traits().labels("tile").stream()
                .map(label -> label.guessingOnly(
                        use -> !label.name().equals(tile.traits().className())))
                .toList();
    }

    Sketch paint() {
        for (TiledMap.TileLayer layer : map.tileLayers) {
            UseChooser.Decision ofLayer = chooser.of(layer.labels());
            log.took(ofLayer.use(), ofLayer.origin());
            paintTiles(layer, tile -> {
                UseChooser.Decision own = chooser.of(labels(tile));
                return own.use() == PartUse.NONE || (ofLayer.use() != PartUse.NONE && !own.picked()) ? ofLayer : own;
            });
        }
        map.objects.forEach(object -> paintObject(object, chooser.of(object.labels())));
        if (!log.tookAny(PartUse.WALL) && !chooser.isFlagged(PartUse.WALL)) {
            paintCollisionShapes();
        }
        return sketch;
    }

    private void paintCollisionShapes() {
        if (map.tilesets().described().anyMatch(Tileset.TileType::hasShape)) {
            map.tileLayers.forEach(
                    layer -> paintTiles(layer, tile -> tile.hasShape() ? BY_SHAPE : UseChooser.Decision.NONE));
        }
        map.objects.stream()
                .filter(object ->
                        object.hasTileShape() && chooser.of(object.labels()).use() == PartUse.NONE)
                .forEach(object -> paintObject(object, BY_SHAPE));
        if (!log.tookAny(PartUse.WALL)) {
            throw log.needsWalls();
        }
    }

    private void paintTiles(TiledMap.TileLayer layer, Function<Tileset.TileType, UseChooser.Decision> judge) {
        Map<Tileset.TileType, Effect> effects = new HashMap<>();
        Chunk.Visitor painter = new Chunk.Visitor() {
            // A layer has millions of tiles, but few different ones.
            private final int[] recentGids = new int[1024];
            private final Effect[] recentEffects = new Effect[recentGids.length];
            private boolean hasWarned;

            @Override
            public void visit(long column, long row, int gid) {
                int slot = gid % recentGids.length;
                if (recentGids[slot] != gid) {
                    recentGids[slot] = gid;
                    recentEffects[slot] =
                            effects.computeIfAbsent(map.tilesets().tile(gid), tile -> effect(tile, judge));
                }
                Effect effect = recentEffects[slot];
                long x = column + layer.shift().x() - extent.left();
                long y = row + layer.shift().y() - extent.top();
                if (x >= 0 && y >= 0 && x < sketch.width() && y < sketch.height()) {
                    sketch.mark((int) x, (int) y, effect.use());
                    if (effect.terrain() != Tile.FLOOR) {
                        sketch.paint((int) x, (int) y, effect.terrain());
                    }
                } else if (effect.use() != PartUse.NONE && !hasWarned) {
                    hasWarned = true;
                    log.warn(
                            RemarkKind.LEFT_OUT,
                            "left out tiles that lie off the map",
                            "layer " + SafeText.quoted(layer.name()));
                }
            }
        };
        layer.chunks().forEach(chunk -> chunk.visit(painter));
    }

    private Effect effect(Tileset.TileType tile, Function<Tileset.TileType, UseChooser.Decision> judge) {
        String stated = tile.traits().property(TiledImporter.OWN_PROPERTY);
        for (Tile terrain : List.of(Tile.COVER, Tile.ROUGH)) {
            if (stated.equalsIgnoreCase(terrain.name())) {
                return new Effect(PartUse.NONE, terrain);
            }
        }
        UseChooser.Decision decision = judge.apply(tile);
        log.took(decision.use(), decision.origin());
        return new Effect(decision.use(), Tile.FLOOR);
    }

    private void paintObject(TiledObject object, UseChooser.Decision decision) {
        log.took(decision.use(), decision.origin());
        if (decision.use() == PartUse.WALL && !object.paint(shapes)) {
            log.warn(RemarkKind.LEFT_OUT, WallShapes.TOOK_NO_CELL, object.description());
        } else if (decision.use().isMarker()) {
            Traits traits = object.traits();
            String strength = traits.property(TiledImporter.STRENGTH_PROPERTY);
            sketch.place(new Sketch.Marker(
                    decision.use(),
                    traits.name(),
                    object.description(),
                    object.centre(),
                    traits.property(TiledImporter.ENTRANCE_PROPERTY),
                    strength.isEmpty() ? 1 : Json.of(strength).asNumber("the strength of " + object.description())));
        }
    }
}
