package dev.heathold.files.importers.godot;

import dev.heathold.files.importers.Affine;
import dev.heathold.files.importers.Bounds;
import dev.heathold.files.importers.Point;

/**
 * What a node takes over from those above it, by the engine's rules.
 *
 * @param place takes its own units to the scene's
 * @param size of a {@code Control}, to which its children are anchored
 * @param isDisabled whether its process mode, or the one that it inherits, is "disabled"
 */
record Frame(Affine place, Point size, boolean isDisabled) {
    static final Frame SCENE = new Frame(Affine.IDENTITY, Point.ORIGIN, false);

    private static final String DISABLED = "4";

    /** Returns the frame of a child. */
    Frame of(SceneNode node) {
        Properties own = node.properties;
        String mode = node.isGodot3 ? "" : own.text("process_mode");
        boolean disabled = (mode.isEmpty() || mode.equals("0")) ? isDisabled : mode.equals(DISABLED);
        Affine outer = own.is("top_level", false) ? Affine.IDENTITY : place;
        if (node.is(NodeClass.CONTROL)) {
            Bounds box = new Bounds(
                    edge(node, "left", size.x()),
                    edge(node, "top", size.y()),
                    edge(node, "right", size.x()),
                    edge(node, "bottom", size.y()));
            return new Frame(
                    aboutPivot(node).then(Affine.moving(box.left(), box.top())).then(outer),
                    new Point(box.width(), box.height()),
                    disabled);
        }
        return new Frame(
                node.nodeClass().hasPlace() ? node.transform().then(outer) : Affine.IDENTITY, Point.ORIGIN, disabled);
    }

    private static double edge(SceneNode control, String side, double outerSize) {
        return control.properties.number("anchor_" + side, 0) * outerSize
                + control.properties.number((control.isGodot3 ? "margin_" : "offset_") + side, 0);
    }

    private static Affine aboutPivot(SceneNode control) {
        Properties own = control.isGodot3 ? control.properties.under("rect_") : control.properties;
        Point pivot = own.point("pivot_offset", 0, 0);
        Point scale = own.point("scale", 1, 1);
        double rotation = own.number("rotation", 0);
        return Affine.moving(-pivot.x(), -pivot.y())
                .then(Affine.scaling(scale.x(), scale.y()))
                .then(Affine.turning(control.isGodot3 ? rotation : Math.toDegrees(rotation)))
                .then(Affine.moving(pivot));
    }

    /** Returns it with its origin put elsewhere, in its own units. */
    Frame within(Affine inner) {
        return new Frame(inner.then(place), Point.ORIGIN, isDisabled);
    }

    Frame enabled() {
        return new Frame(place, size, false);
    }

    Point origin() {
        return place.apply(Point.ORIGIN);
    }
}
