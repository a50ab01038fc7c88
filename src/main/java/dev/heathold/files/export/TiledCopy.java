package dev.heathold.files.export;

import dev.heathold.files.FileException;
import dev.heathold.files.LevelCopy;
import dev.heathold.files.importers.Shelf;
import dev.heathold.files.importers.tiled.Projection;
import dev.heathold.files.importers.tiled.TiledFiles;
import dev.heathold.files.io.Content;
import dev.heathold.files.io.RelativePaths;
import dev.heathold.files.io.SafeText;
import dev.heathold.files.json.Json;
import dev.heathold.scenario.Setting;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A Tiled map, in XML or JSON, with a layer of positions and one of heat on top. */
public final class TiledCopy {
    private static final String POSITIONS = "Hold positions";
    private static final String COLOUR = "#20a040";
    private static final double HEAT_OPACITY = 0.6;
    private static final Pattern TAG =
            Pattern.compile("<!--.*?-->|<(\\??\\w+|/map)((?:[^>\"']++|\"[^\"]*+\"|'[^']*+')*+)>", Pattern.DOTALL);
    private static final Pattern ATTRIBUTE = Pattern.compile("([\\w:.-]++)\\s*+=\\s*+(\"[^\"]*+\"|'[^']*+')");

    /** The attribute of each element that holds a path. */
    private static final Map<String, String> PATHS =
            Map.of("tileset", "source", "image", "source", "object", "template", "export", "target");

    private static final Set<String> JSON_KEYS = Set.of(
            "layers", "nextlayerid", "nextobjectid", "id", "source", "image", "template", "target", "type", "value");

    private final Path source;
    private final Path copy;
    private final Additions additions;
    private final Path heatFile;
    private final Optional<HeatImage> heat;
    private final boolean isXml;

    public TiledCopy(Path source, Path copy, Additions additions, Consumer<String> warn) {
        this.source = source;
        this.copy = copy;
        this.additions = additions;
        heatFile = copy.resolveSibling(
                String.valueOf(copy.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "") + "-heat.png");
        Json.Members map = Shelf.DISK.read(source, TiledFiles::read);
        isXml = Shelf.DISK.read(source, file -> file.opening().startsWith("<"));
        HeatImage image = new HeatImage(additions, Projection.of(map), map.number("height", 0));
        heat = additions.heat().filter(colours -> image.fits()).map(colours -> image);
        if (additions.heat().isPresent() && heat.isEmpty()) {
            warn.accept("left out the heat, since a picture of the whole map would have more pixels than Tiled loads");
        }
    }

    /** Returns the files to write, the map last. */
    public Map<Path, Content> files() {
        Map<Path, Content> files = new LinkedHashMap<>();
        heat.ifPresent(image -> files.put(heatFile, image.png(additions.heat().orElseThrow())));
        files.put(copy, isXml ? xml() : json());
        return files;
    }

    /** Returns the new layers as Tiled's JSON has them, numbered from the first free ids. */
    private List<Json.Members> layers(long layerId, long objectId) {
        List<Json.Members> layers = new ArrayList<>();
        heat.ifPresent(image -> layers.add(layer("imagelayer", layerId + 1, "Heat", HEAT_OPACITY)
                .with("offsetx", image.place.left())
                .with("offsety", image.place.top())
                .with("image", String.valueOf(heatFile.getFileName()))
                .with("imagewidth", image.width())
                .with("imageheight", image.height())));
        layers.add(layer("objectgroup", layerId, POSITIONS, 1)
                .with("color", COLOUR)
                .with("draworder", "topdown")
                .with("objects", Json.array(additions.positions().size(), index -> point(index, objectId + index))));
        return layers;
    }

    private static Json.Members layer(String type, long id, String name, double opacity) {
        return Json.object()
                .with("type", type)
                .with("id", id)
                .with("name", name)
                .with("opacity", opacity)
                .with("visible", true)
                .with("x", 0)
                .with("y", 0);
    }

    private Json point(int index, long id) {
        LevelCopy.Marker marker = additions.positions().get(index);
        List<Json> properties = new ArrayList<>(List.of(property("rank", "int", index + 1)));
        marker.values().forEach((name, value) -> properties.add(property(name, "float", value)));
        if (!marker.zone().isEmpty()) {
            properties.add(property("zone", "string", marker.zone()));
        }
        return Json.object()
                .with("id", id)
                .with("name", Integer.toString(index + 1))
                .with("type", "hold")
                .with("x", additions.source().centreX(marker.cell()))
                .with("y", additions.source().centreY(marker.cell()))
                .with("width", 0)
                .with("height", 0)
                .with("rotation", 0)
                .with("visible", true)
                .with("point", true)
                .with("properties", properties);
    }

    private static Json property(String name, String type, Object value) {
        return Json.object().with("name", name).with("type", type).with("value", value);
    }

