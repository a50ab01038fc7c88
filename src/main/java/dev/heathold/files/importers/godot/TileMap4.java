package dev.heathold.files.importers.godot;

import dev.heathold.files.FileException;
import dev.heathold.files.importers.Affine;
import dev.heathold.files.importers.Bounds;
import dev.heathold.files.importers.ImportLog;
import dev.heathold.files.importers.Label;
import dev.heathold.files.importers.Outline;
import dev.heathold.files.importers.PartUse;
import dev.heathold.files.importers.Point;
import dev.heathold.files.importers.UsualNames;
import dev.heathold.files.importers.level.Sprite;
import dev.heathold.files.importers.level.TileLayer;
import dev.heathold.files.importers.level.TileType;
import dev.heathold.files.io.PackedInts;
import dev.heathold.files.io.SafeText;
import dev.heathold.files.json.Json;
import dev.heathold.grid.Cell;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The tiles of Godot 4. A tile's key holds 16 bits each of its source, its atlas column and row, and its alternative. */
record TileMap4(Properties node, Properties tileset, ImportLog log) {
    private static final int FLIP_ACROSS = 1 << 12;
    private static final int FLIP_DOWN = 1 << 13;
    private static final int TRANSPOSE = 1 << 14;
    private static final int LAYER_BYTES = 12;

    /** By the number of a custom data layer's type, the value that Godot doesn't save: of a bool, an int and a float. */
    private static final Map<String, String> UNSAVED = Map.of("1", "false", "2", "0", "3", "0");

    private static final Pattern DATA_NAME = Pattern.compile("(\\d+)/name");
    private static final Pattern POLYGON = Pattern.compile("(physics_layer_\\d+)/(polygon_\\d+)/points");

    static FileException notSquare() {
        return new FileException(
                0,
                "the scene's tiles are isometric, hexagonal or offset, and of Godot's Heathold reads only square ones");
    }

    Point tileSize() {
        if (tileset.number("tile_shape", 0) != 0) {
            throw notSquare();
        }
        return tileset.point("tile_size", 16, 16);
    }

    /** Returns numbers that, after a header, come so many to a tile. */
    static PackedInts packed(Value data, int header, int stride) {
        if (!(data.json() instanceof Json.Packed packed)) {
            throw data.json().mustBe("a layer's tiles", "a packed list");
        }
        long size = packed.numbers().size();
        if (size > 0 && (size < header || (size - header) % stride != 0)) {
            throw packed.fault("a layer's tiles have " + size + " numbers, which isn't " + stride
                    + " for each. Save the scene again in Godot");
        }
        return packed.numbers();
    }

    /** Reads a layer of a TileMap, which has three numbers for each tile. */
    static TileLayer.Tiles ofNumbers(Value data) {
        PackedInts numbers = packed(data, 0, 3);
        return visitor -> {
            PackedInts.Cursor cursor = numbers.cursor();
            visit(numbers.size() / 3, cursor::next, visitor);
        };
    }

    /** Reads a TileMapLayer, which has the bytes of those numbers after two for the version of their form. */
    static TileLayer.Tiles ofBytes(Value data) {
        PackedInts bytes = packed(data, 2, LAYER_BYTES);
        return visitor -> {
            PackedInts.Cursor cursor = bytes.cursor();
            if (bytes.size() > 0 && (cursor.next() | (cursor.next() << 8)) != 0) {
                throw data.json().fault("the layer's tiles are in a form of a later Godot than Heathold knows");
            }
            visit(
                    bytes.size() / LAYER_BYTES,
                    () -> cursor.next() | (cursor.next() << 8) | (cursor.next() << 16) | (cursor.next() << 24),
                    visitor);
        };
    }

    private static void visit(long tiles, IntSupplier numbers, TileLayer.Visitor visitor) {
        for (long tile = 0; tile < tiles; tile++) {
            int place = numbers.getAsInt();
            long key = Integer.toUnsignedLong(numbers.getAsInt()) | ((long) numbers.getAsInt() << 32);
            // A source of -1 is an erased cell.
            if ((short) key != -1) {
                visitor.visit((short) place, place >> 16, key);
            }
        }
    }

    private static int sourceId(long key) {
        return (int) key & 0xFFFF;
    }

    private static Cell atlas(long key) {
        return new Cell((int) (key >> 16) & 0xFFFF, (int) (key >> 32) & 0xFFFF);
    }

    private static int alternative(long key) {
        return (int) (key >>> 48) & (FLIP_ACROSS - 1);
    }

    private static Affine flip(long key) {
        int flags = (int) (key >>> 48);
        return flipping((flags & TRANSPOSE) != 0, (flags & FLIP_ACROSS) != 0, (flags & FLIP_DOWN) != 0);
    }

    private Properties source(long key) {
        return tileset.resource("sources/" + sourceId(key)).orElse(new Properties(""));
    }

    /** Returns what a tile of an atlas has in common with its alternatives. */
    private Properties whole(long key) {
        return source(key).under(atlas(key).x() + ":" + atlas(key).y() + "/");
    }

    private Properties tile(long key) {
        return whole(key).under(alternative(key) + "/");
    }

    /** Returns the scene that a tile stands for, if it is of a collection of scenes. */
    Optional<Value> scene(long key) {
        return source(key).find("scenes/" + alternative(key) + "/scene");
    }

    /** Returns what puts a scene on the centre of a cell. */
    Affine centre(long x, long y, long key) {
        return flip(key)
                .then(Affine.moving(
                        (x + 0.5) * tileSize().x(), (y + 0.5) * tileSize().y()));
    }

