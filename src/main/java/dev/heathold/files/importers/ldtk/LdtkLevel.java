package dev.heathold.files.importers.ldtk;

import dev.heathold.files.ImportOptions;
import dev.heathold.files.importers.Affine;
import dev.heathold.files.importers.Bounds;
import dev.heathold.files.importers.ImportLog;
import dev.heathold.files.importers.Label;
import dev.heathold.files.importers.Outline;
import dev.heathold.files.importers.Point;
import dev.heathold.files.importers.UsualNames;
import dev.heathold.files.importers.level.Level;
import dev.heathold.files.importers.level.LevelObject;
import dev.heathold.files.importers.level.Sprite;
import dev.heathold.files.importers.level.TileLayer;
import dev.heathold.files.importers.level.TileType;
import dev.heathold.files.io.SafeText;
import dev.heathold.files.json.Json;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongFunction;

/** Gathers an LDtk level's layers and entities. */
final class LdtkLevel {
    private final Json.Members json;
    private final LdtkDefinitions definitions;
    private final List<LdtkLayer> layers;
    private final GridMeanings meanings;
    private final List<TileLayer> tileLayers = new ArrayList<>();
    private final IdentityHashMap<TileLayer, LdtkLayer> origins = new IdentityHashMap<>();
    private final List<TileLayer> art = new ArrayList<>();
    private final List<LevelObject> entities = new ArrayList<>();
    private final List<Label> idle = new ArrayList<>();

    LdtkLevel(Json.Members json, LdtkDefinitions definitions, ImportOptions options, ImportLog log) {
        this.json = json;
        this.definitions = definitions;
        layers = json.objects("layerInstances").stream()
                .map(layer -> new LdtkLayer(layer, definitions))
                .toList();
        if (layers.isEmpty()) {
            throw json.fault("the level has no layer");
        }
        meanings = new GridMeanings(layers, options, log);
        layers.forEach(this::read);
        idle.addAll(definitions.declaredTags());
        // LDtk lists the topmost layer first.
        Collections.reverse(tileLayers);
        Collections.reverse(art);
    }

    Level level() {
        return new Level("ldtk", tileLayers, entities, art, backdrop().stream().toList(), idle, this::grid, true);
    }

    /** The finest grid of walls sets the cells. */
    private Level.TileGrid grid(List<TileLayer> shaping) {
        return layers.stream()
                .filter(layer -> shaping.stream().map(origins::get).anyMatch(layer::equals))
                .min(Comparator.comparingInt(LdtkLayer::gridSize))
                .or(() -> layers.stream()
                        .filter(layer -> layer.isIntGrid() || layer.isTiles())
                        .findFirst())
                .orElse(layers.get(0))
                .grid();
    }

    private Optional<Sprite> backdrop() {
        return json.given("__bgPos")
                .map(place -> place.asObject("__bgPos"))
                .filter(place -> place.list("cropRect").size() == 4)
                .flatMap(place -> {
                    double[] crop = place.list("cropRect").stream()
                            .mapToDouble(number -> number.asNumber("cropRect"))
                            .toArray();
                    Point corner = pair(place.require("topLeftPx", "__bgPos"));
                    Point scale = pair(place.require("scale", "__bgPos"));
                    return definitions.image(
                            json.text("bgRelPath"),
                            Optional.of(Bounds.box(new Point(crop[0], crop[1]), new Point(crop[2], crop[3]))),
                            Affine.box(corner.x(), corner.y(), crop[2] * scale.x(), crop[3] * scale.y()));
                });
    }

    private void read(LdtkLayer layer) {
        idle.add(layer.label());
        if (layer.isIntGrid()) {
            layer.values.values().forEach(idle::addAll);
            LongFunction<TileType> types = value -> TileType.plain(meanings.ofValue(layer, (int) value));
            add(layer, new TileLayer(List.of(meanings.ofGrid(layer)), layer.place(), layer::visitValues, types));
        }
        if (layer.isIntGrid() || layer.isTiles() || layer.isAuto()) {
            readTiles(layer);
        }
        if (entities.size() + layer.json.list("entityInstances").size() > Level.MAX_OBJECTS) {
            throw layer.json.fault("the level is past the limit of 100,000 entities");
        }
        layer.json.objects("entityInstances").forEach(entity -> entities.add(entity(entity, layer)));
    }

