package dev.heathold.format.scenario;

import dev.heathold.format.SafeText;
import dev.heathold.format.Spelling;
import dev.heathold.format.json.Json;
import dev.heathold.format.json.JsonPrinter;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Rect;
import dev.heathold.grid.Tile;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.InvalidScenarioException;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Setting;
import dev.heathold.scenario.SettingValue;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Source;
import dev.heathold.scenario.UnknownKey;
import dev.heathold.scenario.Waypoint;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** Makes a scenario of a parsed file. A fault names its line; an unknown key is kept, with a warning. */
public final class ScenarioReader {
    private final Consumer<String> warn;

    private ScenarioReader(Consumer<String> warn) {
        this.warn = warn;
    }

    public static Scenario read(Json root, Consumer<String> warn) {
        try {
            return new ScenarioReader(warn).scenario(root.asObject("a scenario"));
        } catch (InvalidScenarioException invalid) {
            throw nearestValue(root, invalid.path()).fault(String.valueOf(invalid.getMessage()));
        }
    }

    private static Json nearestValue(Json root, String path) {
        Json value = root;
        for (String step : path.split("\\.", -1)) {
            if (value instanceof Json.Members object) {
                value = object.find(step).orElse(object);
            } else if (value instanceof Json.Items array) {
                value = array.items().get(Integer.parseInt(step));
            }
        }
        return value;
    }

    private Scenario scenario(Json.Members root) {
        root.find("version").ifPresent(ScenarioReader::checkVersion);
        if (root.find("map").isEmpty() && root.find("settings").isPresent()) {
            throw root.fault("this is a result, not a room. To save a room with its team, use team --format scenario");
        }
        Json map = root.find("map")
                .orElseThrow(
                        () -> root.fault(
                                "there is no \"map\". A scenario needs its rows, such as \"map\": [\"####\", \"#..#\", \"####\"]"));
        List<UnknownKey> unknown = new ArrayList<>(unknownIn(root, "", ScenarioKeys.TOP));
        List<SettingValue<?>> settings = new ArrayList<>();
        for (String group : ScenarioKeys.SETTING_GROUPS) {
            root.find(group).ifPresent(value -> readGroup(value, group, settings, unknown));
        }
        Scenario.Builder builder = Scenario.builder(grid(map))
                .name(root.text("name"))
                .description(root.text("description"))
                .entrances(list(root, "entrances", this::entrance))
                .defenders(list(root, "defenders", this::defender))
                .settings(Settings.DEFAULTS.with(settings));
        root.find("scoring")
                .ifPresent(
                        scoring -> builder.within(list(scoring.asObject("scoring"), "within", ScenarioReader::rect)));
        root.find("source").ifPresent(source -> builder.source(source(source.asObject("source"), unknown)));
        unknown.sort(Comparator.comparing(UnknownKey::group));
        return builder.unknownKeys(unknown).build();
    }

    private static void checkVersion(Json value) {
        int version = value.asWhole("version");
        if (version > ScenarioKeys.VERSION) {
            throw value.fault("the file is version " + version + ", but this Heathold reads up to version "
                    + ScenarioKeys.VERSION + ". Use a newer Heathold");
        } else if (version < 1) {
            throw value.mustBe("version", "1");
        }
    }

    private static Grid grid(Json map) {
        List<Json> rows = map.asArray("map");
        // The commonest width is taken as right, so that the blame falls on the odd row, even if it is the first.
        int width = commonestLength(rows);
        Grid.Builder grid = map.checked(() -> Grid.builder(width, rows.size(), Tile.WALL));
        for (int y = 0; y < rows.size(); y++) {
            int row = y;
            rows.get(y).checked(() -> grid.setRow(row, rows.get(row).asText("a map row")));
        }
        return grid.build();
    }

    private static int commonestLength(List<Json> rows) {
        int[] counts = new int[Grid.MAX_SIDE + 2];
        int commonest = 0;
        for (Json row : rows) {
            int length = Math.min(counts.length - 1, row.asText("a map row").length());
            commonest = ++counts[length] > counts[commonest] ? length : commonest;
        }
        return commonest;
    }

    private void readGroup(Json value, String group, List<SettingValue<?>> settings, List<UnknownKey> unknown) {
        Json.Members object = value.asObject(group);
        settings.addAll(settingsIn(object, group));
        unknown.addAll(unknownIn(object, group, ScenarioKeys.namesIn(group)));
        for (String name : ScenarioKeys.groupsIn(group)) {
            object.find(name).ifPresent(inner -> readGroup(inner, group + "." + name, settings, unknown));
        }
    }

