package dev.heathold.files.importers.godot;

import dev.heathold.files.FileException;
import dev.heathold.files.ImportOption;
import dev.heathold.files.importers.Bounds;
import dev.heathold.files.importers.ImportLog;
import dev.heathold.files.importers.Label;
import dev.heathold.files.importers.Outline;
import dev.heathold.files.importers.PartUse;
import dev.heathold.files.importers.Point;
import dev.heathold.files.importers.UsualNames;
import dev.heathold.files.importers.level.Level;
import dev.heathold.files.importers.level.LevelObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Turns a scene's bodies, markers and paths into a level's objects. */
final class NodeObjects {
    final List<LevelObject> all = new ArrayList<>();

    private final ImportLog log;

    NodeObjects(ImportLog log) {
        this.log = log;
    }

    /** {@code own} are the node's labels, and {@code outer} those of the nodes above it. */
    void add(SceneNode node, Frame frame, List<Label> own, List<Label> outer) {
        if (all.size() >= Level.MAX_OBJECTS) {
            throw new FileException(0, "the scene is past the limit of 100,000 objects");
        }
        boolean isStatic = node.is(NodeClass.STATIC_BODY);
        List<Outline> body = Outline.moved(shapes(node), frame.place());
        boolean isSolid = isStatic && !body.isEmpty() && collides(node, frame);
        if (isSolid && CollisionShapes.isOneWay(node)) {
            CollisionShapes.warnOfOneWay(node.description(), log);
        }
        boolean isArea = node.type().equals("Polygon2D")
                || node.is(NodeClass.PATH)
                || (node.is(NodeClass.AREA) && (node.names().isPlace() || !node.isInstance()));
        Point centre = node.is(NodeClass.PATH) && !body.isEmpty()
                ? body.get(0).corners().get(0)
                : (isArea || isStatic) && !body.isEmpty() ? Bounds.of(body).centre() : standing(node, frame);
        all.add(new LevelObject(
                node.name,
                node.description(),
                labels(node, own, outer, isSolid, !body.isEmpty()),
                centre,
                body,
                isArea,
                Optional.empty()));
        // Where a lane is the floor, enemies come in at one end of it.
        if (node.is(NodeClass.PATH) && !body.isEmpty() && log.isGiven(ImportOption.FLOOR)) {
            Label start = Label.plain(node.name + ":start", "path end");
            all.add(new LevelObject(
                    node.name, start.toString(), List.of(start), centre, List.of(), false, Optional.empty()));
        }
    }

    private List<Outline> shapes(SceneNode node) {
        if (node.nodeClass().isBody()) {
            return CollisionShapes.ofBody(node, log);
        } else if (node.is(NodeClass.PATH)) {
            return node.properties.resource("curve").map(Curves::line).orElse(List.of());
        }
        return node.type().equals("Polygon2D") ? CollisionShapes.polygon(node.properties.points("polygon")) : List.of();
    }

    /** A disabled body is taken out of the physics unless it says otherwise. In Godot 3 a mask is enough to collide. */
    private static boolean collides(SceneNode body, Frame frame) {
        Properties own = body.properties;
        return !(frame.isDisabled() && own.number("disable_mode", 0) == 0)
                && (own.number("collision_layer", 1) != 0 || (body.isGodot3 && own.number("collision_mask", 1) != 0));
    }

    /** A node that only wraps a character stands where that does. */
    private static Point standing(SceneNode node, Frame frame) {
        return node.children()
                .filter(child -> node.is(NodeClass.GROUP) && child.is(NodeClass.MOVING_BODY))
                .findFirst()
                .map(frame::of)
                .orElse(frame)
                .origin();
    }

    private static List<Label> labels(
            SceneNode node, List<Label> own, List<Label> outer, boolean isSolid, boolean hasShape) {
        boolean mayBeWall = isSolid || (hasShape && (node.is(NodeClass.MOVING_BODY) || node.is(NodeClass.FIGURE)));
        // A rock or a patrol's route among the "Enemies" isn't one of them.
        boolean isScenery = isSolid || node.is(NodeClass.PATH);
        List<Label> labels = new ArrayList<>(own);
        labels.addAll(Label.ignoring(
                outer, label -> isScenery && label.guess().isMarker() && !UsualNames.isPlace(label.name())));
        labels.replaceAll(label -> isSolid && label.isName() && UsualNames.isBarrier(label.name())
                ? label.guessing(PartUse.BARRIER)
                : label.guessingOnly(use -> use != PartUse.WALL || mayBeWall));
        if (!node.type().isEmpty()) {
            labels.add(Label.plain(node.type(), "node type"));
        }
        if (isSolid) {
            labels.add(Label.SHAPED);
        } else if (node.isCharacter()) {
            labels.add(Label.MOBILE);
        } else if (node.is(NodeClass.FIGURE) && !hasShape) {
            labels.add(Label.PICTURE);
        }
        return List.copyOf(labels);
    }
}
