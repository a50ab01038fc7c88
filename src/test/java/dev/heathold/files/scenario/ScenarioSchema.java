package dev.heathold.files.scenario;

import dev.heathold.files.ImportOption;
import dev.heathold.files.json.Json;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Tile;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Role;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Setting;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Supply;
import dev.heathold.scenario.WaveGroup;
import dev.heathold.scenario.Waypoint;
import dev.heathold.scenario.ZombieKind;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes the JSON Schema of a scenario file from the keys and the settings that the reader goes by. */
final class ScenarioSchema {

    private ScenarioSchema() {}

    static Json create() {
        return Json.object()
                .with("$schema", "http://json-schema.org/draft-07/schema#")
                .with("title", "Heathold scenario")
                .withAll(object(
                        Stream.concat(Stream.of(ScenarioKeys.SCHEMA), ScenarioKeys.TOP.stream())
                                .toList(),
                        ScenarioSchema::top,
                        "map"));
    }

    private static Json top(String key) {
        return switch (key) {
            case ScenarioKeys.SCHEMA -> typed("string", "Where a text editor finds this schema.");
            case "version" -> range("integer", "The version of the file's format.", 1, Migration.VERSION);
            case "name", "description" -> typed("string", "Free text.");
            case "map" ->
                list(
                                "Rows of one length, from the top: . floor, ~ rough ground, o cover, # wall.",
                                Json.object()
                                        .with("type", "string")
                                        .with("pattern", "^[" + symbols() + "]+$")
                                        .with("maxLength", Grid.MAX_SIDE))
                        .with("minItems", 1)
                        .with("maxItems", Grid.MAX_SIDE);
            case "start" -> list("The cells on which players begin.", cell());
            case "outside" -> rectangles("Floor that lies beyond what an imported level paints.");
            case "wave" ->
                range(
                        "integer",
                        "Each gate and entrance that is open by this wave is open from the start.",
                        1,
                        Scenario.MAX_WAVE);
            case "entrances" ->
                list("Where zombies come in.", part(ScenarioKeys.ENTRANCE, Entrance.SETTINGS, "cells"))
                        .with("maxItems", Scenario.MAX_ENTRANCES);
            case "defenders" ->
                list("The team.", part(ScenarioKeys.DEFENDER, Role.SETTINGS, "at"))
                        .with("maxItems", Scenario.MAX_DEFENDERS);
            case "barriers" ->
                list("Boards, windows, doors and gates.", part(ScenarioKeys.BARRIER, Barrier.SETTINGS, "cells"));
            case "supplies" ->
                list("Places at which defenders fill up.", part(ScenarioKeys.SUPPLY, Supply.SETTINGS, "at"))
                        .with("maxItems", Scenario.MAX_SUPPLIES);
            case "labels" ->
                list(
                                "Words on the map, which change no result.",
                                object(ScenarioKeys.LABEL, ScenarioSchema::part, "at"))
                        .with("maxItems", Scenario.MAX_LABELS);
            case "kinds" ->
                named("Sorts of zombie, by name.", part(ScenarioKeys.KIND, ZombieKind.SETTINGS), Scenario.MAX_KINDS);
            case "roles" ->
                named("Sorts of defender, by name.", part(ScenarioKeys.ROLE, Role.SETTINGS), Scenario.MAX_ROLES);
            case "source" -> object(ScenarioKeys.SOURCE, ScenarioSchema::part);
            default -> setting(key);
        };
    }

    private static String symbols() {
        return Stream.of(Tile.values())
                .map(tile -> String.valueOf(tile.symbol()))
                .collect(Collectors.joining());
    }

    private static Json named(String meaning, Json each, int most) {
        return typed("object", meaning).with("additionalProperties", each).with("maxProperties", most);
    }

    /** An object of which some keys are declared settings. */
    private static Json part(List<String> keys, List<Setting<?>> settings, String... required) {
        return object(
                keys,
                key -> settings.stream()
                        .filter(setting -> setting.name().equals(key))
                        .findFirst()
                        .map(ScenarioSchema::setting)
                        .orElseGet(() -> part(key)),
                required);
    }