    private static List<SettingValue<?>> settingsIn(Json.Members object, String group) {
        List<SettingValue<?>> values = new ArrayList<>();
        for (Setting<?> setting : Settings.inGroup(group)) {
            object.find(setting.name()).ifPresent(value -> {
                if (value instanceof Json.Items || value instanceof Json.Members || value.isNull()) {
                    throw value.mustBe(setting.key(), setting.range().describe());
                }
                values.add(value.checked(() -> setting.parse(value.asText(setting.key()))));
            });
        }
        return values;
    }

    private Entrance entrance(Json value) {
        Json.Members object = value.asObject("an entrance");
        List<UnknownKey> unknown = unknownIn(object, "", ScenarioKeys.ENTRANCE);
        List<Cell> cells = list(object, "cells", cell -> cell(cell, "each of an entrance's cells"));
        Entrance entrance = object.checked(() -> new Entrance(object.text("name"), cells, 1, unknown));
        return object.find("strength")
                .map(strength -> strength.checked(() -> entrance.withStrength(strength.asNumber("strength"))))
                .orElse(entrance);
    }

    private Defender defender(Json value) {
        Json.Members object = value.asObject("a defender");
        return new Defender(
                object.text("name"),
                cell(object.require("at", "a defender"), "a defender's \"at\""),
                list(object, "route", this::waypoint),
                settingsIn(object, Settings.DEFENDER_RANGE.group()),
                unknownIn(object, "", ScenarioKeys.DEFENDER));
    }

    private Waypoint waypoint(Json value) {
        Json.Members object = value.asObject("a stop on a route");
        Cell to = cell(object.require("to", "a stop on a route"), "a stop's \"to\"");
        int wait = object.find("wait").map(ticks -> ticks.asWhole("wait")).orElse(0);
        return object.checked(() -> new Waypoint(to, wait, unknownIn(object, "", ScenarioKeys.WAYPOINT)));
    }

    private Source source(Json.Members object, List<UnknownKey> unknown) {
        unknown.addAll(unknownIn(object, "source", ScenarioKeys.SOURCE));
        List<Json> origin = tuple(object.find("origin").orElse(Json.numbers(0, 0)), "origin", "[x, y]", 2);
        List<Json> size = tuple(object.find("cellSize").orElse(Json.numbers(1, 1)), "cellSize", "[width, height]", 2);
        return object.checked(() -> new Source(
                object.text("format"),
                origin.get(0).asNumber("origin"),
                origin.get(1).asNumber("origin"),
                size.get(0).asNumber("cellSize"),
                size.get(1).asNumber("cellSize")));
    }

    private static Cell cell(Json value, String what) {
        List<Json> pair = tuple(value, what, "[x, y]", 2);
        return new Cell(pair.get(0).asWhole("x"), pair.get(1).asWhole("y"));
    }

    private static Rect rect(Json value) {
        List<Json> four = tuple(value, "each rectangle in \"within\"", "[x, y, width, height]", 4);
        return value.checked(() -> new Rect(
                four.get(0).asWhole("x"),
                four.get(1).asWhole("y"),
                four.get(2).asWhole("width"),
                four.get(3).asWhole("height")));
    }

    private static List<Json> tuple(Json value, String what, String shape, int size) {
        if (value instanceof Json.Items array && array.items().size() == size) {
            return array.items();
        }
        throw value.mustBe(what, shape);
    }

    private static <T> List<T> list(Json.Members object, String key, Function<Json, T> read) {
        return object.list(key).stream().map(read).toList();
    }

    private List<UnknownKey> unknownIn(Json.Members object, String group, List<String> known) {
        List<UnknownKey> unknown = new ArrayList<>();
        for (Json.Member member : object.members()) {
            if (!known.contains(member.key())) {
                unknown.add(new UnknownKey(group, member.key(), JsonPrinter.oneLine(member.value())));
                if (!member.key().equals(ScenarioKeys.SCHEMA)) {
                    warn.accept("line " + member.line() + ": unknown key " + SafeText.quoted(member.key())
                            + " has no effect. Did you mean \"" + Spelling.nearest(member.key(), known) + "\"?");
                }
            }
        }
        return unknown;
    }
}
