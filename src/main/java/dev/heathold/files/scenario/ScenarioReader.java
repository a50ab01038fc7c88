package dev.heathold.files.scenario;

import dev.heathold.files.json.Json;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Rect;
import dev.heathold.grid.Tile;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.MapLabel;
import dev.heathold.scenario.Role;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Source;
import dev.heathold.scenario.Supply;
import dev.heathold.scenario.UnknownKey;
import dev.heathold.scenario.Waypoint;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;

/** Makes a scenario of a parsed file. A fault names its line; an unknown key is kept, with a warning. */
public final class ScenarioReader {
    private final KeyReader reader;

    private ScenarioReader(KeyReader reader) {
        this.reader = reader;
    }

    public static Scenario read(Json root, Consumer<String> warn) {
        return new ScenarioReader(new KeyReader(warn)).scenario(Migration.of(root.asObject("a scenario"), warn));
    }

    private Scenario scenario(Json.Members root) {
        Json map = root.find("map").orElseThrow(() -> root.fault(whyNoMap(root)));
        RulesReader rules = new RulesReader(root, reader);
        Scenario.Builder builder = Scenario.builder(grid(map))
                .name(root.text("name"))
                .description(root.text("description"))
                .entrances(root.list("entrances", this::entrance))
                .defenders(root.list("defenders", this::defender))
                .barriers(root.list("barriers", this::barrier))
                .supplies(root.list("supplies", this::supply))
                .labels(root.list("labels", this::label))
                .start(root.list("start", cell -> cell(cell, "each cell of the start, as in \"start\": [[12, 20]],")))
                .outside(root.list("outside", area -> rect(area, "outside")))
                .wave(root.given("wave").map(wave -> wave.asWhole("wave")).orElse(1));
        List<UnknownKey> unknown = new ArrayList<>(rules.fill(builder));

        root.find("scoring")
                .ifPresent(scoring ->
                        builder.within(scoring.asObject("scoring").list("within", area -> rect(area, "within"))));
        root.find("source").ifPresent(source -> readSource(source.asObject("source"), builder, unknown));
        unknown.sort(Comparator.comparing(UnknownKey::group));
        Scenario scenario = KeyReader.build(builder.unknownKeys(unknown), root);
        checkLetters(scenario, root.list("entrances"));
        return Migration.withRolesInDigest(scenario, root);
    }

    private static void checkLetters(Scenario scenario, List<Json> entrances) {
        for (int i = 1; i < entrances.size(); i++) {
            String letter = scenario.letterOf(i);
            if (!scenario.entrances().get(i).letter().orElse(letter).equals(letter)) {
                throw entrances
                        .get(i)
                        .fault("an entrance's letter must come after that of the one before it, which is \""
                                + scenario.letterOf(i - 1) + "\". Put them in order, or leave the letter out");
            }
        }
    }

    private Supply supply(Json value) {
        Json.Members object = value.asObject("a supply");
        return new Supply(
                object.text("name"),
                cell(object.require("at", "a supply"), "a supply's \"at\""),
                KeyReader.settingsIn(object, Supply.SETTINGS, "supplies"),
                reader.unknownIn(object, "", ScenarioKeys.SUPPLY));
    }

    private MapLabel label(Json value) {
        Json.Members object = value.asObject("a label");
        return new MapLabel(
                cell(object.require("at", "a label"), "a label's \"at\""),
                object.text("name"),
                object.text("note"),
                reader.unknownIn(object, "", ScenarioKeys.LABEL));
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
        Entrance entrance = object.checked(() -> new Entrance(
                object.text("name"),
                object.list("cells", cell -> cell(cell, "each of an entrance's cells")),
                1,
                KeyReader.settingsIn(object, Entrance.SETTINGS, "entrances"),
                Optional.of(object.text("opensWith")),
                object.given("letter")
                        .map(given -> given.asText("letter").strip().toUpperCase(Locale.ROOT)),
                reader.unknownIn(object, "", ScenarioKeys.ENTRANCE)));
        return object.find("strength")
                .map(strength -> strength.checked(() -> entrance.withStrength(strength.asNumber("strength"))))
                .orElse(entrance);
    }

    private Defender defender(Json value) {
        Json.Members object = value.asObject("a defender");
        return new Defender(
                object.text("name"),
                cell(object.require("at", "a defender"), "a defender's \"at\""),
                Optional.of(object.text("role")),
                object.list("route", this::waypoint),
                KeyReader.settingsIn(object, Role.SETTINGS, Settings.DEFENDER_RANGE.group()),
                reader.unknownIn(object, "", ScenarioKeys.DEFENDER));
    }

    private Barrier barrier(Json value) {
        Json.Members object = value.asObject("a barrier");
        return object.checked(() -> new Barrier(
                object.text("name"),
                object.list("cells", cell -> cell(cell, "each of a barrier's cells")),
                KeyReader.settingsIn(object, Barrier.SETTINGS, "barriers"),
                reader.unknownIn(object, "", ScenarioKeys.BARRIER)));
    }

    private Waypoint waypoint(Json value) {
        Json.Members object = value.asObject("a stop on a route");
        Cell to = cell(object.require("to", "a stop on a route"), "a stop's \"to\"");
        int wait = object.find("wait").map(ticks -> ticks.asWhole("wait")).orElse(0);
        return object.checked(() -> new Waypoint(to, wait, reader.unknownIn(object, "", ScenarioKeys.WAYPOINT)));
    }

    private void readSource(Json.Members object, Scenario.Builder builder, List<UnknownKey> unknown) {
        unknown.addAll(reader.unknownIn(object, "source", ScenarioKeys.SOURCE));
        List<Json> origin = tuple(object.find("origin").orElse(Json.numbers(0, 0)), "origin", "[x, y]", 2);
        List<Json> size = tuple(object.find("cellSize").orElse(Json.numbers(1, 1)), "cellSize", "[width, height]", 2);
        builder.source(object.checked(() -> new Source(
                object.text("format"),
                origin.get(0).asNumber("origin"),
                origin.get(1).asNumber("origin"),
                size.get(0).asNumber("cellSize"),
                size.get(1).asNumber("cellSize"))));
        object.given("link").map(link -> link.asObject("link")).ifPresent(link -> {
            unknown.addAll(reader.unknownIn(link, LinkJson.GROUP, ScenarioKeys.LINK));
            builder.link(LinkJson.read(link));
        });
    }

    private static Cell cell(Json value, String what) {
        List<Json> pair = tuple(value, what, "[x, y]", 2);
        return new Cell(pair.get(0).asWhole("x"), pair.get(1).asWhole("y"));
    }

    private static Rect rect(Json value, String key) {
        List<Json> four = tuple(value, "each rectangle in \"" + key + "\"", "[x, y, width, height]", 4);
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
}
