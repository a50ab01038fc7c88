package dev.heathold.files.importers.godot;

import dev.heathold.files.importers.PartUse;
import java.util.List;
import java.util.Locale;

/**
 * Tells one thing, however many nodes make it up, from a node that only gathers several. Godot has no such notion: a
 * zombie and a list of spawns may both be an instanced {@code Node2D} with children.
 */
final class Things {
    private Things() {}

    static boolean isOne(SceneNode node) {
        return switch (node.nodeClass()) {
            case STATIC_BODY, MOVING_BODY -> true;
            case AREA -> !isSpawner(node);
            case MARKER -> !holdsSpots(node) && !(!node.isPlaced() && node.holds(Things::isSomeone));
            case GROUP, FIGURE -> isOneOfParts(node);
            default -> false;
        };
    }

    private static boolean isOneOfParts(SceneNode node) {
        if (holdsLevel(node) || holdsSeveral(node)) {
            return false;
        } else if (node.names().isCreature() && hasFigure(node)) {
            // Unless it came with the scene, a zombie under "Zombies" is no part of it.
            return node.children().noneMatch(child -> isSomeone(child) && !node.brought(child))
                    && (node.isInstance() || node.is(NodeClass.FIGURE) || !isPlural(node.name));
        } else if (holdsSpots(node) || node.holds(Things::isSomeone)) {
            return false;
        } else if (node.holds(part -> part.nodeClass().isBody()
                || (part.isInstance() && part.nodeClass().hasPlace()))) {
            return node.isInstance()
                    && node.names().isSpawn()
                    && !node.holds(part -> part.isInstance() && !node.brought(part));
        }
        // An empty "Enemies" that was never moved only waits for a script to fill it.
        return node.isInstance()
                || node.type().equals("Polygon2D")
                || (node.isPlaced() && (node.names().role().isMarker() || node.children.isEmpty()));
    }

    private static boolean isPlural(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith("s");
    }

    static boolean holdsLevel(SceneNode node) {
        return node.holds(part -> part.is(NodeClass.TILE_MAP));
    }

    /** Returns whether it can be seen or touched. */
    static boolean hasFigure(SceneNode node) {
        return node.is(NodeClass.FIGURE)
                || node.nodeClass().isBody()
                || node.children()
                        .anyMatch(child -> (node.brought(child) || !node.isInstance())
                                && (child.is(NodeClass.FIGURE)
                                        || child.nodeClass().isBody()));
    }

    /** Returns whether it is a character, or an instance that is named as one. */
    private static boolean isSomeone(SceneNode node) {
        return node.is(NodeClass.MOVING_BODY)
                || (node.isInstance()
                        && node.nodeClass().hasPlace()
                        && !node.is(NodeClass.CONTROL)
                        && node.names().isCreature());
    }

    /** Two characters, or two placed copies of a scene, are no parts of one thing. */
    private static boolean holdsSeveral(SceneNode node) {
        List<String> copies = node.children()
                .filter(child ->
                        child.isInstance() && child.isPlaced() && !(node.names().isCreature() && hasOwnLook(node)))
                .map(child -> child.scenes.get(0))
                .toList();
        return node.children().filter(Things::isSomeone).count() > 1
                || copies.stream().distinct().count() < copies.size();
    }

    private static boolean hasOwnLook(SceneNode node) {
        return node.is(NodeClass.FIGURE)
                || node.children().anyMatch(child -> child.is(NodeClass.FIGURE) && !child.isInstance());
    }

    /** Returns whether it only marks a place: a marker, a path, what is named as a spawn, or a bare node that was moved. */
    private static boolean isSpot(SceneNode node) {
        return node.names().role() != PartUse.NOT_MARKER
                && switch (node.nodeClass()) {
                    case MARKER, PATH -> true;
                    case GROUP ->
                        node.isPlaced() && (node.names().isSpawn() || (node.children.isEmpty() && !node.isInstance()));
                    case AREA, FIGURE -> node.names().isSpawn() && (node.isPlaced() || node.is(NodeClass.AREA));
                    default -> false;
                };
    }

    private static boolean holdsSpots(SceneNode node) {
        return node.children()
                .anyMatch(child -> isSpot(child)
                        || ((child.is(NodeClass.GROUP) || child.is(NodeClass.PLAIN)) && holdsSpots(child)));
    }

    /** Returns whether it is named as a spawn, but leaves the places to the markers in it. */
    static boolean isSpawner(SceneNode node) {
        return node.names().isSpawn() && holdsSpots(node);
    }

    /** Returns whether it walks about, and takes its children along. */
    static boolean isCreature(SceneNode thing) {
        return thing.is(NodeClass.MOVING_BODY) || thing.names().isCreature();
    }

    /** Returns whether a node somewhere under a thing or a spawner counts by itself. */
    static boolean standsAlone(SceneNode node, SceneNode owner) {
        boolean isPacked = owner.brought(node);
        boolean isEnemySpawn = node.names().isSpawn() && node.names().role() == PartUse.ENTRANCE;
        if (isCreature(owner)) {
            // A game that keeps its spawns just off the screen hangs them from the player.
            return (owner.isInstance() && !isPacked && isSomeone(node))
                    || (owner.names().role() != PartUse.ENTRANCE && (isEnemySpawn || node.is(NodeClass.PATH)));
        } else if (isSpawner(owner)) {
            return isSpot(node)
                    || isSomeone(node)
                    || (!isPacked && (node.isInstance() || node.nodeClass().isBody()));
        }
        return !owner.names().role().isMarker()
                && (isEnemySpawn || isSomeone(node) || (!isPacked && (isSpot(node) || node.isInstance())));
    }
}
