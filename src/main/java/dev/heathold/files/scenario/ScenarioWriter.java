package dev.heathold.files.scenario;

import dev.heathold.files.io.Content;
import dev.heathold.files.json.Json;
import dev.heathold.files.json.JsonPrinter;
import dev.heathold.files.json.JsonReader;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Rect;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.MapLabel;
import dev.heathold.scenario.Role;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.SettingValue;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Source;
import dev.heathold.scenario.UnknownKey;
import dev.heathold.scenario.WaveGroup;
import dev.heathold.scenario.Waypoint;
import dev.heathold.scenario.ZombieKind;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/** Writes a scenario with every setting spelt out, so that a later default can't change it. */
public final class ScenarioWriter {
    private final Scenario scenario;

    public ScenarioWriter(Scenario scenario) {
        this.scenario = scenario;
    }

    /** In a stream, the path of a link counts from the current folder. */
    public static Content write(Scenario scenario) {
        return new Content() {
            @Override
            public void writeTo(OutputStream out) throws IOException {
                at(Path.of("stream")).writeTo(out);
            }

            @Override
            public Content at(Path file) {
                return JsonPrinter.document(new ScenarioWriter(scenario).whole(file));
            }
        };
    }

    /** Writes a scenario's rules alone, as a rule file. */
    public static Content writeRules(Scenario scenario) {
        ScenarioWriter writer =
                new ScenarioWriter(scenario.toBuilder().within(List.of()).build());
        return JsonPrinter.document(writer.heading().withAll(writer.rules()));
    }

    private Json.Members heading() {
        return Json.object().with("version", Migration.VERSION).with("name", scenario.name());
    }

    Json.Members whole(Path file) {
        Grid grid = scenario.grid();
        List<UnknownKey> unknown = scenario.unknownKeys();
        Json.Members root = heading()
                .with("description", scenario.description())
                .with("map", Json.array(grid.height(), y -> Json.of(grid.row(y))))
                .withAll(unlessEmpty("start", scenario.start(), ScenarioWriter::cell))
                .withAll(unlessEmpty("outside", scenario.outside(), ScenarioWriter::rect))
                .withAll(scenario.wave() == 1 ? Json.object() : Json.object().with("wave", scenario.wave()))
                .with("entrances", entrances())
                .with("barriers", barriers())
                .withAll(supplies())
                .with("defenders", defenders())
                .withAll(labels())
                .withAll(rules(unknown));
        if (scenario.source().isPresent()) {
            Json.Members link = scenario.link()
                    .map(own -> Json.object()
                            .with(
                                    "link",
                                    LinkJson.write(own, file)
                                            .withAll(kept(unknown, LinkJson.GROUP, ScenarioKeys.LINK))))
                    .orElseGet(Json::object);

            root = root.with(
                    "source",
                    source(scenario.source().get())
                            .withAll(link)
                            .withAll(kept(unknown, "source", ScenarioKeys.SOURCE)));
        }
        return root.withAll(kept(unknown, "", ScenarioKeys.TOP));
    }

    public Json entrances() {
        return Json.array(scenario.entrances().size(), this::entrance);
    }

    public Json defenders() {
        return Json.array(scenario.defenders(), this::defender);
    }

    public Json barriers() {
        return Json.array(scenario.barriers(), ScenarioWriter::barrier);
    }

    /** Returns the key for the supplies, if there are any. */
    public Json.Members supplies() {
        return unlessEmpty(
                "supplies",
                scenario.supplies(),
                supply -> optional("name", supply.name())
                        .with("at", cell(supply.at()))
                        .withAll(values(supply.values()))
                        .withAll(kept(supply.unknownKeys(), "", ScenarioKeys.SUPPLY)));
    }

    /** Returns the key for the labels, if there are any. */
    public Json.Members labels() {
        return unlessEmpty("labels", scenario.labels(), ScenarioWriter::label);
    }

    private static <T> Json.Members unlessEmpty(String key, List<T> items, Function<T, Json> toJson) {
        return items.isEmpty() ? Json.object() : Json.object().with(key, Json.array(items, toJson));
    }

    private static Json rect(Rect area) {
        return Json.numbers(area.x(), area.y(), area.width(), area.height());
    }

    private static Json label(MapLabel label) {
        return optional("name", label.name())
                .with("at", cell(label.at()))
                .withAll(optional("note", label.note()))
                .withAll(kept(label.unknownKeys(), "", ScenarioKeys.LABEL));
    }

    /** Returns the kinds, roles and settings, as a result states what produced it. */
    public Json.Members rules() {
        return rules(List.of());
    }

