package dev.heathold.code;

import dev.heathold.bots.DefenderView;
import dev.heathold.bots.SiegeView;
import dev.heathold.bots.ZombieView;
import dev.heathold.format.json.Json;
import dev.heathold.format.json.JsonPrinter;
import dev.heathold.format.scenario.ScenarioWriter;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The lines that a program is sent. A tick's is written by hand, since a tree would cost as much as the round trip. */
final class Messages {
    private Messages() {}

    static String start(SiegeView view) {
        Scenario room = view.scenario();
        return JsonPrinter.oneLine(Json.object()
                .with("type", "start")
                .with(
                        "map",
                        Json.array(
                                room.grid().height(), y -> Json.of(room.grid().row(y))))
                .with("entrances", new ScenarioWriter(room).entrances())
                .with("barriers", new ScenarioWriter(room).barriers())
                .with("wave", room.wave())
                .with(
                        "defenders",
                        Json.array(
                                room.defenders(),
                                defender -> numbers(room.settingsOf(defender), "simulation.defender")
                                        .with("name", defender.name())
                                        .with("role", defender.role().orElse(""))
                                        .with("post", ScenarioWriter.cell(defender.at()))))
                .with(
                        "kinds",
                        new Json.Members(
                                room.allKinds().stream()
                                        .map(kind -> new Json.Member(
                                                kind.name(), numbers(room.settingsOf(kind), "simulation.zombie"), 0))
                                        .toList(),
                                0))
                .with("settings", new ScenarioWriter(room).rules()));
    }

    private static Json.Members numbers(Settings settings, String group) {
        return new Json.Members(
                settings.valuesUnder(group).stream()
                        .map(value -> new Json.Member(value.setting().name(), ScenarioWriter.value(value), 0))
                        .toList(),
                0);
    }

    /** The depth is 0 in the run itself, and 1 more in each playing ahead. */
    static CharSequence tick(SiegeView view, int depth) {
        return state(
                new StringBuilder(2048)
                        .append("{\"type\":\"tick\",\"depth\":")
                        .append(depth)
                        .append(','),
                view);
    }

    static CharSequence end(SiegeView view) {
        return state(new StringBuilder("{\"type\":\"end\","), view);
    }

    static String answer(String json) {
        return "{\"type\":\"answer\",\"value\":" + json + "}";
    }

    static String state(SiegeView view) {
        return state(new StringBuilder("{"), view).toString();
    }

    private static StringBuilder state(StringBuilder line, SiegeView view) {
        line.append("\"tick\":")
                .append(view.tick())
                .append(",\"wave\":")
                .append(view.wave())
                .append(",\"kills\":")
                .append(view.kills())
                .append(",\"waiting\":")
                .append(view.waiting())
                .append(",\"over\":")
                .append(view.isOver())
                .append(",\"lost\":")
                .append(view.isLost());
        List<ZombieView> zombies = view.zombies();
        List<DefenderView> mine = view.mine();
        list(line, "team", view.team(), defender -> defender(line, view, defender, mine.contains(defender), zombies));
        Map<String, String> quoted = new HashMap<>();
        list(
                line,
                "zombies",
                zombies,
                zombie -> body(line, zombie.id(), zombie.at(), zombie.health())
                        .append(",\"kind\":")
                        .append(quoted.computeIfAbsent(zombie.kind(), kind -> JsonPrinter.oneLine(Json.of(kind))))
                        .append('}'));
        list(
                line,
                "barriers",
                view.barriers(),
                cell -> body(line, cell.barrier(), cell.at(), cell.health())
                        .append(",\"stands\":")
                        .append(cell.stands())
                        .append(",\"needsRepair\":")
                        .append(cell.needsRepair())
                        .append('}'));
        return line.append('}');
    }

    private static void defender(
            StringBuilder line, SiegeView view, DefenderView defender, boolean isMine, List<ZombieView> zombies) {
        body(line, defender.id(), defender.at(), defender.health())
                .append(",\"mine\":")
                .append(isMine)
                .append(",\"bleedsOutIn\":")
                .append(defender.bleedsOutIn())
                .append(",\"shots\":")
                .append(defender.shots())
                .append(",\"refilling\":")
                .append(defender.isRefilling())
                .append(",\"readyIn\":")
                .append(defender.readyIn())
                .append(",\"stride\":")
                .append(Json.digitsOf(defender.stride()))
                .append(",\"lead\":")
                .append(Json.digitsOf(view.lead(defender.at())))
                .append(",\"moves\":{");
        String comma = "";
        for (Direction way : view.moves(defender)) {
            line.append(comma)
                    .append('"')
                    .append(way.name())
                    .append("\":")
                    .append(Json.digitsOf(view.lead(defender.at().step(way))));
            comma = ",";
        }
        list(
                line.append('}'),
                "targets",
                zombies.stream()
                        .filter(zombie -> view.canShoot(defender, zombie))
                        .toList(),
                zombie -> line.append(zombie.id()));
        line.append('}');
    }

    private static StringBuilder body(StringBuilder line, int id, Cell at, int health) {
        return line.append("{\"id\":")
                .append(id)
                .append(",\"at\":[")
                .append(at.x())
                .append(',')
                .append(at.y())
                .append("],\"health\":")
                .append(health);
    }

    private static <T> void list(StringBuilder line, String key, List<T> items, Consumer<T> write) {
        line.append(",\"").append(key).append("\":[");
        for (int place = 0; place < items.size(); place++) {
            line.append(place == 0 ? "" : ",");
            write.accept(items.get(place));
        }
        line.append(']');
    }
}
