package dev.heathold.files.importers.tiled;

import dev.heathold.files.FileException;
import dev.heathold.files.RemarkKind;
import dev.heathold.files.importers.Affine;
import dev.heathold.files.importers.ImportLog;
import dev.heathold.files.importers.Label;
import dev.heathold.files.importers.PartUse;
import dev.heathold.files.importers.Point;
import dev.heathold.files.importers.Sketch;
import dev.heathold.files.importers.UsualNames;
import dev.heathold.files.importers.level.Level;
import dev.heathold.files.importers.level.LevelObject;
import dev.heathold.files.importers.level.Sprite;
import dev.heathold.files.importers.level.TileLayer;
import dev.heathold.files.io.InputFile;
import dev.heathold.files.io.SafeText;
import dev.heathold.files.json.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** A Tiled map, with its groups flattened and their offsets added up. */
final class TiledMap {
    private final List<TileLayer> tileLayers = new ArrayList<>();
    private final List<TileLayer> art = new ArrayList<>();
    private final List<Sprite> backdrops = new ArrayList<>();
    private final List<LevelObject> objects = new ArrayList<>();
    private final List<Label> idle = new ArrayList<>();
    private final Path path;
    private final Json.Members root;
    private final ImportLog log;
    private final Projection projection;
    private final ProjectClasses classes;
    private final Tilesets tilesets;
    private final ObjectReader objectReader;
    private final boolean isInfinite;
    private long unpackedBytes;

    TiledMap(InputFile file, ImportLog log) throws IOException {
        this.log = log;
        path = file.path();
        root = TiledFiles.read(file);
        projection = Projection.of(root);
        isInfinite = Label.isTrue(root.text("infinite"));
        if (!isInfinite) {
            Sketch.checkSize(side(root, "width"), side(root, "height"), root.line());
        }
        classes = new ProjectClasses(path, log);
        tilesets = new Tilesets(root.objects("tilesets"), path, projection, classes, log, new HashMap<>());
        objectReader = new ObjectReader(path, projection, tilesets, classes, log);
        readLayers(root, Point.ORIGIN, List.of(), true);
        idle.addAll(tilesets.declared());
        if (unpackedBytes > InputFile.MAX_BYTES) {
            throw new FileException(0, "the layers unpack past the limit of 256 MB. Remove those that aren't needed");
        }
    }

    private static int side(Json.Members root, String key) {
        return root.require(key, "the map").asWhole(key);
    }

    Level level() {
        Map<String, String> own = Traits.of(root, classes).properties();
        Point origin = new Point(
                Json.of(own.getOrDefault(TiledImporter.ORIGIN_X, "0")).asNumber(TiledImporter.ORIGIN_X),
                Json.of(own.getOrDefault(TiledImporter.ORIGIN_Y, "0")).asNumber(TiledImporter.ORIGIN_Y));
        Level.TileGrid grid = new Level.TileGrid(
                origin,
                projection.cellWidth(),
                projection.tileHeight(),
                isInfinite && !isBlank()
                        ? Optional.empty()
                        : Optional.of(new Point(side(root, "width"), side(root, "height"))));
        return new Level("tiled", leftToTheirTiles(), objects, art, backdrops, idle, layers -> grid, true);
    }

    /**
     * A layer's property such as {@code obstacles=true} may wall the whole layer, or only tell the game to ask its tiles.
     * It does the second if any layer that has it holds tiles that say for themselves whether they are solid.
     */
    private List<TileLayer> leftToTheirTiles() {
        Predicate<Label> wallsLayer = label -> !label.isName() && label.guess() == PartUse.WALL;
        Predicate<Label> isStated = wallsLayer.or(label -> label.guess() == PartUse.OPEN);
        Set<Label> switches = tileLayers.stream()
                .filter(layer -> layer.labels().stream().anyMatch(wallsLayer))
                .filter(layer -> layer.differentTiles().stream()
                        .anyMatch(tile -> tile.labels().stream().anyMatch(isStated)))
                .flatMap(layer -> layer.labels().stream().filter(wallsLayer))
                .collect(Collectors.toSet());
        return tileLayers.stream()
                .map(layer -> layer.ignoring(switches::contains))
                .toList();
    }