    private static Json part(String key) {
        Json.Members number = Json.object().with("type", "number");
        return switch (key) {
            case "name", "note" -> typed("string", "Free text.");
            case "letter" ->
                typed("string", "Its letter on maps, where that skips some.").with("pattern", "^[A-Z]{1,4}$");
            case "cells" -> list("Its cells.", cell()).with("minItems", 1).with("uniqueItems", Json.of(true));
            case "strength" ->
                typed("number", "Its heat, and its share of each wave.")
                        .with("exclusiveMinimum", 0)
                        .with("maximum", Entrance.MAX_STRENGTH)
                        .with("default", 1);
            case "at", "to" -> cell();
            case "route" ->
                list(
                        "Stops to follow in place of the tactic.",
                        object(ScenarioKeys.WAYPOINT, ScenarioSchema::part, "to"));
            case "wait" -> range("integer", "Ticks to stand and shoot there.", 0, Waypoint.MAX_WAIT);
            case "format" -> typed("string", "The tool that the map was imported from.");
            case "origin" -> tuple("[x, y] of the map's top left corner, in that tool's units.", number, 2);
            case "cellSize" ->
                tuple("[width, height] of a cell, in that tool's units.", number.with("exclusiveMinimum", 0), 2);
            case "link" -> object(ScenarioKeys.LINK, ScenarioSchema::part, "file");
            case "file" -> typed("string", "The level that the room follows, counted from this file's folder.");
            case "picks" ->
                object(
                        Stream.of(ImportOption.values()).map(ImportOption::key).toList(),
                        option -> list(
                                "The values of --" + option + ".", Json.object().with("type", "string")));
            case "opensWith" -> typed("string", "The name of the barrier whose opening it waits for.");
            case "snapshot" -> object(List.of("origin", "rows"), ScenarioSchema::part, "origin");
            case "rows" ->
                list("The level's cells as they were last taken.", Json.object().with("type", "string"));
            case "digest" -> typed("string", "Stands for what the last import gave.");
            case "entrances", "barriers", "supplies" ->
                list("A point in each that the level gave.", tuple("[x, y] in the source's units.", number, 2));
            case "role" -> typed("string", "The name of one of the roles.");
            case "kind" -> typed("string", "The name of one of the kinds, or zombie.");
            case "entrance" -> typed("string", "The name of the one entrance that it uses.");
            default -> throw new AssertionError("The schema lacks " + key);
        };
    }

    private static Json setting(String key) {
        if (key.equals("scoring.within")) {
            return rectangles("Rectangles in which hold positions must lie.");
        } else if (key.equals(ScenarioKeys.GROUPS)) {
            return list(
                            "What the waves are made of, in place of first and growth.",
                            part(ScenarioKeys.GROUP, WaveGroup.SETTINGS))
                    .with("maxItems", Scenario.MAX_GROUPS);
        } else if (!ScenarioKeys.namesIn(key).isEmpty()) {
            return object(ScenarioKeys.namesIn(key), name -> setting(key + "." + name));
        }
        return setting(Settings.find(key).orElseThrow(() -> new AssertionError("The schema lacks " + key)));
    }

    private static Json setting(Setting<?> setting) {
        Setting.Range range = setting.range();
        Json.Members schema = range(range.whole() ? "integer" : "number", setting.meaning(), range.min(), range.max());
        if (setting.defaultValue() instanceof Boolean) {
            schema = typed("boolean", setting.meaning());
        } else if (!range.choices().isEmpty() && setting.defaultValue() instanceof Integer) {
            schema = typed("integer", setting.meaning())
                    .with("enum", range.choices().stream().map(Integer::valueOf).toList());
        } else if (!range.choices().isEmpty()) {
            schema = typed("string", setting.meaning()).with("enum", Json.array(range.choices(), Json::of));
        }
        return schema.with("default", ScenarioWriter.value(setting.atDefault()));
    }

    private static Json.Members object(List<String> keys, Function<String, Json> schemaOf, String... required) {
        Json.Members properties = Json.object();
        for (String key : keys) {
            properties = properties.with(key, schemaOf.apply(key));
        }
        Json.Members object = Json.object().with("type", "object").with("additionalProperties", Json.of(false));
        return (required.length == 0 ? object : object.with("required", Json.array(List.of(required), Json::of)))
                .with("properties", properties);
    }

    private static Json rectangles(String meaning) {
        return list(
                meaning, tuple("[x, y, width, height] in cells.", Json.object().with("type", "integer"), 4));
    }

    private static Json cell() {
        Json coordinate =
                Json.object().with("type", "integer").with("minimum", 0).with("maximum", Grid.MAX_SIDE - 1);
        return tuple("[x, y], from 0 at the top left.", coordinate, 2);
    }

    private static Json tuple(String meaning, Json items, int size) {
        return list(meaning, items).with("minItems", size).with("maxItems", size);
    }

    private static Json.Members list(String meaning, Json items) {
        return typed("array", meaning).with("items", items);
    }

    private static Json.Members range(String type, String meaning, double min, double max) {
        return typed(type, meaning).with("minimum", min).with("maximum", max);
    }

    private static Json.Members typed(String type, String meaning) {
        return Json.object().with("description", meaning).with("type", type);
    }
}
