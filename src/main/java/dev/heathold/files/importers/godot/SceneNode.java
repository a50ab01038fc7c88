package dev.heathold.files.importers.godot;

import dev.heathold.files.importers.Affine;
import dev.heathold.files.importers.Point;
import dev.heathold.files.io.SafeText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A node of a scene, with the scenes that it instances worked in. */
final class SceneNode {
    String name = "";

    /** The names of the scene file that it is an instance of, and of those that this inherits from. */
    final List<String> scenes = new ArrayList<>();

    /** What it is called in those scenes. */
    final List<String> rootNames = new ArrayList<>();

    /** How many instances deep the scene lies that put it in its place. A scene and those it inherits from are one. */
    int nesting;

    final Properties properties;
    final boolean isGodot3;
    final Set<String> groups = new LinkedHashSet<>();
    final Map<String, SceneNode> children = new LinkedHashMap<>();

    private @Nullable NodeClass nodeClass;
    private @Nullable NodeNames names;

    SceneNode(String type, GodotFile file) {
        properties = new Properties(type);
        isGodot3 = file.isGodot3();
    }

    String type() {
        return properties.type;
    }

    /** This and {@link #names} are asked for only once the whole tree is built. */
    NodeClass nodeClass() {
        if (nodeClass == null) {
            nodeClass = NodeClass.of(properties);
        }
        return nodeClass;
    }

    NodeNames names() {
        if (names == null) {
            names = NodeNames.of(this);
        }
        return names;
    }

    boolean is(NodeClass wanted) {
        return nodeClass() == wanted;
    }

    boolean isCharacter() {
        return type().equals("CharacterBody2D") || type().equals("KinematicBody2D");
    }

    boolean isInstance() {
        return !scenes.isEmpty();
    }

    /** Returns whether a node under it came with an instanced scene, and wasn't put there by whoever placed this one. */
    boolean brought(SceneNode part) {
        return part.nesting > nesting;
    }

    /** Returns whether anyone has moved it from its parent's origin. */
    boolean isPlaced() {
        return properties.has("position") || properties.has("transform");
    }

    Stream<SceneNode> children() {
        return children.values().stream();
    }

    /** Returns whether any node under it passes a test. */
    boolean holds(Predicate<SceneNode> test) {
        for (SceneNode child : children.values()) {
            if (test.test(child) || child.holds(test)) {
                return true;
            }
        }
        return false;
    }

    /** Returns what takes a {@code Node2D}'s own units to its parent's. */
    Affine transform() {
        double degrees = properties.number("rotation_degrees", Math.toDegrees(properties.number("rotation", 0)));
        Affine across = Affine.turning(degrees);
        Affine down = Affine.turning(degrees + Math.toDegrees(properties.number("skew", 0)));
        Point scale = properties.point("scale", 1, 1);
        Point position = properties.point("position", 0, 0);
        return properties
                .find("transform")
                .filter(value -> value.type().equals("Transform2D"))
                .map(Value::transform)
                .orElse(Affine.scaling(tidy(scale.x()), tidy(scale.y()))
                        .then(new Affine(across.a(), across.b(), down.c(), down.d(), position.x(), position.y())));
    }

    /** Dragging a node between parents leaves a scale such as 0.99999976, which would put its tiles off the grid. */
    private static double tidy(double scale) {
        return Math.abs(scale - Math.rint(scale)) < 1e-5 ? Math.rint(scale) : scale;
    }

    String description() {
        return "node " + SafeText.quoted(name);
    }
}
