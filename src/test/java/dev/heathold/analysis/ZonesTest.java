package dev.heathold.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.Rooms;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Scenario;
import dev.heathold.tactics.Lineup;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ZonesTest {
    static final Scenario DEAD_END = Rooms.drawn(
            "######E################",
            "#...........###########",
            "#...........###########",
            "#...........###########",
            "E.....................#",
            "#...........###########",
            "#...........###########",
            "#...........###########",
            "######E################");

    static final Scenario TWINS = Rooms.drawn(
            "#########E#########",
            "#.....#.....#.....#",
            "#.....#.....#.....#",
            "#.................#",
            "#.................#",
            "#.....#.....#.....#",
            "#.....#.....#.....#",
            "#########E#########");

    private static List<String> namesIn(Scenario room) {
        return Zones.of(room).all().stream().map(Zone::name).toList();
    }

    @Test
    void roomsPartAtTheirDoorways() {
        assertThat(namesIn(TWINS)).containsExactly("central hall", "west wing", "east wing");
        assertThat(Zones.of(TWINS).chokepoints())
                .extracting(Chokepoint::cells)
                .containsExactly(List.of(new Cell(6, 3), new Cell(6, 4)), List.of(new Cell(12, 3), new Cell(12, 4)));
    }

    @Test
    void aCorridorIsAZoneOfItsOwn() {
        assertThat(namesIn(DEAD_END)).containsExactly("west hall", "east dead end");
        assertThat(Zones.of(DEAD_END).chokepoints())
                .containsExactly(new Chokepoint(List.of(new Cell(12, 4)), List.of(2, 1)));
    }

    @Test
    void allThatLiesBehindOneDoorwayIsOneWing() {
        Zones zones = Zones.of(Rooms.drawn(
                "######################",
                "#....................#",
                "#...........#........#",
                "E...........########.#",
                "#...........#........#",
                "#...........#........#",
                "#...........#........#",
                "#...........#........#",
                "######################"));
        assertThat(zones.all()).extracting(Zone::name).containsExactly("west hall", "east wing");
        assertThat(zones.doorwaysOf(zones.all().get(1)))
                .extracting(Chokepoint::middle)
                .containsExactly(new Cell(12, 1));
    }

    @Test
    void aRoomWithAPillarAndATableIsOneZoneWithNoChokepoint() {
        Zones zones = Zones.of(Rooms.drawn(
                "######E#######",
                "#............#",
                "#.....##.....#",
                "#.....##.....#",
                "#............#",
                "#.....ooo....#",
                "#............#",
                "##############"));
        assertThat(zones.all()).extracting(Zone::size).containsExactly(66);
        assertThat(zones.chokepoints()).isEmpty();
    }

    @Test
    void zonesCoverTheMapAndTouchOnlyAtChokepoints() {
        for (int seed = 0; seed < 40; seed++) {
            Scenario room = seed % 2 == 0 ? Rooms.level(seed / 2) : Rooms.noise(seed, 30, 20, 2);
            Zones zones = Zones.of(room);
            Set<Cell> chokes = new HashSet<>();
            zones.chokepoints().forEach(chokepoint -> chokes.addAll(chokepoint.cells()));
            List<Cell> cells = Rooms.walkable(room.grid());
            assertThat(zones.all().stream().mapToInt(Zone::size).sum()).isEqualTo(cells.size());
            assertThat(zones.all()).extracting(Zone::name).doesNotHaveDuplicates();
            for (Cell cell : cells) {
                for (Cell next : List.of(cell.plus(1, 0), cell.plus(0, 1))) {
                    if (zones.at(next).isPresent() && !zones.at(next).equals(zones.at(cell))) {
                        assertThat(chokes).containsAnyOf(cell, next);
                    }
                }
            }
        }
    }

    @Test
    void aDeadEndDominatesAndTwinRoomsDoNot() {
        Camps deadEnd = Camps.of(Analysis.of(DEAD_END), Lineup.of(DEAD_END, 2), Sampling.ofRuns(10), Workers.single());
        assertThat(deadEnd.best().zone().name()).isEqualTo("east dead end");
        assertThat(deadEnd.isDominated()).isTrue();
        Camps twins = Camps.of(Analysis.of(TWINS), Lineup.of(TWINS, 2), Sampling.ofRuns(10), Workers.single());
        assertThat(twins.dominance().mean()).isBetween(1.0, 1.05);
        assertThat(twins.isDominated()).isFalse();
    }

    @Test
    void aHallThatBeatsItsOwnLobbyIsNoCampingSpot() {
        Scenario room = Rooms.drawn(
                "################",
                "####...........#",
                "####...........#",
                "E..............#",
                "####...........#",
                "####...........#",
                "################");
        Camps camps = Camps.of(Analysis.of(room), Lineup.of(room, 1), Sampling.ofRuns(10), Workers.single());
        assertThat(camps.dominance().low()).isGreaterThan(Camps.DOMINANT);
        assertThat(camps.isDominated()).isFalse();
    }
}
