package dev.heathold.tactics;

import dev.heathold.grid.Cell;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Scenario;
import java.util.ArrayList;
import java.util.List;

/** An open entrance, without what no number depends on. */
record Inflow(int entrance, List<Cell> cells, double strength) {
    static List<Inflow> allOf(Scenario room) {
        List<Inflow> open = new ArrayList<>();
        for (int number = 0; number < room.entrances().size(); number++) {
            Entrance entrance = room.entrances().get(number);
            if (!entrance.isShut()) {
                open.add(new Inflow(number, entrance.cells(), entrance.strength()));
            }
        }
        return open;
    }
}
