package dev.heathold.sim.defenders;

import dev.heathold.grid.Cell;
import dev.heathold.grid.work.Memo;
import dev.heathold.scenario.Scenario;
import dev.heathold.tactics.Position;
import dev.heathold.tactics.Scores;
import java.util.List;
import java.util.function.Supplier;

/** A room's best positions, worked out when a tactic first asks. All the runs of a batch share them. */
public final class HoldPositions implements Supplier<List<Cell>> {
    private static final int COUNT = 24;

    private final Scenario scenario;
    private final Memo<List<Cell>> cells = new Memo<>();

    public HoldPositions(Scenario scenario) {
        // A search plays many teams in one room, and each must get the positions that it would get alone.
        this.scenario = scenario.withTeam(List.of());
    }

    @Override
    public List<Cell> get() {
        return cells.get(() ->
                Scores.of(scenario).ranking(COUNT).stream().map(Position::cell).toList());
    }
}
