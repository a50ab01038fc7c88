package dev.heathold.format.importers.tiled;

import dev.heathold.format.importers.Point;
import dev.heathold.format.json.Json;
import java.util.Map;
import java.util.TreeMap;

/**
 * What a tileset says of its tiles. Its picture is never needed.
 *
 * @param anchor the point of a tile object that its position gives, as shares of its width and height
 */
record Tileset(Point anchor, Map<Integer, TileType> tiles, TileType plainTile) {
    /** Stands in for a tileset that is missing. */
    static final Tileset UNKNOWN = new Tileset(anchor(""), Map.of(), new TileType(Traits.NONE, false, Point.ORIGIN));

    record TileType(Traits traits, boolean hasShape, Point size) {}

    static Tileset of(Json.Members set) {
        Point size = new Point(set.number("tilewidth", 0), set.number("tileheight", 0));
        Map<Integer, TileType> tiles = new TreeMap<>();
        // Before Tiled 1.2, JSON kept tiles in an object by their number, and their properties in another.
        if (set.given("tiles").orElse(Json.none()) instanceof Json.Members byNumber) {
            byNumber.members()
                    .forEach(tile -> tiles.put(numberOf(tile), type(tile.value().asObject("a tile"), size)));
        } else {
            set.objects("tiles")
                    .forEach(tile -> tiles.put(tile.require("id", "a tile").asWhole("id"), type(tile, size)));
        }
        TileType plain = new TileType(Traits.NONE, false, size);
        for (Json.Member old : set.given("tileproperties")
                .orElse(Json.object())
                .asObject("tileproperties")
                .members()) {
            TileType type = tiles.getOrDefault(numberOf(old), plain);
            Traits traits = new Traits("", type.traits().className(), Traits.properties(old.value()));
            tiles.put(numberOf(old), new TileType(traits, type.hasShape(), size));
        }
        return new Tileset(anchor(set.text("objectalignment")), tiles, plain);
    }

    private static int numberOf(Json.Member tile) {
        return new Json.Text(tile.key(), tile.line()).asWhole("a tile's number");
    }

    private static TileType type(Json.Members tile, Point usualSize) {
        boolean hasShape = tile.given("objectgroup")
                .map(shapes ->
                        !shapes.asObject("a tile's shapes").objects("objects").isEmpty())
                .orElse(false);
        Point size = tile.given("image").orElse(Json.none()) instanceof Json.Members image
                ? new Point(image.number("width", usualSize.x()), image.number("height", usualSize.y()))
                : new Point(tile.number("imagewidth", usualSize.x()), tile.number("imageheight", usualSize.y()));
        return new TileType(Traits.of(tile, "type", "class"), hasShape, size);
    }

    private static Point anchor(String alignment) {
        if (alignment.isEmpty() || alignment.equals("unspecified")) {
            return new Point(0, 1);
        }
        return new Point(
                alignment.endsWith("left") ? 0 : alignment.endsWith("right") ? 1 : 0.5,
                alignment.startsWith("top") ? 0 : alignment.startsWith("bottom") ? 1 : 0.5);
    }

    TileType tile(int id) {
        return tiles.getOrDefault(id, plainTile);
    }
}
