package dev.heathold.files.importers.tiled;

import dev.heathold.files.FileException;
import dev.heathold.files.importers.Affine;
import dev.heathold.files.importers.ForeignFiles;
import dev.heathold.files.importers.Point;
import dev.heathold.files.io.SafeText;
import dev.heathold.files.json.Json;
import java.util.List;
import java.util.Locale;

/** How a map's own pixels, in which objects are placed, lie on Tiled's screen. An isometric tile is a square in them. */
public record Projection(double tileWidth, double tileHeight, boolean isIsometric) {
    /** Refuses what is no map, or none of square cells. */
    public static Projection of(Json.Members root) {
        String type = root.text("type");
        String orientation = root.text("orientation").toLowerCase(Locale.ROOT);
        if (type.equals("tileset") || type.equals("template")) {
            throw new FileException(0, "this is a Tiled " + type + ", not a map. Open a map that uses it");
        } else if (!type.isEmpty() && !type.equals("map")) {
            throw ForeignFiles.unknown(": it holds " + SafeText.quoted(type) + ", and so is no Tiled map");
        } else if (!List.of("", "orthogonal", "isometric").contains(orientation)) {
            throw root.require("orientation", "the map")
                    .fault("the map is " + SafeText.quoted(orientation)
                            + ", and Heathold reads only orthogonal and isometric maps");
        }
        return new Projection(
                tileSide(root, "tilewidth"), tileSide(root, "tileheight"), orientation.equals("isometric"));
    }

    private static int tileSide(Json.Members root, String key) {
        Json side = root.require(key, "the map");
        if (side.asWhole(key) < 1) {
            throw side.mustBe(key, "at least 1");
        }
        return side.asWhole(key);
    }

    /** Returns a tile's width in the map's own pixels. */
    double cellWidth() {
        return isIsometric ? tileHeight : tileWidth;
    }

    public Affine toScreen() {
        double across = tileWidth / tileHeight / 2;
        return isIsometric ? new Affine(across, 0.5, -across, 0.5, 0, 0) : Affine.IDENTITY;
    }

    public Affine fromScreen() {
        return isIsometric ? new Affine(tileHeight / tileWidth, -tileHeight / tileWidth, 1, 1, 0, 0) : Affine.IDENTITY;
    }

    /** Returns where a layer's tile hangs from on the screen, counted from its cell's first corner. */
    Point bottomLeft() {
        return new Point(isIsometric ? -tileWidth / 2 : 0, tileHeight);
    }

    /** Returns what turns an object on the screen, and then puts it in its place. */
    Affine placing(Point position, double degrees) {
        return (degrees == 0
                        ? Affine.IDENTITY
                        : toScreen().then(Affine.turning(degrees)).then(fromScreen()))
                .then(Affine.moving(position));
    }
}