    private Content json() {
        JsonSplices map = new JsonSplices(source, JSON_KEYS);
        long layerId = map.whole("", "nextlayerid") > 0 ? map.whole("", "nextlayerid") : map.above("id");
        long objectId = map.whole("", "nextobjectid") > 0 ? map.whole("", "nextobjectid") : map.above("id");
        map.add("", "layers", false, layers(layerId, objectId));
        map.set("", "nextlayerid", layerId + 2);
        map.set("", "nextobjectid", objectId + additions.positions().size());
        for (String key : List.of("source", "image", "template", "target")) {
            // A custom property may have any of these names.
            map.having(key).stream()
                    .filter(pointer -> !pointer.contains("properties"))
                    .forEach(pointer -> map.rebase(pointer, key, source, copy));
        }
        map.having("value").stream()
                .filter(pointer -> map.text(pointer, "type").equals("file"))
                .forEach(pointer -> map.rebase(pointer, "value", source, copy));
        return map.file.content();
    }

    private record Attribute(int start, int end, String text) {
        static final Attribute NONE = new Attribute(0, 0, "");

        long whole() {
            return (long) Setting.parseNumber(text);
        }
    }

    private Content xml() {
        Splices file = new Splices(source);
        Map<String, Attribute> ofMap = Map.of();
        long highestId = 0;
        int end = -1;
        for (Matcher tag = TAG.matcher(file.text); tag.find(); ) {
            String name = Objects.requireNonNullElse(tag.group(1), "");
            Map<String, Attribute> attributes = name.isEmpty() ? Map.of() : attributes(file.text, tag);
            ofMap = name.equals("map") ? attributes : ofMap;
            end = name.equals("/map") ? tag.start() : end;
            highestId = Math.max(
                    highestId, attributes.getOrDefault("id", Attribute.NONE).whole());
            boolean isFileProperty = (name.equals("property") || name.equals("item"))
                    && attributes.getOrDefault("type", Attribute.NONE).text.equals("file");
            Optional.ofNullable(attributes.get(isFileProperty ? "value" : PATHS.getOrDefault(name, "")))
                    .ifPresent(path -> rebase(file, path));
            Optional.ofNullable(attributes.get("encoding"))
                    .filter(encoding -> name.equals("?xml") && !encoding.text.equalsIgnoreCase("UTF-8"))
                    .ifPresent(encoding -> file.replace(encoding.start, encoding.end, "UTF-8"));
        }
        if (end < 0) {
            throw new FileException(source, "the map has no layer to add to");
        }
        long layerId = takeIds(file, ofMap.get("nextlayerid"), highestId, 2);
        int count = additions.positions().size();
        long objectId = takeIds(file, ofMap.get("nextobjectid"), highestId, count);
        String added = layers(layerId, objectId).stream().map(TiledCopy::asXml).collect(Collectors.joining());
        file.replace(end, end, added);
        return file.content();
    }

    private static Map<String, Attribute> attributes(String text, MatchResult tag) {
        Map<String, Attribute> attributes = new HashMap<>();
        Matcher found = ATTRIBUTE.matcher(text).region(tag.start(2), tag.end(2));
        while (found.find()) {
            int start = found.start(2) + 1;
            int end = found.end(2) - 1;
            attributes.put(found.group(1), new Attribute(start, end, text.substring(start, end)));
        }
        return attributes;
    }

    private void rebase(Splices file, Attribute path) {
        String plain = path.text.replace("&apos;", "'").replace("&quot;", "\"").replace("&amp;", "&");
        String moved = RelativePaths.moved(plain, source, copy);
        if (!moved.equals(plain)) {
            file.replace(path.start, path.end, SafeText.forXml(moved).replace("'", "&apos;"));
        }
    }

    /** Returns the first of so many free ids, and moves the map's counter past them. */
    private static long takeIds(Splices file, @Nullable Attribute counter, long highest, int count) {
        long first = counter != null && counter.whole() > 0 ? counter.whole() : highest + 1;
        if (counter != null) {
            file.replace(counter.start, counter.end, Long.toString(first + count));
        }
        return first;
    }

    private static String asXml(Json.Members layer) {
        if (layer.text("type").equals("imagelayer")) {
            Json.Members image = Json.object()
                    .with("source", layer.text("image"))
                    .with("width", layer.text("imagewidth"))
                    .with("height", layer.text("imageheight"));
            return " <imagelayer" + written(layer, "id", "name", "opacity", "offsetx", "offsety") + ">\n  <image"
                    + written(image, "source", "width", "height") + "/>\n </imagelayer>\n";
        }
        StringBuilder xml = new StringBuilder(" <objectgroup" + written(layer, "id", "name", "color") + ">\n");
        for (Json.Members point : layer.objects("objects")) {
            xml.append("  <object")
                    .append(written(point, "id", "name", "type", "x", "y"))
                    .append(">\n   <properties>\n");
            point.objects("properties")
                    .forEach(property -> xml.append("    <property")
                            .append(written(property, "name", "type", "value"))
                            .append("/>\n"));
            xml.append("   </properties>\n   <point/>\n  </object>\n");
        }
        return xml + " </objectgroup>\n";
    }

    private static String written(Json.Members element, String... keys) {
        return Stream.of(keys)
                .map(key -> " " + key + "=\"" + SafeText.forXml(element.text(key)) + '"')
                .collect(Collectors.joining());
    }
}
