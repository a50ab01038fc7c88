package dev.heathold.files.importers.ldtk;

import dev.heathold.files.importers.Affine;
import dev.heathold.files.importers.Label;
import dev.heathold.files.importers.PartUse;
import dev.heathold.files.importers.Point;
import dev.heathold.files.importers.Sketch;
import dev.heathold.files.importers.UsualNames;
import dev.heathold.files.importers.level.Level;
import dev.heathold.files.importers.level.TileLayer;
import dev.heathold.files.io.PackedInts;
import dev.heathold.files.io.SafeText;
import dev.heathold.files.json.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** One layer of a level. */
final class LdtkLayer {
    /** What {@link #visitTiles} needs of each tile, in this order. */
    static final List<String> TILE_KEYS = List.of("px", "px", "t", "f");

    final Json.Members json;
    /** The labels of each value of an IntGrid: its name, its group's, its colour and its number. */
    final Map<Integer, List<Label>> values = new TreeMap<>();
    /** The uid of the tileset that it draws with. */
    final String tileset;

    LdtkLayer(Json.Members json, LdtkDefinitions definitions) {
        this.json = json;
        Json.Members definition = definitions.layer(name());
        tileset = json.given("__tilesetDefUid").isPresent()
                ? json.text("__tilesetDefUid")
                : definition.text("tilesetDefUid");
        Map<String, String> groups = new HashMap<>();
        definition
                .objects("intGridValuesGroups")
                .forEach(group -> groups.put(group.text("uid"), group.text("identifier")));
        for (Json.Members value : definition.objects("intGridValues")) {
            // Early versions number the values by their place.
            int number = (int) value.number("value", values.size() + 1);
            String own = value.text("identifier");
            Label name = own.isEmpty() ? Label.plain(name() + ":" + number, "grid value") : Label.of(own, "grid value");
            Label group = Label.of(groups.getOrDefault(value.text("groupUid"), ""), "value group");
            List<Label> labels = new ArrayList<>(Label.all(List.of(name, group), Map.of()));
            labels.addAll(numbered(number));
            Label.colourIn(value.text("color")).ifPresent(labels::add);
            values.put(number, labels);
        }
    }

    List<Label> numbered(int number) {
        return List.of(Label.tile(number), Label.tileOf(name(), number));
    }

    String name() {
        return json.text("__identifier");
    }

    boolean isIntGrid() {
        return json.text("__type").equals("IntGrid");
    }

    boolean isTiles() {
        return json.text("__type").equals("Tiles");
    }

    boolean isAuto() {
        return json.text("__type").equals("AutoLayer");
    }

    Label label() {
        return isIntGrid() || isTiles() || isAuto()
                ? Label.plain(name(), isIntGrid() ? "IntGrid layer" : isTiles() ? "tile layer" : "auto-layer")
                        .guessing(UsualNames.ofPicture(name()))
                : Label.of(name(), "entity layer");
    }

    /** Returns whether the names of a value say that it is wall. */
    static boolean isWall(List<Label> value) {
        return value.stream().anyMatch(label -> label.guess() == PartUse.WALL);
    }

    boolean namesWalls() {
        return values.values().stream().anyMatch(LdtkLayer::isWall);
    }

    int width() {
        return json.require("__cWid", "a layer").asWhole("__cWid");
    }

    int height() {
        return json.require("__cHei", "a layer").asWhole("__cHei");
    }

    int gridSize() {
        Json size = json.require("__gridSize", "a layer");
        if (size.asWhole("__gridSize") < 1) {
            throw size.mustBe("__gridSize", "at least 1");
        }
        return size.asWhole("__gridSize");
    }

    Point offset() {
        return new Point(json.number("__pxTotalOffsetX", 0), json.number("__pxTotalOffsetY", 0));
    }

    Affine place() {
        return Affine.box(offset().x(), offset().y(), gridSize(), gridSize());
    }

    Level.TileGrid grid() {
        return new Level.TileGrid(offset(), gridSize(), gridSize(), Optional.of(new Point(width(), height())));
    }

    /** Visits each tile that it draws. The key is the tile's number, above the two bits that flip it. */
    void visitTiles(TileLayer.Visitor visitor) {
        Optional<Json> list =
                isTiles() ? Optional.of(json.require("gridTiles", "a tile layer")) : json.given("autoLayerTiles");
        PackedInts tiles = list.map(LdtkLayer::packed).orElseGet(PackedInts::new);
        PackedInts.Cursor cursor = tiles.cursor();
        int size = gridSize();
        for (long tile = 0; tile < tiles.size() / TILE_KEYS.size(); tile++) {
            // A rule may nudge a tile by a few pixels.
            visitor.visit(
                    Math.floorDiv(cursor.next() + size / 2, size),
                    Math.floorDiv(cursor.next() + size / 2, size),
                    ((long) cursor.next() << 2) | (cursor.next() & 3));
        }
    }

    /** Visits each cell of an IntGrid that isn't empty. The key is its value. */
    void visitValues(TileLayer.Visitor visitor) {
        int width = width();
        Sketch.checkSize(width, height(), json.line());
        int cells = width * height();
        if (json.given("intGridCsv").isEmpty() && json.given("intGrid").isPresent()) {
            // Before LDtk 0.8, a layer listed only its filled cells, with values from 0.
            for (Json.Members cell : json.objects("intGrid")) {
                int index = cell.require("coordId", "a cell").asWhole("coordId");
                visitor.visit(index % width, index / width, (long) cell.number("v", 0) + 1);
            }
            return;
        }
        Json grid = json.require("intGridCsv", "an IntGrid layer");
        if (packed(grid).size() != cells) {
            throw grid.fault("the IntGrid " + SafeText.quoted(name()) + " has "
                    + packed(grid).size() + " values, but its size of " + width + " × " + height() + " needs " + cells
                    + ". Save the project again in LDtk");
        }
        PackedInts.Cursor cursor = packed(grid).cursor();
        for (int i = 0; i < cells; i++) {
            int value = cursor.next();
            if (value != 0) {
                visitor.visit(i % width, i / width, value);
            }
        }
    }

    private static PackedInts packed(Json list) {
        if (list instanceof Json.Packed packed && !packed.isBytes()) {
            return packed.numbers();
        }
        throw list.mustBe("a layer's cells", "a list in [ ]");
    }
}