    /** An infinite map with nothing on it has only its declared size. */
    private boolean isBlank() {
        boolean[] hasTile = {false};
        if (objects.isEmpty()) {
            tileLayers.forEach(layer -> layer.tiles().visit((x, y, key) -> hasTile[0] = true));
        }
        return objects.isEmpty() && !hasTile[0];
    }

    private void readObjects(Json.Members layer, Point offset, List<Label> outerLabels) {
        if (objects.size() + layer.list("objects").size() > Level.MAX_OBJECTS) {
            throw layer.fault("the map is past the limit of 100,000 objects");
        }
        List<Label> labels = labels(layer, "object layer", UsualNames::of, outerLabels);
        // Many games keep everything in "Obstacles", and tell the walls from the rest by each object's name.
        boolean namesItsWalls =
                UsualNames.words(layer.text("name")).stream().anyMatch(word -> word.startsWith("obstacle"))
                        && layer.objects("objects").stream()
                                .anyMatch(object -> UsualNames.of(object.text("name")) == PartUse.WALL);
        List<Label> ofNamed = labels.stream()
                .map(label -> label.guessingOnly(use -> !namesItsWalls || use != PartUse.WALL))
                .toList();
        layer.objects("objects")
                .forEach(object -> objects.add(
                        objectReader.read(object, offset, object.text("name").isEmpty() ? labels : ofNamed)));
    }

    private void readLayers(Json.Members holder, Point outerOffset, List<Label> outerLabels, boolean outerShows) {
        for (Json.Members layer : holder.objects("layers")) {
            Point offset = outerOffset.plus(
                    projection.fromScreen().apply(new Point(layer.number("offsetx", 0), layer.number("offsety", 0))));
            boolean shows = outerShows && !Label.isFalse(layer.text("visible"));
            switch (layer.text("type")) {
                case "group" -> readLayers(layer, offset, labels(layer, "group", UsualNames::of, outerLabels), shows);
                case "objectgroup" -> readObjects(layer, offset, outerLabels);
                case "tilelayer" -> readTiles(layer, offset, outerLabels, shows);
                case "imagelayer" -> {
                    if (shows && !projection.isIsometric()) {
                        String image = Tileset.image(layer).text("source");
                        backdrops.add(new Sprite(path, image, Optional.empty(), Affine.moving(offset)));
                    }
                }
                default ->
                    log.warn(
                            RemarkKind.LEFT_OUT,
                            "left out a layer of an unknown type",
                            SafeText.quoted(layer.text("name")));
            }
        }
    }

    private List<Label> labels(Json.Members layer, String kind, Function<String, PartUse> meaning, List<Label> outer) {
        List<Label> labels = new ArrayList<>(Traits.of(layer, classes, "class").labels(kind, meaning, classes));
        Label.colourIn(layer.text("color")).ifPresent(labels::add);
        idle.addAll(labels);
        labels.addAll(outer);
        return labels;
    }

    private void readTiles(Json.Members layer, Point offset, List<Label> outerLabels, boolean shows) {
        // A group named for zombies or players holds their pictures more often than their spawns.
        List<Label> outer = outerLabels.stream()
                .map(label -> label.isName() ? label.guessing(UsualNames.ofPicture(label.name())) : label)
                .toList();
        List<Chunk> chunks = chunks(layer);
        unpackedBytes += chunks.stream().mapToLong(Chunk::unpackedBytes).sum();
        String name = layer.text("name");
        TileLayer tiles = new TileLayer(
                labels(layer, "tile layer", UsualNames::ofPicture, outer),
                Affine.moving(layer.number("x", 0), layer.number("y", 0))
                        .then(Affine.box(offset.x(), offset.y(), projection.cellWidth(), projection.tileHeight())),
                visitor -> chunks.forEach(chunk -> chunk.visit(visitor)),
                gid -> tilesets.inLayer(name, (int) gid));
        tileLayers.add(tiles);
        if (shows) {
            art.add(tiles);
        }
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
}
