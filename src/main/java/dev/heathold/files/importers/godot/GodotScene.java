package dev.heathold.files.importers.godot;

import dev.heathold.files.FileException;
import dev.heathold.files.ImportOption;
import dev.heathold.files.RemarkKind;
import dev.heathold.files.importers.Affine;
import dev.heathold.files.importers.Bounds;
import dev.heathold.files.importers.ImportLog;
import dev.heathold.files.importers.Label;
import dev.heathold.files.importers.Outline;
import dev.heathold.files.importers.PartUse;
import dev.heathold.files.importers.Point;
import dev.heathold.files.importers.UsualNames;
import dev.heathold.files.importers.level.Level;
import dev.heathold.files.importers.level.LevelObject;
import dev.heathold.files.importers.level.TileLayer;
import dev.heathold.files.importers.level.TileType;
import dev.heathold.files.io.InputFile;
import dev.heathold.files.io.SafeText;
import dev.heathold.files.json.Json;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gathers a scene's tile maps, bodies and markers. */
final class GodotScene {
    /** The side of a cell in a scene that has no tiles. */
    private static final int PLAIN_CELL = 32;

    private static final Set<String> BODIES =
            Set.of("StaticBody2D", "AnimatableBody2D", "RigidBody2D", "CharacterBody2D", "KinematicBody2D", "Area2D");
    private static final Set<String> MARKERS = Set.of("Marker2D", "Position2D");
    private static final Set<String> TILE_MAPS = Set.of("TileMap", "TileMapLayer");
    /** The other nodes that may stand for something on the ground. A missing scene's has no type. */
    private static final Set<String> FIGURES =
            Set.of("", "Node2D", "Sprite", "Sprite2D", "AnimatedSprite", "AnimatedSprite2D", "Polygon2D");

    private final ImportLog log;
    private final List<TileLayer> layers = new ArrayList<>();
    private final List<TileLayer> art = new ArrayList<>();
    private final List<LevelObject> objects = new ArrayList<>();
    private long tileNumbers;

    GodotScene(SceneNode root, ImportLog log) {
        this.log = log;
        // The root is named for the level, as in "ZombieArena", and says nothing of what is in it.
        visit(root, Affine.IDENTITY, List.of(), TILE_MAPS.contains(root.type()) ? Part.PLACE : Part.ROOT);
        if (layers.isEmpty()
                && objects.stream().allMatch(object -> object.body().isEmpty())) {
            throw new FileException(
                    0,
                    "the scene has no TileMap, TileMapLayer or 2-D body. Open the scene that holds the level"
                            + log.warnings().stream()
                                    .map(doubt -> " (" + doubt + ")")
                                    .collect(Collectors.joining()));
        }
    }

    private enum Part {
        ROOT,
        PLACE,
        /** A part of something, such as a player's sprite. It counts only if it is solid. */
        INSIDE
    }

    Level level() {
        if (layers.isEmpty() && !log.isGiven(ImportOption.CELL_SIZE)) {
            log.warn(
                    RemarkKind.GUESSED,
                    "the scene has no tiles, so a cell was taken as " + PLAIN_CELL + " pixels",
                    ImportLog.remedy(ImportOption.CELL_SIZE, "for another size"));
        }
        return new Level("godot", layers, objects, art, List.of(), List.of(), this::grid, false);
    }

    /** The finest layer of walls sets the cells. */
    private Level.TileGrid grid(List<TileLayer> shaping) {
        return (shaping.isEmpty() ? layers : shaping)
                .stream()
                        .map(TileLayer::place)
                        .map(place -> new Level.TileGrid(
                                place.apply(Point.ORIGIN),
                                StrictMath.hypot(place.a(), place.b()),
                                StrictMath.hypot(place.c(), place.d()),
                                Optional.<Point>empty()))
                        .min(Comparator.comparingDouble(Level.TileGrid::tileWidth))
                        .orElse(new Level.TileGrid(Point.ORIGIN, PLAIN_CELL, PLAIN_CELL, Optional.empty()));
    }

