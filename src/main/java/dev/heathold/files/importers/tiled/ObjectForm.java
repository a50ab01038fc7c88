package dev.heathold.files.importers.tiled;

import dev.heathold.files.importers.Outline;
import dev.heathold.files.importers.Point;
import dev.heathold.files.json.Json;
import dev.heathold.scenario.Choice;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The shape of an object. Each but the first has its name as a key in the file. */
enum ObjectForm implements Choice {
    RECTANGLE,
    ELLIPSE,
    CAPSULE,
    POINT,
    POLYGON,
    POLYLINE,
    TEXT;

    static Optional<ObjectForm> in(Json.Members object) {
        return Stream.of(values())
                .filter(form -> object.given(form.key())
                        .filter(value -> !(value instanceof Json.Word word
                                && word.literal().equals("false")))
                        .isPresent())
                .findFirst();
    }

    static List<Point> points(Json.Members object) {
        return Stream.concat(object.objects("polygon").stream(), object.objects("polyline").stream())
                .map(point -> new Point(point.number("x", 0), point.number("y", 0)))
                .toList();
    }

    /** Returns the ground that an object takes, from its position and before it is turned. */
    List<Outline> outlines(Json.Members object, List<Point> points) {
        double width = object.number("width", 0);
        double height = object.number("height", 0);
        if (this == POLYGON || this == POLYLINE) {
            return points.isEmpty() ? List.of() : List.of(Outline.of(points, this == POLYGON));
        } else if (this == POINT || (width == 0 && height == 0)) {
            return List.of();
        }
        return switch (this) {
            case ELLIPSE -> List.of(Outline.ellipse(0, 0, width, height));
            case CAPSULE -> Outline.capsule(0, 0, width, height);
            default -> List.of(Outline.box(0, 0, width, height));
        };
    }
}
