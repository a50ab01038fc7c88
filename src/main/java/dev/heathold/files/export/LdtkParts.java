package dev.heathold.files.export;

import dev.heathold.files.LevelCopy;
import dev.heathold.files.json.Json;
import dev.heathold.files.json.JsonReader;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;

/** The definitions and instances that put positions in an LDtk project, with every key that LDtk 1.5 saves. */
final class LdtkParts {
    private static final String LAYER = """
        {"__type": "Entities", "type": "Entities", "doc": "Written by Heathold", "uiColor": "#20A040", "guideGridWid": 0,
         "guideGridHei": 0, "displayOpacity": 1, "inactiveOpacity": 1, "hideInList": false, "hideFieldsWhenInactive": false,
         "canSelectWhenInactive": true, "renderInWorldView": true, "pxOffsetX": 0, "pxOffsetY": 0, "parallaxFactorX": 0,
         "parallaxFactorY": 0, "parallaxScaling": true, "requiredTags": [], "excludedTags": [],
         "autoTilesKilledByOtherLayerUid": null, "uiFilterTags": [], "useAsyncRender": false, "intGridValues": [],
         "intGridValuesGroups": [], "autoRuleGroups": [], "autoSourceLayerDefUid": null, "tilesetDefUid": null,
         "tilePivotX": 0, "tilePivotY": 0, "biomeFieldUid": null}""";
    private static final String ENTITY = """
        {"tags": [], "exportToToc": false, "allowOutOfBounds": true, "doc": null, "resizableX": false, "resizableY": false,
         "minWidth": null, "maxWidth": null, "minHeight": null, "maxHeight": null, "keepAspectRatio": false,
         "tileOpacity": 1, "fillOpacity": 0.6, "lineOpacity": 1, "hollow": false, "color": "#20A040",
         "renderMode": "Ellipse", "showName": false, "tilesetId": null, "tileRenderMode": "FitInside", "tileRect": null,
         "uiTileRect": null, "nineSliceBorders": [], "maxCount": 0, "limitScope": "PerLevel",
         "limitBehavior": "MoveLastOne", "pivotX": 0.5, "pivotY": 0.5}""";
    private static final String FIELD = """
        {"doc": null, "isArray": false, "canBeNull": false, "arrayMinLength": null, "arrayMaxLength": null,
         "editorDisplayScale": 1, "editorDisplayPos": "Center", "editorLinkStyle": "StraightArrow",
         "editorDisplayColor": null, "editorAlwaysShow": false, "editorShowInWorld": true, "editorCutLongValues": true,
         "editorTextSuffix": null, "editorTextPrefix": null, "useForSmartColor": false, "exportToToc": false,
         "searchable": false, "min": null, "max": null, "regex": null, "acceptFileTypes": null, "defaultOverride": null,
         "textLanguageMode": null, "symmetricalRef": false, "autoChainRef": true, "allowOutOfLevelRef": true,
         "allowedRefs": "OnlySame", "allowedRefsEntityUid": null, "allowedRefTags": [], "tilesetUid": null}""";
    private static final String LAYER_INSTANCE = """
        {"__type": "Entities", "__opacity": 1, "__pxTotalOffsetX": 0, "__pxTotalOffsetY": 0, "__tilesetDefUid": null,
         "__tilesetRelPath": null, "pxOffsetX": 0, "pxOffsetY": 0, "visible": true, "optionalRules": [], "intGridCsv": [],
         "autoLayerTiles": [], "seed": 1, "overrideTilesetUid": null, "gridTiles": []}""";
    private static final String ENTITY_INSTANCE = """
        {"__pivot": [0.5, 0.5], "__tags": [], "__tile": null, "__smartColor": "#20A040"}""";
    private static final String RANK = "rank";
    private static final String ZONE = "zone";

    private final Additions additions;
    private final long firstUid;
    private final String layerName;
    private final String entityName;
    private final int side;
    private final List<String> fields;

    /** {@code taken} are the names that the project already has. */
    LdtkParts(Additions additions, long firstUid, Set<String> taken) {
        this.additions = additions;
        this.firstUid = firstUid;
        layerName = freeName("Hold_positions", taken);
        entityName = freeName("Hold_position", taken);
        side = (int) Math.max(1, additions.source().cellWidth());
        fields = Stream.concat(
                        Stream.of(RANK),
                        additions.positions().stream()
                                .flatMap(marker -> Stream.concat(
                                        marker.values().keySet().stream(),
                                        Stream.of(ZONE)
                                                .filter(zone -> !marker.zone().isEmpty()))))
                .distinct()
                .toList();
    }

