package dev.heathold.format.scenario;

import dev.heathold.format.Content;
import dev.heathold.format.json.Json;
import dev.heathold.format.json.JsonPrinter;
import dev.heathold.format.json.JsonReader;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.scenario.Choice;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Setting;
import dev.heathold.scenario.SettingValue;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Source;
import dev.heathold.scenario.UnknownKey;
import dev.heathold.scenario.Waypoint;
import java.util.List;
import java.util.Optional;

/** Writes a scenario with every setting spelt out, so that a later default can't change it. */
public final class ScenarioWriter {
    private ScenarioWriter() {}

    public static Content write(Scenario scenario) {
        Grid grid = scenario.grid();
        List<UnknownKey> unknown = scenario.unknownKeys();
        Json.Members root = Json.object()
                .with("version", ScenarioKeys.VERSION)
                .with("name", scenario.name())
                .with("description", scenario.description())
                .with("map", Json.array(grid.height(), y -> Json.of(grid.row(y))))
                .with("entrances", Json.array(scenario.entrances(), ScenarioWriter::entrance))
                .with("defenders", Json.array(scenario.defenders(), ScenarioWriter::defender))
                .withAll(settings(scenario, unknown));
        if (scenario.source().isPresent()) {
            root = root.with("source", source(scenario.source().get()).withAll(kept(unknown, "source")));
        }
        return JsonPrinter.document(root.withAll(kept(unknown, "")));
    }

    /** Returns the three groups of settings, as a result states what produced it. */
    public static Json.Members settings(Scenario scenario) {
        return settings(scenario, List.of());
    }

    private static Json.Members settings(Scenario scenario, List<UnknownKey> unknown) {
        Json.Members groups = Json.object();
        for (String group : ScenarioKeys.SETTING_GROUPS) {
            groups = groups.with(group, group(scenario, group, unknown));
        }
        return groups;
    }

    private static Json group(Scenario scenario, String group, List<UnknownKey> unknown) {
        Json.Members object = Json.object();
        for (String name : ScenarioKeys.namesIn(group)) {
            Optional<Setting<?>> setting = Settings.find(group + "." + name);
            if (setting.isPresent()) {
                object = object.with(name, value(scenario.settings().valueOf(setting.get())));
            } else if (name.equals("within")) {
                object = object.with(
                        name,
                        Json.array(
                                scenario.within(),
                                area -> Json.numbers(area.x(), area.y(), area.width(), area.height())));
            } else {
                object = object.with(name, group(scenario, group + "." + name, unknown));
            }
        }
        return object.withAll(kept(unknown, group));
    }

    static Json value(SettingValue<?> setting) {
        return setting.value() instanceof Choice choice ? Json.of(choice.key()) : Json.of(setting.number());
    }

    public static Json entrance(Entrance entrance) {
        return named(entrance.name())
                .with("cells", Json.array(entrance.cells(), ScenarioWriter::cell))
                .with("strength", entrance.strength())
                .withAll(kept(entrance.unknownKeys(), ""));
    }

    public static Json defender(Defender defender) {
        Json.Members object = named(defender.name()).with("at", cell(defender.at()));
        for (SettingValue<?> override : defender.overrides()) {
            object = object.with(override.setting().name(), value(override));
        }
        if (!defender.route().isEmpty()) {
            object = object.with("route", Json.array(defender.route(), ScenarioWriter::waypoint));
        }
        return object.withAll(kept(defender.unknownKeys(), ""));
    }

    private static Json waypoint(Waypoint stop) {
        return Json.object()
                .with("to", cell(stop.to()))
                .with("wait", stop.waitTicks())
                .withAll(kept(stop.unknownKeys(), ""));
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

    private static Json.Members named(String name) {
        return name.isEmpty() ? Json.object() : Json.object().with("name", name);
    }

    private static Json.Members kept(List<UnknownKey> unknown, String group) {
        return new Json.Members(
                unknown.stream()
                        .filter(key -> key.group().equals(group))
                        .map(key -> new Json.Member(key.name(), JsonReader.parse(key.json()), 0))
                        .toList(),
                0);
    }
}
