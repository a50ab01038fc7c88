package dev.heathold.files.importers.godot;

import dev.heathold.files.importers.Label;
import dev.heathold.files.importers.PartUse;
import dev.heathold.files.importers.UsualNames;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What a node goes by: its name, its scenes, its groups and its metadata.
 *
 * @param role the marker that the first of its names to say anything makes it, or {@code NONE}, or a denial
 * @param isPlace whether it is named as where someone appears, and not as the one who does
 */
record NodeNames(List<Label> labels, PartUse role, boolean isPlace) {
    /** An "EnemyManager" is no enemy, but the markers under it are enemies'. */
    private static final Pattern KEEPER = Pattern.compile("(?i)manager|controller|trigger");

    private static final Pattern ROUTE = Pattern.compile("(?i)path|route");

    static NodeNames of(SceneNode node) {
        List<Label> names = new ArrayList<>(List.of(Label.of(node.name, "node")));
        node.scenes.forEach(scene -> names.add(
                scene.equals(node.scenes.get(0))
                        ? Label.plain(scene, "scene").guessing(UsualNames.ofEntity(scene))
                        : ofOrigin(scene, "scene")));
        node.groups.forEach(group -> names.add(Label.of(group, "group")));
        // A level's root and its script are named for the game, so these count only for a character.
        if (node.isCharacter()) {
            names.replaceAll(
                    label -> label.guess() == PartUse.NONE && label.kind().equals("node")
                            ? label.guessing(UsualNames.ofCharacter(label.name()))
                            : without(KEEPER, label));
            node.rootNames.forEach(name -> names.add(ofOrigin(name, "scene")));
            node.properties.find("script").ifPresent(script -> names.add(ofOrigin(script.fileName(), "script")));
        } else if (node.is(NodeClass.PATH)) {
            ofPath(node, names);
        }
        Optional<Label> telling =
                names.stream().filter(label -> label.guess() != PartUse.NONE).findFirst();
        return new NodeNames(
                Label.all(names, properties(node)),
                telling.map(Label::guess).filter(use -> use != PartUse.WALL).orElse(PartUse.NONE),
                names.stream().anyMatch(label -> label.guess().isMarker() && UsualNames.isPlace(label.name())));
    }

    /** What a node is built from says who it is only by its first word: "enemy_base" does, and "chase_player" doesn't. */
    private static Label ofOrigin(String name, String kind) {
        PartUse first = UsualNames.words(name).stream()
                .filter(word -> !word.equals("base"))
                .findFirst()
                .map(UsualNames::ofCharacter)
                .orElse(PartUse.NONE);
        return Label.plain(name, kind)
                .guessing(first == PartUse.ENTRANCE || first == PartUse.DEFENDER ? first : PartUse.NONE);
    }

    /** A path is where enemies appear only if it or its follower is named as a spawn. Any other is a route. */
    private static void ofPath(SceneNode path, List<Label> names) {
        path.children()
                .filter(child -> child.type().equals("PathFollow2D") && UsualNames.isPlace(child.name))
                .forEach(follower -> names.add(Label.of(follower.name, "node")));
        if (names.stream().anyMatch(label -> UsualNames.isPlace(label.name()))) {
            names.replaceAll(label -> without(ROUTE, label));
        }
    }

    /** Reads a name that says it is no marker again, without some words. */
    private static Label without(Pattern words, Label label) {
        return label.isName() && label.guess() == PartUse.NOT_MARKER
                ? label.guessing(UsualNames.of(words.matcher(label.name()).replaceAll(" ")))
                : label;
    }

    private static Map<String, String> properties(SceneNode node) {
        Map<String, String> own = new LinkedHashMap<>();
        node.properties.under("metadata/").all().forEach((key, value) -> own.put(key, value.text()));
        node.properties
                .find("__meta__")
                .ifPresent(meta -> meta.entries().all().forEach((key, value) -> own.put(key, value.text())));
        // A script's exported variables lie among the node's own properties.
        if (node.properties.has("script")) {
            node.properties.all().forEach((key, value) -> {
                boolean isBuiltIn = key.contains("/") || key.startsWith("collision_") || key.equals("format");
                own.putIfAbsent(key, isBuiltIn ? "" : value.text());
            });
        }
        own.keySet().removeIf(key -> key.startsWith("_"));
        return own;
    }

    /** Returns its labels as they count for the nodes under it. */
    List<Label> handedOn() {
        return labels.stream().map(label -> without(KEEPER, label)).toList();
    }

    /** Returns whether it is named as a player or an enemy. */
    boolean isCreature() {
        return role.isMarker() && !isPlace;
    }

    /** Returns whether it is named as a spawn. */
    boolean isSpawn() {
        return role.isMarker() && isPlace;
    }
}
