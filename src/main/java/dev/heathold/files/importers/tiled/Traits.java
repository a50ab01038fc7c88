package dev.heathold.files.importers.tiled;

import dev.heathold.files.importers.Label;
import dev.heathold.files.importers.PartUse;
import dev.heathold.files.json.Json;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** The name, class and custom properties of a layer, a tile or an object. A member of a property is "outer.inner". */
record Traits(String name, String className, Map<String, String> properties) {
    static final Traits NONE = new Traits("", "", Map.of());

    /** {@code classKeys} are the keys that have held the class in one version of Tiled or another. */
    static Traits of(Json.Members thing, ProjectClasses classes, String... classKeys) {
        String className = Stream.of(classKeys)
                .map(thing::text)
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("");
        return new Traits(
                thing.text("name"),
                className,
                thing.given("properties")
                        .map(all -> properties(all, classes::defaults))
                        .orElse(Map.of()));
    }

    /** {@code defaults} gives the members of a class, for a property that is of one. */
    static Map<String, String> properties(Json all, Function<String, Map<String, String>> defaults) {
        Map<String, String> properties = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        put(properties, "", all, defaults);
        return properties;
    }

    private static void put(
            Map<String, String> properties, String outer, Json all, Function<String, Map<String, String>> defaults) {
        // JSON has an object in place of a list for a property's members, and before Tiled 1.2 for all properties.
        if (all instanceof Json.Members object) {
            object.members().forEach(member -> putOne(properties, outer + member.key(), member.value(), defaults));
            return;
        }
        for (Json item : all.asArray("properties")) {
            Json.Members property = item.asObject("a property");
            String key = outer + property.text("name");
            if (property.text("type").equals("class")) {
                defaults.apply(property.text("propertytype") + property.text("propertyType"))
                        .forEach((member, value) -> properties.put(key + "." + member, value));
            }
            property.given("properties").ifPresent(members -> put(properties, key + ".", members, defaults));
            property.given("value").ifPresent(value -> putOne(properties, key, value, defaults));
        }
    }

    private static void putOne(
            Map<String, String> properties, String key, Json value, Function<String, Map<String, String>> defaults) {
        if (value instanceof Json.Members) {
            put(properties, key + ".", value, defaults);
        } else if (value instanceof Json.Text || (value instanceof Json.Word && !value.isNull())) {
            properties.put(key, value.asText(key).strip());
        }
    }

    /** Returns these traits, with those of an object's template or tile where it has none of its own. */
    Traits over(Traits inherited) {
        if (inherited.equals(NONE)) {
            return this;
        }
        Map<String, String> both = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        both.putAll(inherited.properties);
        both.putAll(properties);
        return new Traits(
                name.isEmpty() ? inherited.name : name, className.isEmpty() ? inherited.className : className, both);
    }

    /** Returns the labels of the name, the class and the properties, its class's included. {@code meaning} reads a name. */
    List<Label> labels(String kind, Function<String, PartUse> meaning, ProjectClasses classes) {
        return Label.all(
                List.of(
                        Label.plain(name, kind).guessing(meaning.apply(name)),
                        Label.plain(className, "class name").guessing(meaning.apply(className))),
                over(new Traits("", "", classes.defaults(className))).properties);
    }
}
