package dev.heathold.format.importers.tiled;

import dev.heathold.format.SafeText;
import dev.heathold.format.importers.Casting;
import dev.heathold.format.importers.Findings;
import dev.heathold.format.importers.ImportOptions;
import dev.heathold.format.importers.Label;
import dev.heathold.format.importers.Role;
import dev.heathold.format.importers.Sketch;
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
    private static final Casting.Verdict BY_SHAPE =
            new Casting.Verdict(Role.WALL, "tiles with a collision shape", false);

    /** What one tile of one layer does to its cell. */
    private record Effect(Role role, Tile terrain) {}

    private final TiledMap map;
    private final Findings findings;
    private final Casting casting;
    private final TiledMap.Extent extent;
    private final Sketch sketch;
    private final WallShapes shapes;

    TiledPainter(TiledMap map, ImportOptions options, Findings findings) {
        this.map = map;
        this.findings = findings;
        List<List<Label>> things = new ArrayList<>();
        map.tileLayers.forEach(layer -> things.add(layer.labels()));
        map.objects.forEach(object -> things.add(object.labels()));
        map.tilesets().described().forEach(tile -> things.add(labels(tile)));
        casting = new Casting(things, options, findings);
        extent = map.extent();
        sketch = new Sketch(
                extent.right() - extent.left(), extent.bottom() - extent.top(), map.source(extent), findings);
        shapes = new WallShapes(sketch);
    }

    /** A tile's class often names its picture, so it counts only when a flag picks it. */
    private static List<Label> labels(Tileset.TileType tile) {
        return tile.traits().labels("tile").stream()
                .map(label -> label.guessingOnly(
                        role -> !label.name().equals(tile.traits().className())))
                .toList();
    }

    Sketch paint() {
        for (TiledMap.TileLayer layer : map.tileLayers) {
            Casting.Verdict ofLayer = casting.of(layer.labels());
            findings.took(ofLayer.role(), ofLayer.origin());
            paintTiles(layer, tile -> {
                Casting.Verdict own = casting.of(labels(tile));
                return own.role() == Role.NONE || (ofLayer.role() != Role.NONE && !own.picked()) ? ofLayer : own;
            });
        }
        map.objects.forEach(object -> paintObject(object, casting.of(object.labels())));
        if (!findings.tookAny(Role.WALL) && !casting.isFlagged(Role.WALL)) {
            paintCollisionShapes();
        }
        return sketch;
    }

    private void paintCollisionShapes() {
        if (map.tilesets().described().anyMatch(Tileset.TileType::hasShape)) {
            map.tileLayers.forEach(
                    layer -> paintTiles(layer, tile -> tile.hasShape() ? BY_SHAPE : Casting.Verdict.NONE));
        }
        map.objects.stream()
                .filter(object ->
                        object.hasTileShape() && casting.of(object.labels()).role() == Role.NONE)
                .forEach(object -> paintObject(object, BY_SHAPE));
        if (!findings.tookAny(Role.WALL)) {
            throw findings.needsWalls();
        }
    }

    private void paintTiles(TiledMap.TileLayer layer, Function<Tileset.TileType, Casting.Verdict> judge) {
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
                    sketch.mark((int) x, (int) y, effect.role());
                    if (effect.terrain() != Tile.FLOOR) {
                        sketch.paint((int) x, (int) y, effect.terrain());
                    }
                } else if (effect.role() != Role.NONE && !hasWarned) {
                    hasWarned = true;
                    findings.warn("left out tiles that lie off the map", "layer " + SafeText.quoted(layer.name()));
                }
            }
        };
        layer.chunks().forEach(chunk -> chunk.visit(painter));
    }

    private Effect effect(Tileset.TileType tile, Function<Tileset.TileType, Casting.Verdict> judge) {
        String stated = tile.traits().property(TiledImporter.OWN_PROPERTY);
        for (Tile terrain : List.of(Tile.COVER, Tile.ROUGH)) {
            if (stated.equalsIgnoreCase(terrain.name())) {
                return new Effect(Role.NONE, terrain);
            }
        }
        Casting.Verdict verdict = judge.apply(tile);
        findings.took(verdict.role(), verdict.origin());
        return new Effect(verdict.role(), Tile.FLOOR);
    }

    private void paintObject(TiledObject object, Casting.Verdict verdict) {
        findings.took(verdict.role(), verdict.origin());
        if (verdict.role() == Role.WALL && !object.paint(shapes)) {
            findings.warn(WallShapes.TOOK_NO_CELL, object.description());
        } else if (verdict.role().isMarker()) {
            Traits traits = object.traits();
            String strength = traits.property(TiledImporter.STRENGTH_PROPERTY);
            sketch.place(new Sketch.Marker(
                    verdict.role(),
                    traits.name(),
                    object.description(),
                    object.centre(),
                    traits.property(TiledImporter.ENTRANCE_PROPERTY),
                    strength.isEmpty() ? 1 : Json.of(strength).asNumber("the strength of " + object.description())));
        }
    }
}
