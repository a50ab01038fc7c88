package dev.heathold.files.importers.godot;

import dev.heathold.files.RemarkKind;
import dev.heathold.files.importers.ImportLog;
import dev.heathold.files.importers.Outline;
import dev.heathold.files.importers.Point;
import dev.heathold.files.io.SafeText;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads Godot's 2-D shapes. */
final class CollisionShapes {
    private CollisionShapes() {}

    /** Returns the shapes that a body's children give it, in its own units. */
    static List<Outline> ofBody(SceneNode body, ImportLog log) {
        return body.children.values().stream()
                .filter(child -> !child.properties.is("disabled", false))
                .flatMap(child -> Outline.moved(ofChild(child, log), child.transform()).stream())
                .toList();
    }

    static boolean isOneWay(SceneNode body) {
        return body.children()
                .anyMatch(child ->
                        child.properties.is("one_way_collision", false) && !child.properties.is("disabled", false));
    }

    static void warnOfOneWay(String what, ImportLog log) {
        log.warn(RemarkKind.GUESSED, "a one-way shape was read as solid from every side", what);
    }

    /** A tileset of Godot 3 keeps a concave polygon as the segments round it, and means the area inside. */
    static List<Outline> ofTile(Properties shape, ImportLog log) {
        List<Point> ends = shape.points("segments");
        int count = ends.size() / 2;
        boolean isLoop = count > 2
                && IntStream.range(0, count)
                        .allMatch(one -> ends.get(2 * one + 1).equals(ends.get((2 * one + 2) % (2 * count))));
        return isLoop
                ? polygon(IntStream.range(0, count)
                        .mapToObj(one -> ends.get(2 * one))
                        .toList())
                : ofResource(shape, true, log);
    }

    private static List<Outline> ofChild(SceneNode child, ImportLog log) {
        if (child.type().equals("CollisionShape2D")) {
            return child.properties
                    .resource("shape")
                    .map(shape -> ofResource(shape, child.isGodot3, log))
                    .orElse(List.of());
        }
        List<Point> points = child.type().equals("CollisionPolygon2D") ? child.properties.points("polygon") : List.of();
        boolean isHollow = !points.isEmpty() && child.properties.number("build_mode", 0) == 1;
        return isHollow
                ? List.of(Outline.of(
                        Stream.concat(points.stream(), Stream.of(points.get(0))).toList(), false))
                : polygon(points);
    }

    static List<Outline> polygon(List<Point> points) {
        return points.size() < 3 ? List.of() : List.of(Outline.of(points, true));
    }

    private static List<Outline> ofResource(Properties shape, boolean isGodot3, ImportLog log) {
        double radius = shape.number("radius", 10);
        return switch (shape.type) {
            case "RectangleShape2D" -> {
                Point half = shape.point("extents", 10, 10);
                Point size = shape.point("size", 2 * half.x(), 2 * half.y());
                yield List.of(Outline.box(-size.x() / 2, -size.y() / 2, size.x(), size.y()));
            }
            case "CircleShape2D" -> List.of(Outline.ellipse(-radius, -radius, 2 * radius, 2 * radius));
            case "CapsuleShape2D" -> {
                // Godot 3 measures only the straight part.
                double height = isGodot3 ? shape.number("height", 20) + 2 * radius : shape.number("height", 30);
                yield Outline.capsule(-radius, -height / 2, 2 * radius, height);
            }
            case "ConvexPolygonShape2D" -> polygon(shape.points("points"));
            case "ConcavePolygonShape2D" -> segments(shape.points("segments"));
            case "SegmentShape2D" -> segments(List.of(shape.point("a", 0, 0), shape.point("b", 0, 10)));
            default -> {
                log.warn(RemarkKind.LEFT_OUT, "left out a shape that has no outline", SafeText.quoted(shape.type));
                yield List.of();
            }
        };
    }

    /** Segments have no inside, even where they run round in a loop. */
    private static List<Outline> segments(List<Point> ends) {
        return IntStream.range(0, ends.size() / 2)
                .mapToObj(one -> Outline.of(ends.subList(2 * one, 2 * one + 2), false))
                .toList();
    }
}
