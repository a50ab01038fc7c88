package dev.heathold.heat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.Fields;
import dev.heathold.Rooms;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Walls;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** On a wide map a scent takes several steps at once, in strips. */
class WideScentTest {
    @Test
    void severalStepsAtOnceOnAnyThreadsGiveTheBitsOfOneAtATime() {
        for (int seed = 0; seed < 6; seed++) {
            Grid map = (seed % 2 == 0 ? Rooms.noise(seed, 330, 220, 1) : Rooms.level(seed, 330, 220)).grid();
            List<Cell> floor = new ArrayList<>(Rooms.walkable(map));
            Collections.shuffle(floor, new Random(seed));
            int steps = 1 + 2 * seed;
            Settings settings = Settings.DEFAULTS.with(Settings.SCENT_WALLS, seed < 3 ? Walls.ABSORB : Walls.INSULATE);
            Scent together = new Scent(map, settings.with(Settings.SCENT_STEPS, steps), Workers.of(3));
            Scent singly = new Scent(map, settings.with(Settings.SCENT_STEPS, 1), Workers.single());
            for (int step = 1; step <= 4 * steps; step++) {
                singly.advance(floor.subList(0, 30), floor.subList(20, 900));
                if (step % steps == 0) {
                    together.advance(floor.subList(0, 30), floor.subList(20, 900));
                }
            }
            assertThat(Fields.valuesOf(together.toField()))
                    .as("seed %d", seed)
                    .isEqualTo(Fields.valuesOf(singly.toField()));
        }
    }
}
