package dev.heathold.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.PublicMaps;
import dev.heathold.Rooms;
import dev.heathold.files.MapFiles;
import dev.heathold.files.importers.Examples;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.scenario.Chase;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChaseTest {
    /** One wave of zombies after an unarmed target. */
    private static Scenario hunt(Scenario room, Chase chase, int zombies) {
        return room.with(Settings.CHASE, chase)
                .with(Settings.WAVE_COUNT, 1)
                .with(Settings.WAVE_FIRST, zombies)
                .with(Settings.DEFENDER_RANGE, 0.0)
                .with(Settings.DEFENDER_HEALTH, 1)
                .with(Settings.MAX_TICKS, 1000);
    }

    private static OptionalInt firstBite(Scenario room) {
        return new Siege(room, 1).finish().firstBite();
    }

    private static int ticksToCatch(Scenario room) {
        return firstBite(room).orElseThrow() - room.get(Settings.WAVE_START);
    }

    private static List<Cell> zombieSteps(Scenario room) {
        List<Cell> steps = new ArrayList<>();
        for (Event event : SiegeTest.eventsOf(room, 1)) {
            if (event instanceof Event.ZombieMoved moved) {
                steps.add(moved.to());
            }
        }
        return steps;
    }

    @Test
    void directIsStuckBehindTheUWhileTheOthersArrive() {
        Scenario trap = Examples.read("u-trap");
        assertThat(firstBite(trap.with(Settings.CHASE, Chase.DIRECT))).isEmpty();
        assertThat(ticksToCatch(trap.with(Settings.CHASE, Chase.DISTANCE))).isBetween(50, 56);
        assertThat(ticksToCatch(trap.with(Settings.CHASE, Chase.HEAT))).isBetween(54, 64);
    }

    @Test
    void aHeatZombiesPathLiesBetweenTheTrailAndTheShortestWay() {
        Scenario room = Examples.read("pillar-trail");
        int trailRow = room.defenders().get(0).route().get(0).to().y();
        int byHeat = highestRow(zombieSteps(room));
        int byShortestWay = highestRow(zombieSteps(room.with(Settings.CHASE, Chase.DISTANCE)));
        assertThat(byHeat).isStrictlyBetween(trailRow + 1, byShortestWay - 1);
    }

    private static int highestRow(List<Cell> steps) {
        return steps.stream().mapToInt(Cell::y).min().orElseThrow();
    }

    @Test
    void aHotSpotBuysTimeAndCoolingTakesItBack() {
        Scenario decoy = Examples.read("decoy");
        Defender target = decoy.defenders().get(0);
        int withNoWait = ticksToCatch(decoy.with(Settings.WAVE_START, 0)
                .withDefenders(List.of(target.withRoute(target.route().subList(1, 2)))));
        int withWait = ticksToCatch(decoy);
        int withCooling = ticksToCatch(decoy.with(Settings.SCENT_COOLING, 0.5));

        assertThat(withWait).isGreaterThanOrEqualTo(3 * withNoWait);
        assertThat(withWait - withCooling).isGreaterThanOrEqualTo((withWait - withNoWait) * 3 / 4);
    }

    @Test
    void onlyACoolingPackUsesBothWaysRoundABlock() {
        Scenario pack = Examples.read("pack-splits");
        assertThat(sidesOfTheBlock(pack)).containsExactlyInAnyOrder("north", "south");
        assertThat(sidesOfTheBlock(pack.with(Settings.SCENT_COOLING, 0.0))).containsExactly("north");
    }

    private static List<String> sidesOfTheBlock(Scenario room) {
        return zombieSteps(room).stream()
                .filter(cell -> cell.x() == 16)
                .map(cell -> cell.y() < 10 ? "north" : "south")
                .distinct()
                .toList();
    }

    @ParameterizedTest
    @EnumSource(Chase.class)
    void nobodyBitesOrWalksThroughADiagonalGap(Chase chase) {
        // The only way is round the wall, which takes longer than the siege lasts.
        Scenario gap = Rooms.drawn(".".repeat(63), "E.#" + "#".repeat(59) + ".", "##D" + ".".repeat(60));
        Scenario room = hunt(gap, chase, 2).with(Settings.MAX_TICKS, 120);
        assertThat(firstBite(room)).isEmpty();
        assertThat(zombieSteps(room)).isNotEmpty().allMatch(cell -> cell.y() < 2 || cell.x() > 10);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 10})
    void heatLeadsDownALongCorridor(int zombies) {
        assertThat(ticksToCatch(hunt(Rooms.drawn("E" + ".".repeat(198) + "D"), Chase.HEAT, zombies)))
                .isLessThanOrEqualTo(500);
    }

    @Test
    void heatSolvesAMazeFromAnyStart() {
        Grid maze = MapFiles.open(PublicMaps.file("movingai/mapf/maze-32-32-2.map"))
                .scenario()
                .grid();
        List<Cell> cells = Rooms.walkable(maze);
        Cell target = cells.get(cells.size() - 1);
        for (Cell start : cells.subList(0, cells.size() - 1)) {
            Scenario room = Scenario.of(maze, Entrance.at(start.x(), start.y()))
                    .withDefenders(List.of(Defender.standingOn(target)));
            int shortest = ticksToCatch(hunt(room, Chase.DISTANCE, 1));
            assertThat((double) ticksToCatch(hunt(room, Chase.HEAT, 1)))
                    .as("from %s", start)
                    .isLessThanOrEqualTo(1.4 * shortest);
        }
    }
}