    List<Label> numbers(String layer, long key) {
        String number = sourceId(key) + "/"
                + (scene(key).isEmpty() ? atlas(key).x() + "/" + atlas(key).y() : alternative(key));
        return List.of(Label.tile(number), Label.tile(sourceId(key)), Label.tileOf(layer, number));
    }

    /** Returns the names of the custom data that any of some tiles has a value for. */
    Set<String> dataSetBy(Set<Long> keys) {
        return keys.stream()
                .flatMap(key -> customData(tile(key)).keySet().stream())
                .collect(Collectors.toSet());
    }

    /** {@code dataInUse} names the custom data that some tile of the layer has a value for. */
    TileType type(String layer, long key, Set<String> dataInUse) {
        Properties tile = tile(key);
        Map<String, String> data = customData(tile);
        List<Label> labels =
                new ArrayList<>(Label.all(names(scene(key).map(Value::fileName).orElse(""), source(key), tile), data));
        if (scene(key).isEmpty()) {
            labels.addAll(unsaved(data.keySet(), dataInUse));
        }
        labels.addAll(numbers(layer, key));
        Point cell = tileSize();
        Affine place = flip(key).then(Affine.box(0.5, 0.5, 1 / cell.x(), 1 / cell.y()));
        return new TileType(
                labels,
                Outline.moved(shapes(tile, layer), place),
                Outline.UNIT,
                sprite(source(key), atlas(key), whole(key), tile).map(sprite -> sprite.moved(place)));
    }

    /**
     * Returns the custom data that a tile leaves at its default. That may be an oversight, so it never overrules a shape.
     * And it makes a wall only in a layer that uses the data: nobody marks flowers as walkable.
     */
    private List<Label> unsaved(Set<String> saved, Set<String> dataInUse) {
        Properties declared = tileset.under("custom_data_layer_");
        Map<String, String> data = new LinkedHashMap<>();
        declared.all().forEach((key, name) -> {
            Matcher layer = DATA_NAME.matcher(key);
            if (layer.matches() && !name.text().isEmpty() && !saved.contains(name.text())) {
                data.put(name.text(), UNSAVED.getOrDefault(declared.text(layer.group(1) + "/type"), ""));
            }
        });
        return Label.ignoring(
                Label.all(List.of(), data),
                label -> label.guess() != PartUse.WALL || !dataInUse.contains(label.name()));
    }

    private static Affine flipping(boolean transposed, boolean across, boolean down) {
        return (transposed ? Affine.TRANSPOSE : Affine.IDENTITY).then(Affine.scaling(across ? -1 : 1, down ? -1 : 1));
    }

    private List<Label> names(String scene, Properties source, Properties tile) {
        String terrain =
                tileset.text("terrain_set_" + tile.text("terrain_set") + "/terrain_" + tile.text("terrain") + "/name");
        String sheet = source.text("resource_name");
        // An atlas called "walls" often holds floors too, so where the tileset has shapes, they tell.
        boolean hasShapes = !tileset.under("physics_layer_").all().isEmpty();
        return List.of(
                Label.plain(scene, "scene").guessing(UsualNames.ofEntity(scene)),
                Label.plain(terrain, "terrain").guessing(hasShapes ? PartUse.NONE : UsualNames.ofPicture(terrain)),
                Label.plain(sheet, "atlas").guessing(hasShapes ? PartUse.NONE : UsualNames.ofPicture(sheet)));
    }

    private Map<String, String> customData(Properties tile) {
        Map<String, String> data = new LinkedHashMap<>();
        tile.under("custom_data_")
                .all()
                .forEach(
                        (layer, value) -> data.put(tileset.text("custom_data_layer_" + layer + "/name"), value.text()));
        data.remove("");
        return data;
    }

    private List<Outline> shapes(Properties tile, String layer) {
        List<Outline> shapes = new ArrayList<>();
        tile.all().forEach((key, value) -> {
            Matcher polygon = POLYGON.matcher(key);
            if (polygon.matches()
                    && node.is("collision_enabled", true)
                    && tileset.number(polygon.group(1) + "/collision_layer", 1) != 0) {
                shapes.addAll(CollisionShapes.polygon(value.points()));
                if (tile.is(polygon.group(1) + "/" + polygon.group(2) + "/one_way", false)) {
                    CollisionShapes.warnOfOneWay("tiles of " + SafeText.quoted(layer), log);
                }
            }
        });
        return shapes;
    }

    /** Returns the picture in pixels from its cell's centre. */
    private static Optional<Sprite> sprite(Properties source, Cell atlas, Properties whole, Properties tile) {
        Point unit = source.point("texture_region_size", 16, 16);
        Point gap = source.point("separation", 0, 0);
        Point span = whole.point("size_in_atlas", 1, 1);
        Point origin = tile.point("texture_origin", 0, 0);
        Point corner = source.point("margins", 0, 0)
                .plus(new Point(atlas.x() * (unit.x() + gap.x()), atlas.y() * (unit.y() + gap.y())));
        Point size = new Point(span.x() * (unit.x() + gap.x()) - gap.x(), span.y() * (unit.y() + gap.y()) - gap.y());
        Affine place = Affine.box(-size.x() / 2, -size.y() / 2, size.x(), size.y())
                .then(flipping(tile.is("transpose", false), tile.is("flip_h", false), tile.is("flip_v", false)))
                .then(Affine.moving(-origin.x(), -origin.y()));
        return source.sprite("texture", Optional.of(Bounds.box(corner, size)), place);
    }
}
