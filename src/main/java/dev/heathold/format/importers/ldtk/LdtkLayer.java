package dev.heathold.format.importers.ldtk;

import dev.heathold.format.PackedInts;
import dev.heathold.format.SafeText;
import dev.heathold.format.importers.Label;
import dev.heathold.format.importers.PartUse;
import dev.heathold.format.importers.Point;
import dev.heathold.format.importers.Sketch;
import dev.heathold.format.json.Json;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * One layer of a level.
 *
 * @param values the names of each value of an IntGrid: its own, its group's, and "Layer:number"
 */
record LdtkLayer(Json.Members json, Map<Integer, List<Label>> values) {
    interface Visitor {
        void visit(int x, int y, int value);
    }

    static LdtkLayer of(Json.Members json, List<Json.Members> definitions) {
        String name = json.text("__identifier");
        Json.Members definition = definitions.stream()
                .filter(each -> each.text("identifier").equals(name))
                .findFirst()
                .orElse(Json.object());
        Map<String, String> groups = new HashMap<>();
        definition
                .objects("intGridValuesGroups")
                .forEach(group -> groups.put(group.text("uid"), group.text("identifier")));
        Map<Integer, List<Label>> values = new TreeMap<>();
        for (Json.Members value : definition.objects("intGridValues")) {
            // Early versions number the values by their place.
            int number = (int) value.number("value", values.size() + 1);
            String own = value.text("identifier");
            values.put(
                    number,
                    List.of(
                            own.isEmpty()
                                    ? Label.plain(name + ":" + number, "grid value")
                                    : Label.of(own, "grid value"),
                            Label.of(groups.getOrDefault(value.text("groupUid"), ""), "value group")));
        }
        return new LdtkLayer(json, values);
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

    Label label() {
        return Label.of(name(), isIntGrid() ? "IntGrid layer" : isTiles() ? "tile layer" : "entity layer");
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

    /** Visits each cell that isn't empty. A tile counts as the value 1. */
    void visit(Visitor visitor) {
        int width = width();
        Sketch.checkSize(width, height(), json.line());
        int cells = width * height();
        if (isTiles()) {
            PackedInts corners = packed(json.require("gridTiles", "a tile layer"));
            PackedInts.Cursor cursor = corners.cursor();
            int size = gridSize();
            for (long tile = 0; tile < corners.size() / 2; tile++) {
                visitor.visit(cursor.next() / size, cursor.next() / size, 1);
            }
        } else if (json.given("intGridCsv").isEmpty() && json.given("intGrid").isPresent()) {
            // Before LDtk 0.8, a layer listed only its filled cells, with values from 0.
            for (Json.Members cell : json.objects("intGrid")) {
                int place = cell.require("coordId", "a cell").asWhole("coordId");
                visitor.visit(place % width, place / width, (int) cell.number("v", 0) + 1);
            }
        } else {
            Json grid = json.require("intGridCsv", "an IntGrid layer");
            if (packed(grid).size() != cells) {
                throw grid.fault("the IntGrid " + SafeText.quoted(name()) + " has "
                        + packed(grid).size()
                        + " values, but its size of " + width + " × " + height() + " needs " + cells
                        + ". Save the project again in LDtk");
            }
            PackedInts.Cursor cursor = packed(grid).cursor();
            for (int place = 0; place < cells; place++) {
                int value = cursor.next();
                if (value != 0) {
                    visitor.visit(place % width, place / width, value);
                }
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
