package dev.heathold.files.importers.godot;

import dev.heathold.files.FileException;
import dev.heathold.files.ImportOption;
import dev.heathold.files.RemarkKind;
import dev.heathold.files.importers.ImportLog;
import dev.heathold.files.importers.Label;
import dev.heathold.files.importers.PartUse;
import dev.heathold.files.importers.Point;
import dev.heathold.files.importers.level.Level;
import dev.heathold.files.importers.level.TileLayer;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Walks a scene's tree, and gathers its tile maps, bodies and markers. */
final class GodotScene {
    /** The side of a cell in a scene that has no tiles. */
    private static final int PLAIN_CELL = 32;

    /** A scene that is placed as a tile is built once, but walked for each tile. */
    private static final int MAX_VISITS = 2_000_000;

    /**
     * What lies around a node.
     *
     * @param labels those of the nodes above it
     * @param owner the thing or the spawner that it is a part of. A part counts only if it is solid, or stands alone
     * @param isOnScreen whether it is of the user interface
     */
    private record Scope(List<Label> labels, Optional<SceneNode> owner, boolean isOnScreen, int depth) {}

    private final ImportLog log;
    private final TileMaps tileMaps;
    private final NodeObjects objects;
    private final Point origin;

    /** The spawners that have no place in the scene. */
    private final Set<String> scripted = new LinkedHashSet<>();

    /** The players that were left at the scene's origin. */
    private final Set<String> unmoved = new LinkedHashSet<>();

    private int visits;

    GodotScene(GodotFile file, ImportLog log) {
        this.log = log;
        SceneBuilder builder = new SceneBuilder(log);
        tileMaps = new TileMaps(builder, log);
        objects = new NodeObjects(log);
        SceneNode root = builder.rootOf(file);
        // A level that starts switched off is switched on when it is played.
        Frame frame = Frame.SCENE.of(root).enabled();
        origin = frame.origin();
        // The root is named for the level, as in "ZombieArena", and says nothing of what is in it.
        Scope scope = new Scope(List.of(), Optional.empty(), false, 0);
        if (root.is(NodeClass.TILE_MAP)) {
            addTileMap(root, frame, scope);
        } else if (root.is(NodeClass.STATIC_BODY)) {
            objects.add(root, frame, List.of(), List.of());
        }
        root.children().forEach(child -> visit(child, frame, scope));
        if (tileMaps.layers.isEmpty()
                && objects.all.stream().allMatch(object -> object.body().isEmpty())) {
            throw new FileException(
                    0,
                    "the scene has no TileMap, TileMapLayer or 2-D body. Open the scene that holds the level"
                            + log.warnings().stream()
                                    .map(doubt -> " (" + doubt + ")")
                                    .collect(Collectors.joining()));
        }
    }

    Level level() {
        if (tileMaps.layers.isEmpty() && !log.isGiven(ImportOption.CELL_SIZE)) {
            log.warn(
                    RemarkKind.GUESSED,
                    "the scene has no tiles, so a cell was taken as " + PLAIN_CELL + " pixels",
                    ImportLog.remedy(ImportOption.CELL_SIZE, "for another size"));
        }
        if (!unmoved.isEmpty() && !tileMaps.layers.isEmpty() && !tileMaps.surround(origin)) {
            unmoved.forEach(player -> log.warn(
                    RemarkKind.GUESSED,
                    "a player was left in the scene's corner, and a script may start it elsewhere",
                    player));
        }
        if (!scripted.isEmpty()) {
            log.note(
                    RemarkKind.UNUSED,
                    "not used, since only a script says where it spawns: " + ImportLog.shortList(scripted, 3));
        }
        return new Level("godot", tileMaps.layers, objects.all, tileMaps.art, List.of(), List.of(), this::grid, false);
    }