    private void visit(SceneNode node, Affine outer, List<Label> outerLabels, Part part) {
        String type = node.type();
        boolean isOnGround = BODIES.contains(type)
                || MARKERS.contains(type)
                || TILE_MAPS.contains(type)
                || FIGURES.contains(type)
                || type.endsWith("2D")
                || type.equals("YSort");
        // A node that has no place of its own, such as a plain Node, doesn't hand on its parent's.
        Affine place = !isOnGround
                ? Affine.IDENTITY
                : node.transform().then(node.properties.is("top_level", false) ? Affine.IDENTITY : outer);
        List<Label> labels = part == Part.ROOT
                ? List.of()
                : Stream.concat(labels(node).stream(), outerLabels.stream()).toList();
        boolean isThing = part == Part.PLACE && isThing(node);
        if (TILE_MAPS.contains(type)) {
            addTileMap(node, place, labels);
        } else if (isThing || type.equals("StaticBody2D")) {
            addObject(node, place, labels);
        }
        // What is placed under a tile map isn't what its tiles are.
        List<Label> handedOn = TILE_MAPS.contains(type) ? outerLabels : labels;
        boolean isScreen = type.equals("CanvasLayer") || type.equals("ParallaxBackground");
        node.children
                .values()
                .forEach(child -> visit(
                        child, place, handedOn, isThing || isScreen || part == Part.INSIDE ? Part.INSIDE : Part.PLACE));
    }

    /** Tells one thing, however many nodes make it up, from a node that only gathers several. */
    private static boolean isThing(SceneNode node) {
        if (BODIES.contains(node.type())) {
            return true;
        } else if (!(MARKERS.contains(node.type()) || FIGURES.contains(node.type()))
                || hasChild(node, child -> TILE_MAPS.contains(child.type()))) {
            return false;
        }
        boolean isInstance = !node.scene.isEmpty();
        boolean isPlaced = node.properties.find("position").isPresent();
        boolean isNamedMarker = UsualNames.ofEntity(node.name).isMarker()
                || UsualNames.ofEntity(node.scene).isMarker();
        if (hasChild(
                node,
                child -> MARKERS.contains(child.type())
                        || BODIES.contains(child.type())
                        || (!isInstance && !child.scene.isEmpty()))) {
            return isInstance && isPlaced && isNamedMarker;
        }
        // An empty "Enemies" that was never moved only waits for a script to fill it.
        return isInstance
                || MARKERS.contains(node.type())
                || node.type().equals("Polygon2D")
                || (isPlaced && (isNamedMarker || node.children.isEmpty()));
    }

    private static boolean hasChild(SceneNode node, Predicate<SceneNode> test) {
        return node.children.values().stream().anyMatch(test);
    }

    private static List<Label> labels(SceneNode node) {
        List<Label> names = new ArrayList<>(List.of(
                Label.of(node.name, "node"),
                Label.plain(node.scene, "scene").guessing(UsualNames.ofEntity(node.scene))));
        node.groups.forEach(group -> names.add(Label.of(group, "group")));
        Map<String, String> own = new LinkedHashMap<>();
        node.properties.under("metadata/").all().forEach((key, value) -> own.put(key, value.text()));
        node.properties
                .find("__meta__")
                .ifPresent(meta -> meta.entries().all().forEach((key, value) -> own.put(key, value.text())));
        // A script's exported variables lie among the node's own properties.
        if (node.properties.find("script").isPresent()) {
            node.properties
                    .all()
                    .forEach((key, value) -> own.putIfAbsent(
                            key,
                            key.contains("/") || key.startsWith("collision_") || key.equals("format")
                                    ? ""
                                    : value.text()));
        }
        own.keySet().removeIf(key -> key.startsWith("_"));
        return Label.all(names, own);
    }

