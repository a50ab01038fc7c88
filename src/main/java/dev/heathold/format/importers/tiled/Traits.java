package dev.heathold.format.importers.tiled;

import dev.heathold.format.importers.Label;
import dev.heathold.format.importers.PartUse;
import dev.heathold.format.json.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** The name, class and custom properties of a layer, a tile or an object. Property names are in lower case. */
record Traits(String name, String className, Map<String, String> properties) {
    static final Traits NONE = new Traits("", "", Map.of());

    private static final List<String> SOLID = List.of("collides", "solid");

    /** {@code classKeys} are the keys that have held the class in one version of Tiled or another. */
    static Traits of(Json.Members thing, String... classKeys) {
        String className = Stream.of(classKeys)
                .map(thing::text)
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("");
        return new Traits(
                thing.text("name"),
                className,
                thing.given("properties").map(Traits::properties).orElse(Map.of()));
    }

    static Map<String, String> properties(Json all) {
        Map<String, String> properties = new LinkedHashMap<>();
        // Before Tiled 1.2, JSON had an object of them in place of a list.
        if (all instanceof Json.Members object) {
            object.members().forEach(member -> put(properties, member.key(), member.value()));
        } else {
            for (Json item : all.asArray("properties")) {
                Json.Members property = item.asObject("a property");
                property.given("value").ifPresent(value -> put(properties, property.text("name"), value));
            }
        }
        return properties;
    }

    private static void put(Map<String, String> properties, String name, Json value) {
        if (value instanceof Json.Text || (value instanceof Json.Word && !value.isNull())) {
            properties.put(name.toLowerCase(Locale.ROOT), value.asText(name));
        }
    }

    /** Returns these traits, with those of an object's tile where it has none of its own. */
    Traits over(Traits inherited) {
        if (inherited.equals(NONE)) {
            return this;
        }
        Map<String, String> both = new LinkedHashMap<>(inherited.properties);
        both.putAll(properties);
        return new Traits(
                name.isEmpty() ? inherited.name : name, className.isEmpty() ? inherited.className : className, both);
    }

    String property(String key) {
        return properties.getOrDefault(key, "");
    }

    /** Returns the name, the class, and each property that is true. */
    List<Label> labels(String kind) {
        List<Label> labels = new ArrayList<>();
        if (!name.isEmpty()) {
            labels.add(Label.of(name, kind));
        }
        if (!className.isEmpty()) {
            labels.add(Label.of(className, "class name"));
        }
        properties.forEach((key, value) -> {
            boolean isSolid = SOLID.contains(key);
            if (value.equalsIgnoreCase("true") || (isSolid && value.equals("1"))) {
                labels.add(new Label(key, "property name", isSolid ? PartUse.WALL : PartUse.NONE));
            }
        });
        return labels;
    }
}
