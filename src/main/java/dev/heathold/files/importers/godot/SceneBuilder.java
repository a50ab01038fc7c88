package dev.heathold.files.importers.godot;

import dev.heathold.files.FileException;
import dev.heathold.files.RemarkKind;
import dev.heathold.files.importers.ImportLog;
import dev.heathold.files.importers.level.Level;
import dev.heathold.files.io.SafeText;
import dev.heathold.files.json.Json;
import dev.heathold.files.json.TreeBudget;
import java.util.Optional;
import java.util.stream.Stream;

/** Makes the tree of a scene file, as Godot does when it instances one. */
final class SceneBuilder {
    static final int MAX_DEPTH = 64;
    private static final int MAX_PROPERTIES = 2_000_000;

    private final ImportLog log;
    private int nodes;
    private long properties;

    SceneBuilder(ImportLog log) {
        this.log = log;
    }

    static void checkDepth(int depth) {
        if (depth > MAX_DEPTH) {
            throw new FileException(
                    0, "the scenes nest past the limit of " + MAX_DEPTH + " deep. Does one hold itself?");
        }
    }

    SceneNode rootOf(GodotFile file) {
        return build(file, 0, 0).orElseThrow(() -> new FileException(0, "the scene has no node. Was it cut off?"));
    }

    /** Instances the scene that a value refers to, unless that is missing. */
    Optional<SceneNode> instance(Value scene) {
        return instance(scene.file(), scene.reference(), 0, 1);
    }

    private Optional<SceneNode> instance(GodotFile from, GodotProject.Reference scene, int depth, int nesting) {
        Optional<SceneNode> root = scene.isEmpty()
                ? Optional.empty()
                : from.open(scene).flatMap(inner -> build(inner, depth + 1, nesting));
        root.ifPresent(node -> {
            node.scenes.add(0, from.nameOf(scene));
            node.rootNames.add(0, node.name);
        });
        return root;
    }

    private Optional<SceneNode> build(GodotFile file, int depth, int nesting) {
        checkDepth(depth);
        SceneNode root = null;

        for (GodotText.Block block : file.blocks) {
            if (block.tag().equals("node") && root == null) {
                root = fill(create(block, file, depth, nesting), block, file);
            } else if (block.tag().equals("node") && root != null) {
                add(root, block, file, depth, nesting);
            }
        }
        return Optional.ofNullable(root);
    }

    private void add(SceneNode root, GodotText.Block block, GodotFile file, int depth, int nesting) {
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
        SceneNode known = parent.children.get(heading.text("name"));
        if (Stream.of("type", "instance", "instance_placeholder")
                .anyMatch(key -> heading.given(key).isPresent())) {
            SceneNode node = fill(create(block, file, depth + steps.length, nesting + 1), block, file);
            node.nesting = nesting;
            parent.children.put(known == null ? node.name : node.name + "/" + nodes, node);
        } else if (known != null) {
            // A heading with no type only changes a node of an instanced scene.
            fill(known, block, file);
        }
    }

    private SceneNode create(GodotText.Block block, GodotFile file, int depth, int nesting) {
        GodotProject.Reference scene = block.heading()
                .given("instance")
                .map(instance -> new Value(instance, file).reference())
                .orElse(new GodotProject.Reference(block.heading().text("instance_placeholder"), ""));
        return instance(file, scene, depth, nesting).orElseGet(() -> {
            SceneNode node = new SceneNode(block.heading().text("type"), file);
            if (!scene.isEmpty()) {
                node.scenes.add(file.nameOf(scene));
            }
            return node;
        });
    }

    private SceneNode fill(SceneNode node, GodotText.Block block, GodotFile file) {
        properties += block.properties().size();
        if (++nodes > 2 * Level.MAX_OBJECTS || properties > MAX_PROPERTIES) {
            throw new FileException(
                    0, "the scene and those it instances are past the limit of 200,000 nodes or 2,000,000 properties");
        }
        node.name = block.heading().text("name");
        node.properties.with(block, file);
        block.heading().list("groups").forEach(group -> node.groups.add(group.asText("a group")));
        return node;
    }
}