    private Json.Members rules(List<UnknownKey> unknown) {

        Json.Members kinds = Json.object();
        for (ZombieKind kind : scenario.kinds()) {
            kinds = kinds.with(
                    kind.name(), values(kind.overrides()).withAll(kept(kind.unknownKeys(), "", ScenarioKeys.KIND)));
        }
        Json.Members roles = Json.object();
        for (Role role : scenario.roles()) {
            roles = roles.with(
                    role.name(), values(role.overrides()).withAll(kept(role.unknownKeys(), "", ScenarioKeys.ROLE)));
        }
        Json.Members rules = Json.object().with("kinds", kinds).with("roles", roles);
        for (String group : ScenarioKeys.SETTING_GROUPS) {
            rules = rules.with(group, settings(group, unknown));
        }
        return rules;
    }

    private Json settings(String group, List<UnknownKey> unknown) {
        Json.Members object = Json.object();
        List<String> names = ScenarioKeys.namesIn(group);
        for (String name : names) {
            String key = group + "." + name;
            object = object.with(
                    name,
                    switch (key) {
                        case ScenarioKeys.WITHIN -> Json.array(scenario.within(), ScenarioWriter::rect);
                        case ScenarioKeys.GROUPS -> Json.array(scenario.groups(), ScenarioWriter::group);
                        default ->
                            Settings.find(key)
                                    .map(setting -> value(scenario.settings().valueOf(setting)))
                                    .orElseGet(() -> settings(key, unknown));
                    });
        }
        return object.withAll(kept(unknown, group, names));
    }

    public static Json value(SettingValue<?> setting) {
        return Json.of(setting.value());
    }

    private static Json.Members values(List<SettingValue<?>> values) {
        return new Json.Members(
                values.stream()
                        .map(value -> new Json.Member(value.setting().name(), value(value), 0))
                        .toList(),
                0);
    }

    public Json.Members entrance(int index) {
        Entrance entrance = scenario.entrances().get(index);
        return optional("name", entrance.name())
                .withAll(optional("letter", entrance.letter().isPresent() ? scenario.letterOf(index) : ""))
                .with("cells", Json.array(entrance.cells(), ScenarioWriter::cell))
                .with("strength", entrance.strength())
                .withAll(values(entrance.values()))
                .withAll(optional("opensWith", entrance.opensWith().orElse("")))
                .withAll(kept(entrance.unknownKeys(), "", ScenarioKeys.ENTRANCE));
    }

    private Json defender(Defender defender) {
        Json.Members object = optional("name", defender.name())
                .with("at", cell(defender.at()))
                .withAll(optional("role", defender.role().orElse("")))
                .withAll(values(defender.overrides()));
        if (!defender.route().isEmpty()) {
            object = object.with("route", Json.array(defender.route(), ScenarioWriter::waypoint));
        }
        return object.withAll(kept(defender.unknownKeys(), "", ScenarioKeys.DEFENDER));
    }

    private static Json waypoint(Waypoint stop) {
        return Json.object()
                .with("to", cell(stop.to()))
                .with("wait", stop.waitTicks())
                .withAll(kept(stop.unknownKeys(), "", ScenarioKeys.WAYPOINT));
    }

    private static Json barrier(Barrier barrier) {
        return optional("name", barrier.name())
                .with("cells", Json.array(barrier.cells(), ScenarioWriter::cell))
                .withAll(values(barrier.values()))
                .withAll(kept(barrier.unknownKeys(), "", ScenarioKeys.BARRIER));
    }

    private static Json group(WaveGroup group) {
        return Json.object()
                .with("kind", group.kind())
                .withAll(values(group.values()))
                .withAll(optional("entrance", group.entrance()))
                .withAll(kept(group.unknownKeys(), "", ScenarioKeys.GROUP));
    }

    public static Json.Members source(Source source) {
        return Json.object()
                .with("format", source.format())
                .with("origin", Json.numbers(source.originX(), source.originY()))
                .with("cellSize", Json.numbers(source.cellWidth(), source.cellHeight()));
    }

    public static Json cell(Cell cell) {
        return Json.numbers(cell.x(), cell.y());
    }

    private static Json.Members optional(String key, String text) {
        return text.isEmpty() ? Json.object() : Json.object().with(key, text);
    }

    private static Json.Members kept(List<UnknownKey> unknown, String group, List<String> known) {
        return new Json.Members(
                unknown.stream()
                        .filter(key -> key.group().equals(group) && !known.contains(key.name()))
                        .map(key -> new Json.Member(key.name(), JsonReader.parse(key.json()), 0))
                        .toList(),
                0);
    }
}
