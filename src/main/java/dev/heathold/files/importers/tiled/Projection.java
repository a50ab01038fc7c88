package dev.heathold.files.importers.tiled;

import dev.heathold.files.importers.Affine;
import dev.heathold.files.importers.Point;
import dev.heathold.files.json.Json;

/** How a map's own pixels, in which objects are placed, lie on Tiled's screen. An isometric tile is a square in them. */
public record Projection(double tileWidth, double tileHeight, boolean isIsometric) {
    public static Projection of(Json.Members map) {
        return TiledMap.projectionOf(map);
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
