package dev.heathold;

import dev.heathold.grid.Cell;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Setting;
import dev.heathold.scenario.SettingValue;
import dev.heathold.scenario.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Small drawn rooms whose sieges leave nothing to chance, so that a test can work out each tick by hand. */
public final class Drawn {
    private Drawn() {}

    /**
     * Reads rows as {@link Rooms#drawn} does, where the B cells are one barrier. One zombie comes; all walk a cell a
     * tick and never miss, and defenders are unarmed.
     */
    public static Scenario room(String... rows) {
        List<Cell> cells = new ArrayList<>();
        for (int y = 0; y < rows.length; y++) {
            for (int x = rows[y].indexOf('B'); x >= 0; x = rows[y].indexOf('B', x + 1)) {
                cells.add(new Cell(x, y));
            }
        }
        Scenario room =
                Rooms.drawn(Stream.of(rows).map(row -> row.replace('B', '.')).toArray(String[]::new));
        return set(
                room.withBarriers(cells.isEmpty() ? List.of() : List.of(Barrier.of(cells))),
                "waves.count=1 waves.first=1 waves.growth=0 zombie.speed=1 zombie.bite=1 defender.speed=1 defender.accuracy=1 defender.range=0 maxTicks=3000");
    }

    /** Applies KEY=VALUE pairs with spaces between them. A key may leave out "simulation.". */
    public static Scenario set(Scenario room, String changes) {
        return room.with(Stream.of(changes.split(" ", -1))
                .map(change -> change.split("=", 2))
                .map(pair -> Map.entry(
                        Settings.find("simulation." + pair[0]).map(Setting::key).orElse(pair[0]), pair[1]))
                .toList());
    }

    /** Gives one defender values of its own. */
    public static Scenario own(Scenario room, int defender, SettingValue<?>... values) {
        List<Defender> team = new ArrayList<>(room.defenders());
        Stream.of(values).forEach(value -> team.set(defender, team.get(defender).with(value)));
        return room.withDefenders(team);
    }
}
