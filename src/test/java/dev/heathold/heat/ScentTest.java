package dev.heathold.heat;

import static dev.heathold.Fields.valuesOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.heathold.Rooms;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Walls;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScentTest {
    @Test
    void absorbingWallsLeaveAnEighthPerCellOfACorridorYetItLeadsThreeHundredCells() {
        Scent scent = new Scent(Grid.parse(".".repeat(320)));
        for (int tick = 0; tick < 200; tick++) {
            scent.advance(List.of(new Cell(0, 0)), List.of());
        }
        assertThat(scent.at(new Cell(51, 0)) / scent.at(new Cell(50, 0))).isCloseTo(0.127, withinPercentage(0.5));
        assertThat(scent.uphill(new Cell(300, 0))).isEqualTo(Direction.W);
        assertThat(scent.uphill(new Cell(0, 0))).isNull();
    }

    @Test
    void stripsGiveTheSameBitsAsOneThread() {
        Scenario room = Rooms.noise(2, 400, 300, 30);
        Scent alone = new Scent(room.grid());
        Scent shared = new Scent(room.grid(), Settings.DEFAULTS, Workers.of(7));
        for (int tick = 0; tick < 5; tick++) {
            alone.advance(room.entranceCells(), List.of());
            shared.advance(room.entranceCells(), List.of());
        }
        assertThat(valuesOf(shared.toField())).isEqualTo(valuesOf(alone.toField()));
    }

    @Test
    void aFrameAllocatesNothing() {
        Scenario room = Rooms.level(0);
        Scent scent = new Scent(room.grid());
        List<Cell> targets = room.entrances().get(0).cells();
        List<Cell> monsters = room.entrances().get(1).cells();
        Direction[] way = new Direction[1];

        assertThat(Allocation.bytesPerCall(() -> {
                    scent.advance(targets, monsters);
                    way[0] = scent.uphill(monsters.get(0));
                }))
                .isLessThan(Allocation.SMALLEST_OBJECT);
        assertThat(way[0]).isNotNull();
    }

    /** So large a scent goes cell by cell on several threads, and in vectorised passes on one. */
    @Test
    void passesOfSeveralStepsGiveTheSameBitsAsSingleSteps() {
        Scenario room = Rooms.noise(3, 600, 450, 300);
        List<Cell> cells = List.copyOf(room.entranceCells());
        Settings settings = Settings.DEFAULTS.with(Settings.SCENT_STEPS, 11);
        Scent alone = new Scent(room.grid(), settings, Workers.single());
        Scent shared = new Scent(room.grid(), settings, Workers.of(2));
        for (Scent scent : List.of(alone, shared)) {
            scent.addTarget(cells.get(0), 7);
            scent.advance(cells.subList(1, 200), cells.subList(150, 300));
            scent.retune(settings.with(Settings.SCENT_WALLS, Walls.INSULATE));
            scent.advance(cells.subList(150, 300), cells.subList(0, 200));
        }
        assertThat(Arrays.mismatch(valuesOf(shared.toField()), valuesOf(alone.toField())))
                .isEqualTo(-1);
    }
}