    /** The finest layer of walls sets the cells. */
    private Level.TileGrid grid(List<TileLayer> shaping) {
        return (shaping.isEmpty() ? tileMaps.layers : shaping)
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

    private void visit(SceneNode node, Frame outer, Scope around) {
        if (++visits > MAX_VISITS) {
            throw new FileException(0, "the scenes that are placed as tiles are past the limit of 2,000,000 nodes");
        }
        Frame frame = outer.of(node);

        Scope scope = around.owner
                .filter(owner -> !around.isOnScreen && Things.standsAlone(node, owner))
                .map(owner -> leaving(owner, node, around))
                .orElse(around);
        boolean counts = scope.owner.isEmpty() && !scope.isOnScreen;
        boolean isThing = counts && Things.isOne(node);
        if (node.is(NodeClass.TILE_MAP)) {
            addTileMap(node, frame, scope);
        } else if (isThing) {
            addThing(node, frame, scope);
        } else if (node.is(NodeClass.PATH) ? counts : node.is(NodeClass.STATIC_BODY) && isScenery(scope)) {
            objects.add(node, frame, node.names().labels(), scope.labels);
        } else if (counts && isBareSpawner(node)) {
            scripted.add(node.description());
        }
        Scope inner = new Scope(
                handedOn(node, scope),
                isThing || (counts && Things.isSpawner(node) && !Things.holdsLevel(node))
                        ? Optional.of(node)
                        : scope.owner,
                scope.isOnScreen || isInterface(node),
                scope.depth);
        for (SceneNode child : node.children.values()) {
            visit(child, frame, inner);
        }
    }

    /** A body in a creature or in a spawn, such as a shield, is no wall. */
    private static boolean isScenery(Scope scope) {
        return scope.owner
                .filter(owner -> Things.isCreature(owner) || (owner.names().isSpawn() && !Things.isSpawner(owner)))
                .isEmpty();
    }

    /** Returns the scope of a node that stands alone. What a creature carries isn't that creature. */
    private Scope leaving(SceneNode owner, SceneNode node, Scope scope) {
        boolean isCarried = Things.isCreature(owner);
        if (isCarried && node.names().isSpawn()) {
            log.warn(
                    RemarkKind.GUESSED,
                    "spawns that move with " + owner.description() + " were read where they start",
                    node.description());
        }
        return new Scope(isCarried ? List.of() : scope.labels, Optional.empty(), false, scope.depth);
    }

    private static List<Label> handedOn(SceneNode node, Scope scope) {
        // What is placed under a tile map isn't what its tiles are.
        if (node.is(NodeClass.TILE_MAP) || node.children.isEmpty()) {
            return scope.labels;
        }
        // Nor does a "ZombieRoom" say what is in it.
        boolean isLevel = node.names().isCreature() && Things.holdsLevel(node) && !Things.isOne(node);
        List<Label> own = Label.ignoring(
                node.names().handedOn(), label -> isLevel && label.guess().isMarker());
        return Stream.concat(own.stream(), scope.labels.stream()).toList();
    }

    /** A whole level may lie in a canvas layer or a control, and is then no interface. */
    private static boolean isInterface(SceneNode node) {
        return node.is(NodeClass.SCREEN)
                ? !Things.holdsLevel(node) || node.type().equals("ParallaxBackground")
                : node.is(NodeClass.CONTROL)
                        && !Things.holdsLevel(node)
                        && !node.holds(part ->
                                part.is(NodeClass.MARKER) || part.nodeClass().isBody());
    }

    private void addThing(SceneNode node, Frame frame, Scope scope) {
        NodeNames names = node.names();
        // A missing scene has no type, and may have had a figure.
        boolean isScriptOnly = node.type().equals("Node2D")
                && !Things.hasFigure(node)
                && frame.origin().equals(origin)
                && !node.isPlaced()
                && names.role() != PartUse.DEFENDER;
        boolean isDecor = node.is(NodeClass.FIGURE)
                && node.nesting > 0
                && !node.isInstance()
                && !names.role().isMarker()
                && !node.type().equals("Polygon2D");
        if (isScriptOnly && names.role().isMarker()) {
            scripted.add(node.description());
        } else if (!isScriptOnly && !isDecor) {
            if (names.role() == PartUse.DEFENDER
                    && names.isCreature()
                    && !node.isPlaced()
                    && frame.origin().equals(origin)) {
                unmoved.add(node.description());
            }
            boolean isSpawner = Things.isSpawner(node) && node.is(NodeClass.STATIC_BODY);
            List<Label> own = Label.ignoring(
                    names.labels(), label -> isSpawner && label.guess().isMarker());
            objects.add(node, frame, own, scope.labels);
        }
    }

    private static boolean isBareSpawner(SceneNode node) {
        return (node.is(NodeClass.GROUP) || node.is(NodeClass.PLAIN))
                && node.names().isSpawn()
                && !node.holds(part -> part.nodeClass().hasPlace());
    }

    private void addTileMap(SceneNode node, Frame frame, Scope scope) {
        SceneBuilder.checkDepth(scope.depth);
        tileMaps.add(
                node,
                frame.place(),
                Stream.concat(node.names().labels().stream(), scope.labels.stream())
                        .toList(),
                (scene, place, labels) -> visit(
                        scene, frame.within(place), new Scope(labels, scope.owner, scope.isOnScreen, scope.depth + 1)));
    }
}
