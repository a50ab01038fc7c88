package dev.heathold.editor.map;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Sampling;
import dev.heathold.editor.document.Owner;
import dev.heathold.editor.document.Pieces;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Workers;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.scenario.Chase;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.sim.Siege;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Which way a zombie would step from each cell. */
public final class StepArrows {
    /** Long enough for a scent to fill a room. */
    private static final int SCENT_TICKS = 100;

    private final Grid grid;
    private final @Nullable Direction[] ways;

    public StepArrows(Siege siege, Grid grid) {
        this.grid = grid;
        ways = new Direction[grid.width() * grid.height()];
        for (int y = 0; y < grid.height(); y++) {
            Scheduler.stopIfCancelled();
            for (int x = 0; x < grid.width(); x++) {
                ways[y * grid.width() + x] = siege.stepFrom(new Cell(x, y)).orElse(null);
            }
        }
    }

    /** Returns the steps toward the defenders; with none, toward the inspected cell or else the best position. */
    static Optional<StepArrows> toward(Analysis analysis, Optional<Cell> inspected, Workers workers) {
        Scenario room = analysis.scenario();
        return inspected
                .filter(cell -> room.defenders().isEmpty()
                        && room.grid().tile(cell).isWalkable()
                        && !Owner.isAnyAt(room, cell, Owner.ENTRANCE, Owner.BARRIER))
                .map(cell -> Pieces.addDefender(room, cell))
                .or(() -> analysis.manned(Sampling.Effort.QUICK, workers))
                .map(manned -> beforeAnyWave(manned, workers));
    }

    private static StepArrows beforeAnyWave(Scenario room, Workers workers) {
        Siege siege = new Siege(room.with(Settings.WAVE_START, SCENT_TICKS + 1), 0, workers);
        IntStream.range(0, room.defenders().size()).forEach(defender -> siege.steer(defender, null));
        for (int tick = 0; tick < SCENT_TICKS && room.get(Settings.CHASE) == Chase.HEAT; tick++) {
            siege.step();
        }
        return new StepArrows(siege, room.grid());
    }

    public Optional<Direction> from(int x, int y) {
        return Optional.ofNullable(grid.contains(x, y) ? ways[y * grid.width() + x] : null);
    }
}
