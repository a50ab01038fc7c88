package dev.heathold.files.importers.godot;

import dev.heathold.files.FileException;
import dev.heathold.files.RemarkKind;
import dev.heathold.files.importers.Affine;
import dev.heathold.files.importers.ImportLog;
import dev.heathold.files.importers.Point;
import dev.heathold.files.importers.level.Level;
import dev.heathold.files.io.SafeText;
import dev.heathold.files.json.Json;
import dev.heathold.files.json.TreeBudget;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A node of a scene, with the scenes that it instances worked in. */
final class SceneNode {
    private static final int MAX_DEPTH = 64;

    String name = "";
    /** The name of the scene file that it is an instance of, or nothing. */
    String scene = "";

    final Properties properties;
    final boolean isGodot3;
    final Set<String> groups = new LinkedHashSet<>();
    final Map<String, SceneNode> children = new LinkedHashMap<>();

    private SceneNode(String type, GodotFile file) {
        properties = new Properties(type);
        isGodot3 = file.isGodot3();
    }

    static SceneNode rootOf(GodotFile file, ImportLog log) {
        return new Builder(log)
                .build(file, 0)
                .orElseThrow(() -> new FileException(0, "the scene has no node. Was it cut off?"));
    }

    String type() {
        return properties.type;
    }

    /** Returns what takes its own units to its parent's. */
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
                .orElse(new Affine(
                        across.a() * scale.x(),
                        across.b() * scale.x(),
                        down.c() * scale.y(),
                        down.d() * scale.y(),
                        position.x(),
                        position.y()));
    }

    static String baseName(String reference) {
        return reference.substring(reference.lastIndexOf('/') + 1).replaceFirst("\\.\\w+$", "");
    }

    private static final class Builder {
        private static final int MAX_PROPERTIES = 2_000_000;

        private final ImportLog log;
        private int nodes;
        private long properties;

        Builder(ImportLog log) {
            this.log = log;
        }

        Optional<SceneNode> build(GodotFile file, int depth) {
            if (depth > MAX_DEPTH) {
                throw new FileException(
                        0, "the scenes nest past the limit of " + MAX_DEPTH + " deep. Does one hold itself?");
            }
            SceneNode root = null;
            for (GodotText.Block block : file.blocks) {
                if (block.tag().equals("node") && root == null) {
                    root = fill(create(block, file, depth), block, file);
                } else if (block.tag().equals("node") && root != null) {
                    add(root, block, file, depth);
                }
            }
            return Optional.ofNullable(root);
        }

        private void add(SceneNode root, GodotText.Block block, GodotFile file, int depth) {
            Json.Members heading = block.heading();
            String[] steps = heading.text("parent").split("/", -1);
            TreeBudget.checkDepth(depth + steps.length, heading.line());
            SceneNode parent = root;
            for (String step : steps) {
                parent = parent == null || step.equals(".") ? parent : parent.children.get(step);
            }
            if (parent == null) {
                log.warn(
                        RemarkKind.LEFT_OUT,
                        "left out a node whose parent is missing",
                        SafeText.quoted(heading.text("name")));
                return;
            }
            // A heading with no type only changes a node of an instanced scene.
            SceneNode known = parent.children.get(heading.text("name"));
            boolean changesIt =
                    heading.given("type").isEmpty() && heading.given("instance").isEmpty();
            if (known != null
                    || !changesIt
                    || heading.given("instance_placeholder").isPresent()) {
                SceneNode node = fill(
                        known != null && changesIt ? known : create(block, file, depth + steps.length), block, file);
                parent.children.put(known == null || changesIt ? node.name : node.name + "/" + nodes, node);
            }
        }

        private SceneNode create(GodotText.Block block, GodotFile file, int depth) {
            String scene = block.heading()
                    .given("instance")
                    .map(instance -> new Value(instance, file).reference())
                    .orElse(block.heading().text("instance_placeholder"));
            SceneNode node = (scene.isEmpty() ? Optional.<GodotFile>empty() : file.open(scene))
                    .flatMap(inner -> build(inner, depth + 1))
                    .orElseGet(() -> new SceneNode(block.heading().text("type"), file));
            node.scene = baseName(scene);
            return node;
        }

        private SceneNode fill(SceneNode node, GodotText.Block block, GodotFile file) {
            properties += block.properties().size();
            if (++nodes > 2 * Level.MAX_OBJECTS || properties > MAX_PROPERTIES) {
                throw new FileException(
                        0,
                        "the scene and those it instances are past the limit of 200,000 nodes or 2,000,000 properties");
            }
            node.name = block.heading().text("name");
            node.properties.with(block, file);
            block.heading().list("groups").forEach(group -> node.groups.add(group.asText("a group")));
            return node;
        }
    }
}