    private void addObject(SceneNode node, Affine place, List<Label> named) {
        boolean isStatic = node.type().equals("StaticBody2D");
        List<Outline> body = Outline.moved(
                BODIES.contains(node.type())
                        ? CollisionShapes.ofBody(node, log)
                        : node.type().equals("Polygon2D")
                                ? CollisionShapes.polygon(CollisionShapes.points(node.properties, "polygon"))
                                : List.of(),
                place);
        boolean isSolid = isStatic && !body.isEmpty() && node.properties.number("collision_layer", 1) != 0;
        boolean mayBeWall =
                isSolid || (!body.isEmpty() && !isStatic && !node.type().equals("Area2D"));
        List<Label> labels = new ArrayList<>(named.stream()
                .map(label -> label.guessingOnly(use -> use != PartUse.WALL || mayBeWall))
                .toList());
        if (!node.type().isEmpty()) {
            labels.add(Label.plain(node.type(), "node type"));
        }
        if (isSolid) {
            labels.add(Label.SHAPED);
        }
        if (objects.size() == Level.MAX_OBJECTS) {
            throw new FileException(0, "the scene is past the limit of 100,000 objects");
        }
        boolean isArea = node.type().equals("Polygon2D")
                || (node.type().equals("Area2D") && (UsualNames.isPlace(node.name) || node.scene.isEmpty()));
        Point centre = (isArea || isStatic) && !body.isEmpty() ? Bounds.of(body).centre() : place.apply(Point.ORIGIN);
        objects.add(new LevelObject(
                node.name,
                "node " + SafeText.quoted(node.name),
                List.copyOf(labels),
                centre,
                body,
                isArea,
                Optional.empty()));
    }

    private void addTileMap(SceneNode node, Affine place, List<Label> named) {
        Properties own = node.properties;
        Properties tileset = own.resource("tile_set").orElse(new Properties(""));
        List<Label> labels = named.stream()
                .map(label -> label.isName() && label.guess().isMarker()
                        ? label.guessing(UsualNames.ofPicture(label.name()))
                        : label)
                .toList();
        TileMap3 old = new TileMap3(own, tileset, log);
        TileMap4 map = new TileMap4(own, tileset);
        own.find("tile_data")
                .ifPresent(data -> addLayer(
                        own, data, labels, place, old.tileSize(), old.tiles(data), key -> old.type(node.name, key)));
        own.find("tile_map_data")
                .ifPresent(data -> addLayer(
                        own,
                        data,
                        labels,
                        place,
                        map.tileSize(),
                        TileMap4.ofBytes(data),
                        key -> map.type(node.name, key)));
        own.all().keySet().stream()
                .filter(key -> key.matches("layer_\\d{1,9}/tile_data"))
                .sorted(Comparator.comparingInt(String::length))
                .forEach(key -> {
                    Properties layer = own.under(key.substring(0, key.indexOf('/') + 1));
                    String name =
                            layer.text("name").isEmpty() ? key.substring(0, key.indexOf('/')) : layer.text("name");
                    List<Label> both = Stream.concat(
                                    Stream.of(Label.plain(name, "tile layer").guessing(UsualNames.ofPicture(name))),
                                    labels.stream())
                            .toList();
                    // A layer with no name of its own goes by its node's.
                    List<Label> ordered = layer.text("name").isEmpty()
                            ? Stream.concat(labels.stream(), both.stream().limit(1))
                                    .toList()
                            : both;
                    layer.find("tile_data")
                            .ifPresent(data -> addLayer(
                                    layer,
                                    data,
                                    ordered,
                                    place,
                                    map.tileSize(),
                                    TileMap4.ofNumbers(data),
                                    tile -> map.type(name, tile)));
                });
    }

    private void addLayer(
            Properties layer,
            Value data,
            List<Label> labels,
            Affine place,
            Point size,
            TileLayer.Tiles tiles,
            LongFunction<TileType> types) {
        // One small scene may be instanced many times.
        tileNumbers +=
                data.json() instanceof Json.Packed packed ? packed.numbers().size() : 0;
        if (tileNumbers > InputFile.MAX_BYTES) {
            throw new FileException(0, "the layers unpack past the limit of 256 MB. Remove those that aren't needed");
        }
        if (!(size.x() >= 1 && size.y() >= 1)) {
            throw data.json().fault("the layer's tiles must be at least 1 pixel in size");
        }
        boolean isEnabled = layer.is("enabled", true);
        TileLayer added = new TileLayer(
                isEnabled
                        ? labels
                        : Stream.concat(Stream.of(Label.denying(PartUse.NOT_WALL)), labels.stream())
                                .toList(),
                Affine.scaling(size.x(), size.y()).then(place),
                tiles,
                types);
        layers.add(added);
        if (isEnabled && layer.is("visible", true)) {
            art.add(added);
        }
    }
}
