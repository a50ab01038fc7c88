package dev.heathold.heat;

import static dev.heathold.Fields.valuesOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.heathold.Rooms;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Distance;
import dev.heathold.grid.Field;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Tile;
import dev.heathold.grid.Workers;
import dev.heathold.grid.kernel.Summary;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Model;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class HeatModelTest {
    private static Field danger(Model model, Scenario room) {
        return HeatModel.of(model).danger(room);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "open field, 201, 201, 100, 100, 2025, 1000, 0.0583",
        "corner of a field, 201, 201, 0, 0, 689, 1000, 0.2179",
        "corridor 3 wide, 1201, 3, 600, 1, 171, 1000, 0.2856",
        "corridor 1 wide, 1201, 1, 600, 0, 133, 1000, 0.5509",
        "cage, 5, 5, 2, 2, 25, 25, NaN"
    })
    void theGeometryTable(
            String place, int width, int height, int x, int y, int opennessCells, int conservedCells, double tenAway) {
        Scenario room = Scenario.of(Grid.builder(width, height, Tile.FLOOR).build(), Entrance.at(x, y));
        Field conserved = danger(Model.CONSERVED, room);

        assertThat(Summary.of(danger(Model.OPENNESS, room)).cells()).isEqualTo(opennessCells);
        assertThat(Summary.of(conserved).cells()).isEqualTo(conservedCells);
        assertThat(Summary.of(conserved).total()).isCloseTo(70.6637, within(5e-5));
        assertThat(conserved.get(x + 10, y)).isCloseTo(tenAway, within(5e-5));
    }

    @ParameterizedTest
    @EnumSource(Model.class)
    void noHeatGetsIntoASealedRoom(Model model) {
        int sealedCells = 0;
        for (int seed = 0; seed < 40; seed++) {
            Scenario room = Rooms.noise(seed, 22, 15, 2);
            Field walks = Distance.from(room.grid(), room.entranceCells());
            Field danger = danger(model, room);
            for (Cell cell : Rooms.walkable(room.grid())) {
                if (Double.isNaN(walks.get(cell))) {
                    sealedCells++;
                    assertThat(danger.get(cell)).as("seed %d at %s", seed, cell).isZero();
                }
            }
        }
        assertThat(sealedCells).isGreaterThan(100);
    }

    @ParameterizedTest
    @EnumSource(Model.class)
    void aMirroredMapGivesAMirroredField(Model model) {
        for (int seed = 0; seed < 30; seed++) {
            Scenario room = Rooms.noise(seed, 19, 13, 1).with(Settings.CONSERVED_AREA, 20 + 5 * seed);
            Field danger = danger(model, room);
            Field mirrored = danger(model, mirror(room));
            Field walks = Distance.from(room.grid(), room.entranceCells());
            List<Cell> cells = Rooms.walkable(room.grid());
            double lastWalk = cells.stream()
                    .filter(cell -> danger.get(cell) > 0)
                    .mapToDouble(walks::get)
                    .max()
                    .orElseThrow();
            for (Cell cell : cells) {
                // Of the cells tied for its last places, the conserved model takes the leftmost.
                if (model != Model.CONSERVED || walks.get(cell) != lastWalk) {
                    assertThat(mirrored.get(18 - cell.x(), cell.y()))
                            .as("seed %d at %s", seed, cell)
                            .isEqualTo(danger.get(cell));
                }
            }
        }
    }

    private static Scenario mirror(Scenario room) {
        Grid grid = room.grid();
        List<String> rows = IntStream.range(0, grid.height())
                .mapToObj(y -> new StringBuilder(grid.row(y)).reverse().toString())
                .toList();
        Entrance door = room.entrances().get(0);
        Cell cell = door.cells().get(0);
        return room.toBuilder()
                .grid(Grid.parse(rows))
                .entrances(List.of(door.withCells(List.of(new Cell(grid.width() - 1 - cell.x(), cell.y())))))
                .build();
    }

    @Test
    void conservedKeepsItsAreaAndTotalOnAnyGeometry() {
        for (int seed = 0; seed < 60; seed++) {
            int area = 1 + seed * seed * seed / 4;
            Scenario room = Rooms.noise(seed, 30, 24, 1).with(Settings.CONSERVED_AREA, area);
            double strength = room.entrances().get(0).strength();
            long places = Math.max(1, Math.round(area * strength));
            double total = IntStream.range(0, (int) places)
                    .mapToDouble(k -> strength * (1 - (double) k / places) / (1 + k / 25.0))
                    .sum();
            int reachable = 1
                    + Summary.of(Distance.from(room.grid(), room.entranceCells()))
                            .cells();

            Summary summary = Summary.of(danger(Model.CONSERVED, room));

            assertThat(summary.cells()).as("seed %d", seed).isEqualTo(Math.min(places, reachable));
            assertThat(summary.total()).as("seed %d", seed).isCloseTo(total, withinPercentage(1e-9));
        }
    }

    @ParameterizedTest
    @EnumSource(Model.class)
    void anyNumberOfThreadsGivesTheSameBits(Model model) {
        for (int seed = 0; seed < 2; seed++) {
            Scenario room = Rooms.noise(seed, 640, 400, 61).with(Settings.DIFFUSION_STEPS, 40);
            double[] alone = valuesOf(danger(model, room));
            for (int threads : new int[] {2, 7}) {
                assertThat(valuesOf(HeatModel.of(model).danger(room, Workers.of(threads))))
                        .isEqualTo(alone);
            }
        }
    }
}