    private void add(LdtkLayer origin, TileLayer layer) {
        tileLayers.add(layer);
        origins.put(layer, origin);
    }

    private void readTiles(LdtkLayer layer) {
        Map<Integer, List<Label>> tags = definitions.tags(layer.tileset);
        // The tiles that an IntGrid's rules draw go by their tags alone, since its name and numbers mean its values.
        TileLayer tiles = new TileLayer(
                layer.isIntGrid() ? List.of() : List.of(meanings.ofArt(layer.label())),
                layer.place(),
                layer::visitTiles,
                key -> {
                    int number = (int) (key >> 2);
                    List<Label> labels = new ArrayList<>(tags.getOrDefault(number, List.of()).stream()
                            .map(meanings::ofArt)
                            .toList());
                    labels.addAll(
                            layer.isTiles()
                                    ? layer.numbered(number)
                                    : layer.isAuto() ? List.of(Label.tileOf(layer.name(), number)) : List.of());
                    Affine flip = Affine.flipping(false, (key & 1) != 0, (key & 2) != 0);
                    return new TileType(labels, List.of(), Outline.UNIT, definitions.tile(layer.tileset, number, flip));
                });
        if (!layer.isIntGrid() || !tags.isEmpty()) {
            add(layer, tiles);
        }
        if (!Label.isFalse(layer.json.text("visible"))) {
            art.add(tiles);
        }
    }

    private LevelObject entity(Json.Members entity, LdtkLayer layer) {
        String name = entity.text("__identifier");
        Point size = new Point(entity.number("width", layer.gridSize()), entity.number("height", layer.gridSize()));
        // The position is that of the pivot, which may be anywhere in the entity's box.
        Point pivot = entity.given("__pivot").map(LdtkLevel::pair).orElse(Point.ORIGIN);
        Point corner = pair(entity.require("px", "an entity"))
                .plus(layer.offset())
                .plus(new Point(-pivot.x() * size.x(), -pivot.y() * size.y()));
        Bounds box = Bounds.box(corner, size);
        Optional<Sprite> sprite = entity.given("__tile")
                .map(tile -> tile.asObject("__tile"))
                .flatMap(tile -> definitions.sprite(
                        tile.text("tilesetUid"),
                        Bounds.box(
                                new Point(tile.number("x", 0), tile.number("y", 0)),
                                new Point(tile.number("w", 0), tile.number("h", 0))),
                        box.outline().place()));
        boolean isArea = !definitions.hasFixedSize(name) || UsualNames.isPlace(name);
        String description = "entity " + SafeText.quoted(name);
        return new LevelObject(
                name, description, labels(entity, layer), box.centre(), List.of(box.outline()), isArea, sprite);
    }

    private static List<Label> labels(Json.Members entity, LdtkLayer layer) {
        String name = entity.text("__identifier");
        List<Label> names =
                new ArrayList<>(List.of(Label.plain(name, "entity name").guessing(UsualNames.ofEntity(name))));
        entity.list("__tags").forEach(tag -> names.add(Label.of(tag.asText("a tag"), "tag")));
        Map<String, String> fields = new LinkedHashMap<>();
        List<Label> listed = new ArrayList<>();
        for (Json.Members field : entity.objects("fieldInstances")) {
            Json value = field.given("__value").orElse(Json.object());
            if (value instanceof Json.Items items) {
                items.items().stream()
                        .filter(LdtkLevel::isPlain)
                        .forEach(item -> listed.addAll(
                                Label.all(List.of(), Map.of(field.text("__identifier"), item.asText("a field")))));
            } else if (isPlain(value)) {
                fields.put(field.text("__identifier"), value.asText("a field"));
            }
        }
        List<Label> labels = new ArrayList<>(Label.all(names, fields));
        labels.addAll(listed);
        Label.colourIn(entity.text("__smartColor")).ifPresent(labels::add);
        labels.add(layer.label());
        return List.copyOf(labels);
    }

    private static boolean isPlain(Json value) {
        return value instanceof Json.Text || (value instanceof Json.Word && !value.isNull());
    }

    private static Point pair(Json value) {
        List<Json> both = value.asArray("a position");
        if (both.size() != 2) {
            throw value.mustBe("a position", "[x, y]");
        }
        return new Point(both.get(0).asNumber("x"), both.get(1).asNumber("y"));
    }
}
