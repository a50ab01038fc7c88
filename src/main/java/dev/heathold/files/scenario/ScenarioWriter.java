package dev.heathold.files.scenario;

import dev.heathold.files.io.Content;
import dev.heathold.files.json.Json;
import dev.heathold.files.json.JsonPrinter;
import dev.heathold.files.json.JsonReader;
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
import dev.heathold.scenario.Supply;
import dev.heathold.scenario.UnknownKey;
import dev.heathold.scenario.WaveGroup;
import dev.heathold.scenario.Waypoint;
import dev.heathold.scenario.ZombieKind;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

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
        Optional<Json> link = scenario.link()
                .map(own -> LinkJson.write(own, file).withAll(kept(unknown, LinkJson.GROUP, ScenarioKeys.LINK)));
        Optional<Json> source = scenario.source()
                .map(own -> source(own)
                        .withUnlessEmpty("link", link)
                        .withAll(kept(unknown, "source", ScenarioKeys.SOURCE)));
        return heading()
                .with("description", scenario.description())
                .with("map", Json.array(grid.height(), y -> Json.of(grid.row(y))))
                .withUnlessEmpty("start", scenario.start())
                .withUnlessEmpty("outside", Json.array(scenario.outside(), ScenarioWriter::rect))
                .withUnlessEmpty("wave", Optional.of(scenario.wave()).filter(wave -> wave != 1))
                .with("entrances", entrances())
                .with("barriers", barriers())
                .withAll(supplies())
                .with("defenders", defenders())
                .withAll(labels())
                .withAll(rules(unknown))
                .withUnlessEmpty("source", source)
                .withAll(kept(unknown, "", ScenarioKeys.TOP));
    }

    public Json entrances() {
        return Json.array(scenario.entrances().size(), this::entrance);
    }

    public Json defenders() {
        return Json.array(scenario.defenders(), ScenarioWriter::defender);
    }

    public Json barriers() {
        return Json.array(scenario.barriers(), ScenarioWriter::barrier);
    }

    /** Returns the key for the supplies, if there are any. */
    public Json.Members supplies() {
        return Json.object().withUnlessEmpty("supplies", Json.array(scenario.supplies(), ScenarioWriter::supply));
    }

    /** Returns the key for the labels, if there are any. */
    public Json.Members labels() {
        return Json.object().withUnlessEmpty("labels", Json.array(scenario.labels(), ScenarioWriter::label));
    }

    private static Json supply(Supply supply) {
        return named(supply.name())
                .with("at", supply.at())
                .withAll(values(supply.values(), supply.unknownKeys(), ScenarioKeys.SUPPLY));
    }

    private static Json rect(Rect area) {
        return Json.numbers(area.x(), area.y(), area.width(), area.height());
    }

    private static Json label(MapLabel label) {
        return named(label.name())
                .with("at", label.at())
                .withUnlessEmpty("note", label.note())
                .withAll(kept(label.unknownKeys(), "", ScenarioKeys.LABEL));
    }

    /** Returns the kinds, roles and settings, as a result states what produced it. */
    public Json.Members rules() {
        return rules(List.of());
    }

    private Json.Members rules(List<UnknownKey> unknown) {

        Json kinds = Json.object(
                scenario.kinds(),
                ZombieKind::name,
                kind -> values(kind.overrides(), kind.unknownKeys(), ScenarioKeys.KIND));
        Json roles = Json.object(
                scenario.roles(), Role::name, role -> values(role.overrides(), role.unknownKeys(), ScenarioKeys.ROLE));
        Json.Members rules = Json.object().with("kinds", kinds).with("roles", roles);
        for (String group : ScenarioKeys.SETTING_GROUPS) {
            rules = rules.with(group, settings(group, unknown));
        }
        return rules;
    }

    private Json settings(String group, List<UnknownKey> unknown) {
        List<String> names = ScenarioKeys.namesIn(group);
        return Json.object(names, name -> name, name -> setting(group + "." + name, unknown))
                .withAll(kept(unknown, group, names));
    }

    private Json setting(String key, List<UnknownKey> unknown) {
        return switch (key) {
            case ScenarioKeys.WITHIN -> Json.array(scenario.within(), ScenarioWriter::rect);
            case ScenarioKeys.GROUPS -> Json.array(scenario.groups(), ScenarioWriter::group);
            default ->
                Settings.find(key)
                        .map(setting -> value(scenario.settings().valueOf(setting)))
                        .orElseGet(() -> settings(key, unknown));
        };
    }

    public static Json value(SettingValue<?> setting) {
        return Json.of(setting.value());
    }

    public static Json.Members values(List<SettingValue<?>> values) {
        return Json.object(values, value -> value.setting().name(), SettingValue::value);
    }

    private static Json.Members values(List<SettingValue<?>> values, List<UnknownKey> unknown, List<String> known) {
        return values(values).withAll(kept(unknown, "", known));
    }

    public Json.Members entrance(int index) {
        Entrance entrance = scenario.entrances().get(index);
        return named(entrance.name())
                .withUnlessEmpty("letter", entrance.letter().isPresent() ? scenario.letterOf(index) : "")
                .with("cells", entrance.cells())
                .with("strength", entrance.strength())
                .withAll(values(entrance.values()))
                .withUnlessEmpty("opensWith", entrance.opensWith())
                .withAll(kept(entrance.unknownKeys(), "", ScenarioKeys.ENTRANCE));
    }

    private static Json defender(Defender defender) {
        return named(defender.name())
                .with("at", defender.at())
                .withUnlessEmpty("role", defender.role())
                .withAll(values(defender.overrides()))
                .withUnlessEmpty("route", Json.array(defender.route(), ScenarioWriter::waypoint))
                .withAll(kept(defender.unknownKeys(), "", ScenarioKeys.DEFENDER));
    }

    private static Json waypoint(Waypoint stop) {
        return Json.object()
                .with("to", stop.to())
                .with("wait", stop.waitTicks())
                .withAll(kept(stop.unknownKeys(), "", ScenarioKeys.WAYPOINT));
    }

    private static Json barrier(Barrier barrier) {
        return named(barrier.name())
                .with("cells", barrier.cells())
                .withAll(values(barrier.values(), barrier.unknownKeys(), ScenarioKeys.BARRIER));
    }

    private static Json group(WaveGroup group) {
        return Json.object()
                .with("kind", group.kind())
                .withAll(values(group.values()))
                .withUnlessEmpty("entrance", group.entrance())
                .withAll(kept(group.unknownKeys(), "", ScenarioKeys.GROUP));
    }

    public static Json.Members source(Source source) {
        return Json.object()
                .with("format", source.format())
                .with("origin", Json.numbers(source.originX(), source.originY()))
                .with("cellSize", Json.numbers(source.cellWidth(), source.cellHeight()));
    }

    private static Json.Members named(String name) {
        return Json.object().withUnlessEmpty("name", name);
    }

    private static Json.Members kept(List<UnknownKey> unknown, String group, List<String> known) {
        List<UnknownKey> own = unknown.stream()
                .filter(key -> key.group().equals(group) && !known.contains(key.name()))
                .toList();
        return Json.object(own, UnknownKey::name, key -> JsonReader.parse(key.json()));
    }
}
