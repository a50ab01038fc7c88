package dev.heathold.files.importers.ldtk;

import dev.heathold.files.importers.Affine;
import dev.heathold.files.importers.Bounds;
import dev.heathold.files.importers.Label;
import dev.heathold.files.importers.Point;
import dev.heathold.files.importers.UsualNames;
import dev.heathold.files.importers.level.Sprite;
import dev.heathold.files.json.Json;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** What a project declares of its layers, tilesets and entities. */
final class LdtkDefinitions {
    private final Path project;
    private final Map<String, Json.Members> layers = new HashMap<>();
    private final Map<String, Json.Members> entities = new HashMap<>();
    private final Map<String, Json.Members> tilesets = new HashMap<>();
    /** By the tileset's uid, and then by the tile's number. */
    private final Map<String, Map<Integer, List<Label>>> tags = new TreeMap<>();

    private final List<Label> declaredTags = new ArrayList<>();

    LdtkDefinitions(Json.Members root, Path project) {
        this.project = project;
        Json.Members defs = root.given("defs").orElse(Json.object()).asObject("defs");
        defs.objects("layers").forEach(layer -> layers.putIfAbsent(layer.text("identifier"), layer));
        defs.objects("entities").forEach(entity -> entities.putIfAbsent(entity.text("identifier"), entity));
        for (Json.Members tileset : defs.objects("tilesets")) {
            tilesets.put(tileset.text("uid"), tileset);
            for (Json.Members tag : tileset.objects("enumTags")) {
                String name = tag.text("enumValueId");
                Label label = Label.plain(name, "enum tag").guessing(UsualNames.ofPicture(name));
                declaredTags.add(label);
                tag.list("tileIds").forEach(id -> describe(tileset, id.asWhole("a tile's number"), List.of(label)));
            }
            for (Json.Members data : tileset.objects("customData")) {
                Map<String, String> text =
                        Map.of("customData", data.text("data").strip());
                describe(tileset, (int) data.number("tileId", 0), Label.all(List.of(), text));
            }
        }
    }

    private void describe(Json.Members tileset, int tile, List<Label> labels) {
        tags.computeIfAbsent(tileset.text("uid"), unused -> new HashMap<>())
                .computeIfAbsent(tile, unused -> new ArrayList<>())
                .addAll(labels);
    }

    Json.Members layer(String name) {
        return layers.getOrDefault(name, Json.object());
    }

    List<Label> declaredTags() {
        return declaredTags;
    }

    /** Returns the labels of a tileset's tiles, by their number. */
    Map<Integer, List<Label>> tags(String tileset) {
        return tags.getOrDefault(tileset, Map.of());
    }

    /** Returns whether every entity of a name has one size, as the figure of a creature has. */
    boolean hasFixedSize(String entity) {
        Json.Members definition = entities.getOrDefault(entity, Json.object());
        return Label.isFalse(definition.text("resizableX")) && Label.isFalse(definition.text("resizableY"));
    }

    Optional<Sprite> tile(String tileset, int number, Affine place) {
        Json.Members set = tilesets.getOrDefault(tileset, Json.object());
        double side = set.number("tileGridSize", 0);
        double stride = side + set.number("spacing", 0);
        double padding = set.number("padding", 0);
        int columns =
                Math.max(1, (int) set.number("__cWid", Math.ceil((set.number("pxWid", 0) - 2 * padding) / stride)));
        Point corner =
                new Point(padding + number % columns * stride, padding + Math.floorDiv(number, columns) * stride);
        return sprite(tileset, Bounds.box(corner, new Point(side, side)), place);
    }

    Optional<Sprite> sprite(String tileset, Bounds part, Affine place) {
        return image(tilesets.getOrDefault(tileset, Json.object()).text("relPath"), Optional.of(part), place);
    }

    /** Every path in a project or its levels counts from the project's folder. */
    Optional<Sprite> image(String path, Optional<Bounds> part, Affine place) {
        return path.isEmpty() ? Optional.empty() : Optional.of(new Sprite(project, path, part, place));
    }
}
