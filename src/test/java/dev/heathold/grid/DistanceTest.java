package dev.heathold.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.heathold.PublicMaps;
import dev.heathold.Rooms;
import dev.heathold.files.MapFiles;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Flood;
import dev.heathold.scenario.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DistanceTest {
    private record Visit(Cell cell, double walk) {}

    /** The plain twin: Dijkstra's algorithm on the rules as the manual words them. */
    private static Map<Cell, Double> plainWalks(Grid grid, List<Cell> sources) {
        Map<Cell, Double> walks = new HashMap<>();
        PriorityQueue<Visit> queue = new PriorityQueue<>(Comparator.comparingDouble(Visit::walk));
        sources.forEach(source -> queue.add(new Visit(source, 0)));
        while (!queue.isEmpty()) {
            Visit visit = queue.remove();
            Cell from = visit.cell;
            if (walks.putIfAbsent(from, visit.walk) != null) {
                continue;
            }
            for (Direction way : Direction.values()) {
                Cell to = from.step(way);
                if (grid.tile(to).isWalkable()
                        && grid.tile(to.x(), from.y()).isWalkable()
                        && grid.tile(from.x(), to.y()).isWalkable()) {
                    double cost = (grid.tile(from) == Tile.ROUGH ? 1 : 0.5) + (grid.tile(to) == Tile.ROUGH ? 1 : 0.5);
                    queue.add(new Visit(to, visit.walk + cost * Math.hypot(way.dx(), way.dy())));
                }
            }
        }
        return walks;
    }

    @Test
    void matchesThePlainTwin() {
        for (int seed = 0; seed < 60; seed++) {
            Scenario room = Rooms.noise(seed, 3 + seed % 29, 2 + seed % 17, 1 + seed % 3);
            Grid grid = seed % 2 == 0 ? room.grid() : Grid.parse(rowsWithoutRough(room.grid()));
            Field walks = Distance.from(grid, room.entranceCells());
            Map<Cell, Double> expected = plainWalks(grid, room.entranceCells());
            for (Cell cell : Rooms.walkable(grid)) {
                assertThat(walks.get(cell))
                        .as("seed %d at %s", seed, cell)
                        .isCloseTo(expected.getOrDefault(cell, Double.NaN), within(1e-9));
            }
        }
    }

    private static List<String> rowsWithoutRough(Grid grid) {
        return IntStream.range(0, grid.height())
                .mapToObj(y -> grid.row(y).replace('~', '.'))
                .toList();
    }

    @Test
    void aReusedFloodForgetsAHalfFinishedOne() {
        Scenario room = Rooms.noise(4, 40, 40, 2);
        Flood reused = new Flood(FlatGrid.of(room.grid()))
                .startFrom(room.entrances().get(0).cells())
                .settleWithin(4);
        reused.startFrom(room.entrances().get(1).cells());
        Flood fresh = new Flood(FlatGrid.of(room.grid()))
                .startFrom(room.entrances().get(1).cells())
                .finish();
        for (Cell cell : Rooms.walkable(room.grid())) {
            assertThat(reused.reach(FlatGrid.of(room.grid()).index(cell)))
                    .isEqualTo(fresh.lengthTo(FlatGrid.of(room.grid()).index(cell)));
        }
    }

    @Test
    void aRepaintedGridHasTheMovesOfAFreshOne() {
        Grid painted = Grid.parse("....", "....", "....", "....").toBuilder()
                .set(1, 1, Tile.WALL)
                .build();
        Grid fresh = Grid.parse("....", ".#..", "....", "....");
        assertThat(painted.flat.moves).isEqualTo(fresh.flat.moves);
    }

    @ParameterizedTest
    @CsvSource({
        "mapf/maze-32-32-2.map, mapf/maze-32-32-2-even-1.scen, 1",
        "mapf/room-32-32-4.map, mapf/room-32-32-4-even-1.scen, 1",
        "rooms/16room_000.map, rooms/16room_000.map.scen, 20",
        "cities/Berlin_0_1024.map, cities/Berlin_0_1024.map.scen, 80"
    })
    void matchesTheMovingAiAnswers(String map, String answers, int everyNthRow) throws IOException {
        Grid grid = MapFiles.open(PublicMaps.file("movingai/" + map)).scenario().grid();
        List<String> rows = Files.readAllLines(PublicMaps.file("movingai/" + answers));
        assertThat(rows).hasSizeGreaterThan(100);
        for (int row = 1; row < rows.size(); row += everyNthRow) {
            String[] parts = rows.get(row).split("\t", -1);
            Field walks =
                    Distance.from(grid, List.of(new Cell(Integer.parseInt(parts[4]), Integer.parseInt(parts[5]))));
            assertThat(walks.get(Integer.parseInt(parts[6]), Integer.parseInt(parts[7])))
                    .as(rows.get(row))
                    .isCloseTo(Double.parseDouble(parts[8]), within(0.006));
        }
    }
}
