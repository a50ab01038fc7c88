package dev.heathold.files.importers.godot;

import dev.heathold.files.importers.Affine;
import dev.heathold.files.importers.Bounds;
import dev.heathold.files.importers.Point;
import dev.heathold.files.importers.level.Sprite;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** The type and the properties of a node or a resource. Godot leaves out those that have their default. */
final class Properties {
    final String type;
    private final NavigableMap<String, Value> values = new TreeMap<>();

    Properties(String type) {
        this.type = type;
    }

    void put(String key, Value value) {
        values.put(key, value);
    }

    Properties with(GodotText.Block block, GodotFile file) {
        block.properties().forEach((key, value) -> put(key, new Value(value, file)));
        return this;
    }

    Optional<Value> find(String key) {
        return Optional.ofNullable(values.get(key))
                .filter(value -> !value.json().isNull());
    }

    boolean has(String key) {
        return find(key).isPresent();
    }

    /** Returns those whose key starts with a prefix, by the rest of their key. */
    Properties under(String prefix) {
        Properties under = new Properties(type);
        values.subMap(prefix, prefix + Character.MAX_VALUE)
                .forEach((key, value) -> under.put(key.substring(prefix.length()), value));
        return under;
    }

    Map<String, Value> all() {
        return values;
    }

    String text(String key) {
        return find(key).map(Value::text).orElse("");
    }

    boolean is(String key, boolean otherwise) {
        return text(key).isEmpty() ? otherwise : text(key).equals("true");
    }

    double number(String key, double otherwise) {
        return find(key).map(value -> value.json().asNumber(key)).orElse(otherwise);
    }

    Point point(String key, double x, double y) {
        return find(key).map(Value::point).orElse(new Point(x, y));
    }

    List<Point> points(String key) {
        return find(key).map(Value::points).orElse(List.of());
    }

    Optional<Properties> resource(String key) {
        return find(key).flatMap(Value::resource);
    }

    /** Returns a piece of the image that a property refers to. */
    Optional<Sprite> sprite(String key, Optional<Bounds> part, Affine place) {
        return find(key)
                .flatMap(image -> image.file().find(image.reference()))
                .map(path -> new Sprite(path, String.valueOf(path.getFileName()), part, place));
    }
}
