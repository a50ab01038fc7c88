package dev.heathold.format.importers.tiled;

import dev.heathold.format.SafeText;
import dev.heathold.format.importers.Label;
import dev.heathold.format.importers.Point;
import dev.heathold.format.importers.WallShapes;
import dev.heathold.format.json.Json;
import dev.heathold.scenario.Choice;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * An object, with its template and its tile worked in.
 *
 * @param labels its own, then those of the layers around it
 * @param position its position in the map's pixels, about which it is rotated
 * @param corner the top left of its box, from the position and before rotation; so are the {@code points}
 */
record TiledObject(
        String id,
        Traits traits,
        List<Label> labels,
        Form form,
        Point position,
        double rotation,
        Point corner,
        Point size,
        List<Point> points,
        boolean hasTileShape) {
    /** Each but the first has its name as a key in the file. */
    enum Form implements Choice {
        RECTANGLE,
        ELLIPSE,
        CAPSULE,
        POINT,
        POLYGON,
        POLYLINE,
        TEXT;

        static Optional<Form> in(Json.Members object) {
            return Stream.of(values())
                    .filter(form -> object.given(form.key())
                            .filter(value -> !(value instanceof Json.Word word
                                    && word.literal().equals("false")))
                            .isPresent())
                    .findFirst();
        }
    }

    String description() {
        String name = traits.name().isEmpty() ? traits.className() : traits.name();
        return "object" + (id.isEmpty() ? "" : " " + id) + (name.isEmpty() ? "" : " " + SafeText.quoted(name));
    }

    /** A point, a polygon and a polyline have no box, so theirs is their position. */
    Point centre() {
        return inBox(size.x() / 2, size.y() / 2);
    }

    /** Returns whether it took any cell. */
    boolean paint(WallShapes walls) {
        double width = size.x();
        double height = size.y();
        return switch (form) {
            case POINT -> false;
            case RECTANGLE, TEXT -> box(walls, 0, 0);
            case ELLIPSE -> walls.ellipse(centre(), inBox(width, height / 2), inBox(width / 2, height));
            case POLYGON -> walls.polygon(outline());
            case POLYLINE -> walls.polyline(outline());
            case CAPSULE -> {
                double radius = Math.min(width, height) / 2;
                boolean start = disc(walls, radius, radius, radius);
                boolean end = disc(walls, width - radius, height - radius, radius);
                boolean middle = width > height ? box(walls, radius, 0) : box(walls, 0, radius);
                yield start || end || middle;
            }
        };
    }

    private boolean box(WallShapes walls, double insetX, double insetY) {
        double right = size.x() - insetX;
        double bottom = size.y() - insetY;
        return walls.polygon(
                List.of(inBox(insetX, insetY), inBox(right, insetY), inBox(right, bottom), inBox(insetX, bottom)));
    }

    private boolean disc(WallShapes walls, double x, double y, double radius) {
        return walls.ellipse(inBox(x, y), inBox(x + radius, y), inBox(x, y + radius));
    }

    private List<Point> outline() {
        return points.stream().map(point -> inBox(point.x(), point.y())).toList();
    }

    private Point inBox(double x, double y) {
        return corner.plus(new Point(x, y)).turned(rotation).plus(position);
    }
}
