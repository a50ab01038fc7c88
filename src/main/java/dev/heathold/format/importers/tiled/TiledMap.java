package dev.heathold.format.importers.tiled;

import dev.heathold.files.FileException;
import dev.heathold.files.RemarkKind;
import dev.heathold.format.InputFile;
import dev.heathold.format.SafeText;
import dev.heathold.format.importers.ImportLog;
import dev.heathold.format.importers.Label;
import dev.heathold.format.importers.PartUse;
import dev.heathold.format.importers.Point;
import dev.heathold.format.importers.Sketch;
import dev.heathold.format.json.Json;
import dev.heathold.grid.Cell;
import dev.heathold.scenario.Source;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** An orthogonal Tiled map, with its groups flattened and their offsets added up. */
final class TiledMap {
    /**
     * A layer of tiles.
     *
     * @param labels its own, then those of the groups around it
     * @param shift how many whole cells its offset moves it
     */
    record TileLayer(String name, List<Label> labels, List<Chunk> chunks, Cell shift) {}

    private static final int MAX_OBJECTS = 100_000;

    final List<TileLayer> tileLayers = new ArrayList<>();
    final List<TiledObject> objects = new ArrayList<>();

    private final Json.Members root;
    private final ImportLog log;
    private final ObjectReader objectReader;
    private final int tileWidth;
    private final int tileHeight;
    private final boolean isInfinite;

    TiledMap(InputFile file, ImportLog log) throws IOException {
        this.log = log;
        root = TiledFiles.read(file);
        checkKind(root);
        tileWidth = tileSide("tilewidth");
        tileHeight = tileSide("tileheight");
        isInfinite = List.of("1", "true").contains(root.text("infinite"));
        if (!isInfinite) {
            Sketch.checkSize(side("width"), side("height"), root.line());
        }
        objectReader = new ObjectReader(file.path(), root.objects("tilesets"), log);
        readLayers(root, Point.ORIGIN, List.of());
        if (tileLayers.stream()
                        .flatMap(layer -> layer.chunks().stream())
                        .mapToLong(Chunk::unpackedBytes)
                        .sum()
                > InputFile.MAX_BYTES) {
            throw new FileException(0, "the layers unpack past the limit of 256 MB. Remove those that aren't needed");
        }
    }

    private static void checkKind(Json.Members root) {
        String type = root.text("type");
        String orientation = root.text("orientation");
        if (type.equals("tileset") || type.equals("template")) {
            throw new FileException(0, "this is a Tiled " + type + ", not a map. Open a map that uses it");
        } else if (!type.isEmpty() && !type.equals("map")) {
            throw root.fault("this is no Tiled map: it holds " + SafeText.quoted(type) + ", not \"map\"");
        } else if (!orientation.isEmpty() && !orientation.equalsIgnoreCase("orthogonal")) {
            throw root.require("orientation", "the map")
                    .fault("the map is " + SafeText.quoted(orientation) + ", and Heathold reads only orthogonal maps");
        }
    }

    private int side(String key) {
        return root.require(key, "the map").asWhole(key);
    }

    private int tileSide(String key) {
        if (side(key) < 1) {
            throw root.require(key, "the map").mustBe(key, "at least 1");
        }
        return side(key);
    }

    Tilesets tilesets() {
        return objectReader.tilesets();
    }

    private void readLayers(Json.Members holder, Point outerOffset, List<Label> outerLabels) {
        for (Json.Members layer : holder.objects("layers")) {
            Point offset = outerOffset.plus(new Point(layer.number("offsetx", 0), layer.number("offsety", 0)));
            switch (layer.text("type")) {
                case "group" -> readLayers(layer, offset, labels(layer, "group", outerLabels));
                case "objectgroup" -> {
                    if (objects.size() + layer.list("objects").size() > MAX_OBJECTS) {
                        throw layer.fault("the map is past the limit of 100,000 objects");
                    }
                    List<Label> labels = labels(layer, "object layer", outerLabels);
                    layer.objects("objects").forEach(object -> objects.add(objectReader.read(object, offset, labels)));
                }
                case "tilelayer" -> {
                    // Each tile takes the cell whose centre it covers.
                    Cell shift = new Cell((int) Math.ceil(offset.x() / tileWidth - 0.5), (int)
                            Math.ceil(offset.y() / tileHeight - 0.5));
                    // Tiles named for zombies or players are more often their pictures than their spawns.
                    List<Label> labels = labels(layer, "tile layer", outerLabels).stream()
                            .map(label -> label.guessingOnly(use -> use == PartUse.WALL))
                            .toList();
                    tileLayers.add(new TileLayer(layer.text("name"), labels, chunks(layer), shift));
                }
                case "imagelayer" -> {}
                default ->
                    log.warn(
                            RemarkKind.LEFT_OUT,
                            "left out a layer of an unknown type",
                            SafeText.quoted(layer.text("name")));
            }
        }
    }

    private List<Label> labels(Json.Members layer, String kind, List<Label> outer) {
        List<Label> labels = new ArrayList<>(Traits.of(layer, "class").labels(kind));
        labels.forEach(label -> log.offer(label.name(), label.kind()));
        labels.addAll(outer);
        return labels;
    }

    private List<Chunk> chunks(Json.Members layer) {
        String compression = layer.text("compression");
        List<Json.Members> chunks = layer.objects("chunks");
        boolean hasOwnTiles = layer.given("data").orElse(Json.none()) instanceof Json.Packed data
                && data.numbers().size() > 0;
        if (chunks.isEmpty() && (hasOwnTiles || !isInfinite)) {
            return List.of(Chunk.of(layer, 0, 0, compression));
        }
        return chunks.stream()
                .map(chunk -> Chunk.of(
                        chunk,
                        chunk.require("x", "a chunk").asWhole("x"),
                        chunk.require("y", "a chunk").asWhole("y"),
                        compression))
                .toList();
    }

    /** The cells that the map spans, in Tiled's own numbering, up to but not {@code right} and {@code bottom}. */
    record Extent(long left, long top, long right, long bottom) {
        Extent union(Extent other) {
            return new Extent(
                    Math.min(left, other.left),
                    Math.min(top, other.top),
                    Math.max(right, other.right),
                    Math.max(bottom, other.bottom));
        }
    }

    /** An infinite map spans its chunks, whatever size it declares. */
    Extent extent() {
        return tileLayers.stream()
                .filter(layer -> isInfinite)
                .flatMap(layer -> layer.chunks().stream().map(chunk -> {
                    long left = chunk.x() + layer.shift().x();
                    long top = chunk.y() + layer.shift().y();
                    return new Extent(left, top, left + chunk.width(), top + chunk.height());
                }))
                .reduce(Extent::union)
                .orElseGet(() -> new Extent(0, 0, side("width"), side("height")));
    }

    Source source(Extent extent) {
        return root.checked(() -> new Source(
                "tiled",
                (double) extent.left() * tileWidth,
                (double) extent.top() * tileHeight,
                tileWidth,
                tileHeight));
    }
}
