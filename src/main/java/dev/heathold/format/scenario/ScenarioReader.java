package dev.heathold.format.scenario;

import dev.heathold.format.json.Json;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Rect;
import dev.heathold.grid.Tile;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Letters;
import dev.heathold.scenario.MapLabel;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.SettingValue;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Source;
import dev.heathold.scenario.UnknownKey;
import dev.heathold.scenario.Waypoint;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** Makes a scenario of a parsed file. A fault names its line; an unknown key is kept, with a warning. */
public final class ScenarioReader {
    private final KeyReader reader;

    private ScenarioReader(KeyReader reader) {
        this.reader = reader;
    }

    public static Scenario read(Json root, Consumer<String> warn) {
        Json.Members object = root.asObject("a scenario");
        return new ScenarioReader(new KeyReader(ScenarioKeys.of(object), warn)).scenario(object);
    }

    private Scenario scenario(Json.Members root) {
        Json map = root.find("map").orElseThrow(() -> root.fault(whyNoMap(root)));
        RulesReader rules = new RulesReader(root, reader);
        Scenario.Builder builder = Scenario.builder(grid(map))
                .name(root.text("name"))
                .description(root.text("description"))
                .entrances(list(root, "entrances", this::entrance))
                .defenders(list(root, "defenders", this::defender));
        List<UnknownKey> unknown = new ArrayList<>(rules.fill(builder));
        if (reader.keys().version() > 1) {
            builder.barriers(list(root, "barriers", this::barrier)).labels(list(root, "labels", this::label));
        }
        root.find("scoring")
                .ifPresent(
                        scoring -> builder.within(list(scoring.asObject("scoring"), "within", ScenarioReader::rect)));
        root.find("source").ifPresent(source -> builder.source(source(source.asObject("source"), unknown)));
        root.find("source")
                .flatMap(source -> LinkJson.in(source.asObject("source"), reader.keys()))
                .ifPresent(link -> {
                    unknown.addAll(reader.unknownIn(link, LinkJson.GROUP, keys -> ScenarioKeys.LINK));
                    builder.link(LinkJson.read(link));
                });
        unknown.sort(Comparator.comparing(UnknownKey::group));
        Scenario scenario = KeyReader.build(builder.unknownKeys(unknown), root);
        checkLetters(scenario, root.list("entrances"));
        return scenario;
    }

    private static void checkLetters(Scenario scenario, List<Json> entrances) {
        for (int place = 1; place < entrances.size(); place++) {
            String letter = scenario.letterOf(place);
            if (!Letters.stated(scenario.entrances().get(place)).orElse(letter).equals(letter)) {
                throw entrances
                        .get(place)
                        .fault("an entrance's letter must come after that of the one before it, which is \""
                                + scenario.letterOf(place - 1) + "\". Put them in order, or leave the letter out");
            }
        }
    }

    private MapLabel label(Json value) {
        Json.Members object = value.asObject("a label");
        return new MapLabel(
                cell(object.require("at", "a label"), "a label's \"at\""),
                object.text("name"),
                object.text("note"),
                reader.unknownIn(object, "", keys -> ScenarioKeys.LABEL));
    }

    private static String whyNoMap(Json.Members root) {
        if (root.find("settings").isPresent()) {
            return "this is a result, not a room. To save a room with its team, use team --format scenario";
        }
        return "there is no \"map\". A scenario needs its rows, such as \"map\": [\"####\", \"#..#\", \"####\"]"
                + (root.find("simulation").isPresent()
                        ? ". If this is a rule file, give it to a room with --rules"
                        : "");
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

    private Entrance entrance(Json value) {
        Json.Members object = value.asObject("an entrance");
        List<UnknownKey> unknown = reader.unknownIn(object, "", ScenarioKeys::entrance);
        List<Cell> cells = list(object, "cells", cell -> cell(cell, "each of an entrance's cells"));
        Entrance plain = object.checked(() -> new Entrance(object.text("name"), cells, 1, unknown));
        Entrance entrance = object.find("strength")
                .map(strength -> strength.checked(() -> plain.withStrength(strength.asNumber("strength"))))
                .orElse(plain);
        for (SettingValue<?> own : KeyReader.settingsIn(object, reader.keys().known(Entrance.SETTINGS), "entrances")) {
            entrance = entrance.with(own);
        }
        Entrance unlettered = entrance;
        Optional<String> letter = reader.keys().version() == 1
                ? Optional.empty()
                : object.given(Letters.KEY)
                        .map(given -> given.asText(Letters.KEY).strip().toUpperCase(Locale.ROOT));
        return object.checked(() -> Letters.stating(unlettered, letter));
    }

    private Defender defender(Json value) {
        Json.Members object = value.asObject("a defender");
        Defender defender = new Defender(
                object.text("name"),
                cell(object.require("at", "a defender"), "a defender's \"at\""),
                list(object, "route", this::waypoint),
                KeyReader.settingsIn(object, reader.keys().ofDefender(), Settings.DEFENDER_RANGE.group()),
                reader.unknownIn(object, "", ScenarioKeys::defender));
        return reader.keys().version() > 1 ? defender.withRole(object.text("role")) : defender;
    }

    private Barrier barrier(Json value) {
        Json.Members object = value.asObject("a barrier");
        return object.checked(() -> new Barrier(
                object.text("name"),
                list(object, "cells", cell -> cell(cell, "each of a barrier's cells")),
                KeyReader.settingsIn(object, Barrier.SETTINGS, "barriers"),
                reader.unknownIn(object, "", keys -> ScenarioKeys.BARRIER)));
    }

    private Waypoint waypoint(Json value) {
        Json.Members object = value.asObject("a stop on a route");
        Cell to = cell(object.require("to", "a stop on a route"), "a stop's \"to\"");
        int wait = object.find("wait").map(ticks -> ticks.asWhole("wait")).orElse(0);
        return object.checked(
                () -> new Waypoint(to, wait, reader.unknownIn(object, "", keys -> ScenarioKeys.WAYPOINT)));
    }

    private Source source(Json.Members object, List<UnknownKey> unknown) {
        unknown.addAll(reader.unknownIn(
                object,
                "source",
                keys -> keys.version() > 1 || LinkJson.in(object, keys).isPresent()
                        ? ScenarioKeys.SOURCE
                        : ScenarioKeys.UNLINKED_SOURCE));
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

    static List<Json> tuple(Json value, String what, String shape, int size) {
        if (value instanceof Json.Items array && array.items().size() == size) {
            return array.items();
        }
        throw value.mustBe(what, shape);
    }

    private static <T> List<T> list(Json.Members object, String key, Function<Json, T> read) {
        return object.list(key).stream().map(read).toList();
    }
}
