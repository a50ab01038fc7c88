package dev.heathold.heat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.heathold.Rooms;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.grid.Field;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Model;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Walls;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DangerMapTest {
    @ParameterizedTest
    @EnumSource(Model.class)
    void anUpdateLeavesNoTraceOfTheLastAndAllocatesNothing(Model model) {
        Scenario room = Rooms.level(0, 60, 50).with(Settings.DIFFUSION_STEPS, 10);
        DangerMap map = new DangerMap(model, room.grid(), room.settings(), Workers.single());
        List<Entrance> first = List.of(room.entrances().get(0));
        List<Entrance> second = List.of(room.entrances().get(1));

        assertThat(Allocation.bytesPerCall(() -> {
                    map.update(first);
                    map.update(second);
                }))
                .isLessThan(Allocation.SMALLEST_OBJECT);

        Field fresh = HeatModel.of(model).danger(room.withEntrances(second));
        assertThat(Rooms.walkable(room.grid())).allMatch(cell -> map.get(cell.x(), cell.y()) == fresh.get(cell));
    }

    @Test
    void aSourceInAWallIsRefused() {
        DangerMap map = new DangerMap(Model.LINEAR, Grid.parse(".#"), Settings.DEFAULTS, Workers.single());
        assertThatThrownBy(() -> map.update(List.of(Entrance.at(1, 0))))
                .hasMessage("(1, 0) isn't walkable: it is wall.");
    }

    /** The plain twin: the step as the manual words it. */
    private static double[][] plainDiffusion(Scenario room, int steps, double rate, double loss, Walls walls) {
        Grid grid = room.grid();
        List<Cell> cells = Rooms.walkable(grid);
        double[][] heat = new double[grid.height()][grid.width()];
        for (int step = 0; step <= steps; step++) {
            double[][] next = new double[grid.height()][grid.width()];
            for (Cell cell : cells) {
                double own = heat[cell.y()][cell.x()];
                double sum = 0;
                for (Direction way : Direction.values()) {
                    Cell to = cell.step(way);
                    boolean legal = grid.tile(to).isWalkable()
                            && grid.tile(to.x(), cell.y()).isWalkable()
                            && grid.tile(cell.x(), to.y()).isWalkable();
                    sum += legal ? heat[to.y()][to.x()] : walls == Walls.INSULATE ? own : 0;
                }
                next[cell.y()][cell.x()] = (1 - loss) * ((1 - rate) * own + rate * sum / 8);
            }
            room.entrances().forEach(door -> door.cells().forEach(cell -> next[cell.y()][cell.x()] = door.strength()));
            heat = next;
        }
        return heat;
    }

    @ParameterizedTest
    @EnumSource(Walls.class)
    void theDangerMapAndTheScentBothTakeThePlainStep(Walls walls) {
        for (int seed = 0; seed < 12; seed++) {
            double rate = 1 - seed % 6 * 0.1;
            double loss = seed % 3 * 0.001;
            Scenario noise = Rooms.noise(seed, 1 + 3 * seed, 1 + 3 * (11 - seed) * (11 - seed) / 4, 2);
            Scenario room = noise.withEntrances(noise.activeEntrances().stream()
                            .map(door -> door.withStrength(1))
                            .toList())
                    .with(Settings.DIFFUSION_RATE, rate)
                    .with(Settings.DIFFUSION_LOSS, loss)
                    .with(Settings.DIFFUSION_WALLS, walls)
                    .with(Settings.SCENT_RATE, rate)
                    .with(Settings.SCENT_LOSS, loss)
                    .with(Settings.SCENT_WALLS, walls)
                    .with(Settings.SCENT_STEPS, 500 - seed)
                    .with(Settings.DIFFUSION_STEPS, 500 - seed);
            double[][] expected = plainDiffusion(room, 500 - seed, rate, loss, walls);
            Field danger = HeatModel.of(Model.DIFFUSION).danger(room);
            Scent scent = new Scent(room.grid(), room.settings(), Workers.single());
            scent.advance(room.entranceCells(), List.of());
            for (Cell cell : Rooms.walkable(room.grid())) {
                double heat = expected[cell.y()][cell.x()];
                assertThat(danger.get(cell)).as("seed %d at %s", seed, cell).isCloseTo(heat, within(1e-5));
                assertThat(scent.at(cell)).as("seed %d at %s", seed, cell).isCloseTo(heat, within(1e-10 * heat));
            }
        }
    }
}
