package dev.heathold.code;

import dev.heathold.bots.DefenderView;
import dev.heathold.bots.SiegeView;
import dev.heathold.files.json.Json;
import dev.heathold.files.json.JsonPrinter;
import dev.heathold.files.scenario.ScenarioWriter;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.ZombieKind;
import java.io.StringWriter;
import java.util.function.Consumer;
import tools.jackson.core.JsonGenerator;

/** The lines that a program is sent. A tick's is streamed, since a tree would cost as much as the round trip. */
final class Messages {
    private Messages() {}

    static String start(SiegeView view) {
        Scenario room = view.scenario();
        ScenarioWriter writer = new ScenarioWriter(room);
        Json kinds = Json.object(
                room.allKinds(), ZombieKind::name, kind -> numbers(room.settingsOf(kind), "simulation.zombie"));
        Json defenders = Json.array(
                room.defenders(),
                defender -> numbers(room.settingsOf(defender), "simulation.defender")
                        .with("name", defender.name())
                        .with("role", defender.role().orElse(""))
                        .with("post", defender.at()));
        Grid map = room.grid();
        return JsonPrinter.oneLine(Json.object()
                .with("type", "start")
                .with("map", Json.array(map.height(), y -> Json.of(map.row(y))))
                .with("entrances", writer.entrances())
                .with("barriers", writer.barriers())
                .withAll(writer.supplies())
                .with("wave", room.wave())
                .with("defenders", defenders)
                .with("kinds", kinds)
                .with("settings", writer.rules()));
    }

    private static Json.Members numbers(Settings settings, String group) {
        return ScenarioWriter.values(settings.valuesUnder(group));
    }

    /** The depth is 0 in the run itself, and 1 more in each playing ahead. */
    static String tick(SiegeView view, int depth) {
        return state(view, json -> json.writeStringProperty("type", "tick").writeNumberProperty("depth", depth));
    }

    static String end(SiegeView view) {
        return state(view, json -> json.writeStringProperty("type", "end"));
    }

    static String answer(String json) {
        return "{\"type\":\"answer\",\"value\":" + json + "}";
    }

    static String state(SiegeView view) {
        return state(view, json -> {});
    }

    private static String state(SiegeView view, Consumer<JsonGenerator> opening) {
        StringWriter line = new StringWriter(2048);
        try (JsonGenerator json = JsonPrinter.generator(line)) {
            opening.accept(json.writeStartObject());
            json.writeNumberProperty("tick", view.tick())
                    .writeNumberProperty("wave", view.wave())
                    .writeNumberProperty("kills", view.kills())
                    .writeNumberProperty("waiting", view.waiting())
                    .writeBooleanProperty("over", view.isOver())
                    .writeBooleanProperty("lost", view.isLost());
            json.writeArrayPropertyStart("team");
            view.team().forEach(defender -> defender(json, view, defender));
            json.writeEndArray().writeArrayPropertyStart("zombies");
            view.zombies()
                    .forEach(zombie -> body(json, zombie.id(), zombie.at(), zombie.health())
                            .writeStringProperty("kind", zombie.kind())
                            .writeBooleanProperty("idle", zombie.isIdle())
                            .writeEndObject());
            json.writeEndArray().writeArrayPropertyStart("barriers");
            view.barriers()
                    .forEach(cell -> body(json, cell.barrier(), cell.at(), cell.health())
                            .writeBooleanProperty("stands", cell.stands())
                            .writeBooleanProperty("needsRepair", cell.needsRepair())
                            .writeEndObject());
            json.writeEndArray().writeArrayPropertyStart("pools");
            view.pools().forEach(cell -> json.writeArray(new int[] {cell.x(), cell.y()}, 0, 2));
            json.writeEndArray().writeArrayPropertyStart("suppliesBackIn");
            view.supplies().forEach(supply -> json.writeNumber(supply.backIn()));
            json.writeEndArray().writeEndObject();
        }
        return line.toString();
    }

    private static void defender(JsonGenerator json, SiegeView view, DefenderView defender) {
        body(json, defender.id(), defender.at(), defender.health())
                .writeBooleanProperty("mine", view.mine().contains(defender))
                .writeNumberProperty("bleedsOutIn", defender.bleedsOutIn())
                .writeNumberProperty("shots", defender.shots())
                .writeNumberProperty("reserve", defender.reserve())
                .writeBooleanProperty("refilling", defender.isRefilling())
                .writeNumberProperty("readyIn", defender.readyIn());
        json.writeName("stride")
                .writeNumber(Json.digitsOf(defender.stride()))
                .writeName("lead")
                .writeNumber(Json.digitsOf(view.lead(defender.at())))
                .writeObjectPropertyStart("moves");
        view.moves(defender)
                .forEach(way -> json.writeName(way.name())
                        .writeNumber(Json.digitsOf(view.lead(defender.at().step(way)))));
        json.writeEndObject().writeArrayPropertyStart("targets");
        view.zombies().stream()
                .filter(zombie -> view.canShoot(defender, zombie))
                .forEach(zombie -> json.writeNumber(zombie.id()));
        json.writeEndArray().writeEndObject();
    }

    private static JsonGenerator body(JsonGenerator json, int id, Cell at, int health) {
        return json.writeStartObject()
                .writeNumberProperty("id", id)
                .writeArrayPropertyStart("at")
                .writeNumber(at.x())
                .writeNumber(at.y())
                .writeEndArray()
                .writeNumberProperty("health", health);
    }
}