    private static String freeName(String wanted, Set<String> taken) {
        return Stream.iterate(1, number -> number + 1)
                .map(number -> number == 1 ? wanted : wanted + number)
                .filter(name -> !taken.contains(name))
                .findFirst()
                .orElseThrow();
    }

    private static Json.Members fixed(String json) {
        return JsonReader.parse(json).asObject("a template");
    }

    private long uid(int index) {
        return firstUid + index;
    }

    long nextUid() {
        return uid(2 + fields.size());
    }

    private static String typeOf(String field) {
        return field.equals(RANK) ? "Int" : field.equals(ZONE) ? "String" : "Float";
    }

    Json layerDefinition() {
        return Json.object()
                .with("identifier", layerName)
                .with("uid", uid(0))
                .with("gridSize", side)
                .withAll(fixed(LAYER));
    }

    Json entityDefinition() {
        return Json.object()
                .with("identifier", entityName)
                .with("uid", uid(1))
                .with("width", side)
                .with("height", side)
                .withAll(fixed(ENTITY))
                .with("fieldDefs", Json.array(fields, this::fieldDefinition));
    }

    private Json fieldDefinition(String name) {
        return Json.object()
                .with("identifier", name)
                .with("uid", uid(2 + fields.indexOf(name)))
                .with("__type", typeOf(name))
                .with("type", "F_" + typeOf(name))
                .with("editorDisplayMode", name.equals(RANK) ? "ValueOnly" : "Hidden")
                .withAll(fixed(FIELD));
    }

    /** Returns the layer for one level. Every level has one, and only the level that was ranked has entities in it. */
    Json layer(JsonSplices file, String level, boolean isRanked) {
        String seed = file.text(level, "iid") + "/" + file.text(level, "uid") + "/" + firstUid;
        int count = isRanked ? additions.positions().size() : 0;
        long worldX = file.whole(level, "worldX");
        long worldY = file.whole(level, "worldY");
        return Json.object()
                .with("__identifier", layerName)
                .with("__cWid", Math.ceil((double) file.whole(level, "pxWid") / side))
                .with("__cHei", Math.ceil((double) file.whole(level, "pxHei") / side))
                .with("__gridSize", side)
                .with("iid", iid(seed))
                .with("levelId", file.whole(level, "uid"))
                .with("layerDefUid", uid(0))
                .withAll(fixed(LAYER_INSTANCE))
                .with(
                        "entityInstances",
                        Json.array(count, index -> entity(index, iid(seed + "/" + index), worldX, worldY)));
    }

    /** The same positions give the same file. */
    private static String iid(String seed) {
        return UUID.nameUUIDFromBytes(seed.getBytes(StandardCharsets.UTF_8)).toString();
    }

    private Json entity(int index, String iid, long worldX, long worldY) {
        LevelCopy.Marker marker = additions.positions().get(index);
        double x = Math.floor(additions.source().centreX(marker.cell()));
        double y = Math.floor(additions.source().centreY(marker.cell()));
        Json.Members entity = Json.object()
                .with("__identifier", entityName)
                .with("__grid", Json.numbers(Math.floor(x / side), Math.floor(y / side)))
                .withAll(fixed(ENTITY_INSTANCE))
                .with("iid", iid)
                .with("width", side)
                .with("height", side)
                .with("defUid", uid(1))
                .with("px", Json.numbers(x, y))
                .with("fieldInstances", Json.array(fields, name -> field(name, index)));
        // In a world that is laid out in a line, a level has no place of its own.
        return worldX == -1 && worldY == -1
                ? entity
                : entity.with("__worldX", x + (double) worldX).with("__worldY", y + (double) worldY);
    }

    private Json field(String name, int index) {
        LevelCopy.Marker marker = additions.positions().get(index);
        Object value = switch (name) {
            case RANK -> index + 1;
            case ZONE -> marker.zone();
            default -> marker.values().getOrDefault(name, 0.0);
        };
        Json edited = Json.object().with("id", "V_" + typeOf(name)).with("params", List.of(value));
        return Json.object()
                .with("__identifier", name)
                .with("__type", typeOf(name))
                .with("__value", value)
                .with("__tile", Json.none())
                .with("defUid", uid(2 + fields.indexOf(name)))
                .with("realEditorValues", List.of(edited));
    }
}
