package dev.heathold.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.within;

import dev.heathold.Rooms;
import dev.heathold.grid.Cell;
import dev.heathold.grid.CellValues;
import dev.heathold.grid.Direction;
import dev.heathold.grid.Grid;
import dev.heathold.grid.LiveGrid;
import dev.heathold.heat.DangerMap;
import dev.heathold.heat.Scent;
import dev.heathold.scenario.Model;
import dev.heathold.scenario.Scenario;
import dev.heathold.tactics.Scores;
import dev.heathold.tactics.Team;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Paths and spots as a game's agents need them. */
class AgentsTest {
    private static final PositionQuery NEAREST = PositionQuery.within(2).preferLow(PositionTest.WALK, 1);

    private final LiveGrid ring =
            new LiveGrid(Grid.parse("###########", "#.........#", "#.#######.#", "#.........#", "###########"));
    private final Navigator navigator = new Navigator(ring);
    private final List<Cell> path = new ArrayList<>();

    @Test
    void aSpotComesWithTheWayThatWasScored() {
        Cell zombie = new Cell(5, 1);
        Spot spot = navigator
                .findSpots(
                        PositionQuery.within(20).preferLow(PositionTest.FRIEND_DISTANCE, 1),
                        new Cell(4, 1),
                        List.of(zombie),
                        List.of(new Cell(8, 1)),
                        1)
                .get(0);
        assertThat(spot.way())
                .doesNotContain(zombie)
                .startsWith(new Cell(3, 1))
                .endsWith(spot.cell())
                .hasSize((int) spot.walk());
    }

    @Test
    void aTestMayAskTheSameNavigator() {
        LiveGrid level =
                new LiveGrid(Grid.parse("###########", "#.........#", "#.###.....#", "#.........#", "###########"));
        Navigator same = new Navigator(level);
        PositionTest room = new PositionTest(
                "room",
                cell -> same.findSpots(PositionQuery.within(1.5), cell.cell(), List.of(), List.of(), 9)
                        .size());
        assertThat(same.findSpots(PositionQuery.within(8).preferHigh(room, 1), new Cell(2, 1), List.of(), List.of(), 1)
                        .get(0)
                        .cell())
                .isEqualTo(new Cell(6, 2));
    }

    @Test
    void aCopyOfASpotStays() {
        Spot kept = navigator
                .findSpots(NEAREST, new Cell(2, 1), List.of(), List.of(), 2)
                .get(1)
                .copy();
        String before = kept + " " + kept.way();
        navigator.findSpots(NEAREST, new Cell(9, 3), List.of(), List.of(), 2);
        assertThat(kept + " " + kept.way()).isEqualTo(before).startsWith("(1, 1)");
    }

    @Test
    void aPathGoesRoundWhatCostsAndWhatIsOccupied() {
        Cell from = new Cell(3, 1);
        Cell to = new Cell(7, 1);
        CellValues fire = (x, y) -> x == 5 && y == 1 ? 1 : Double.NaN;
        Map.of(
                        PathQuery.SHORTEST.costing(fire.times(11)), 4,
                        PathQuery.SHORTEST.costing(fire.times(13)), 16,
                        PathQuery.SHORTEST.costing(fire.times(Double.POSITIVE_INFINITY)), 16,
                        PathQuery.SHORTEST.costing(fire.times(-9)), 4,
                        PathQuery.SHORTEST.avoiding(List.of(new Cell(5, 1))), 16)
                .forEach((query, length) -> {
                    assertThat(navigator.findPath(query, from, to, path)).isTrue();
                    assertThat(path).hasSize(length).endsWith(to);
                });
    }

    @Test
    void aPathMayEndAsNearAsItCan() {
        PathQuery blocked = PathQuery.SHORTEST.avoiding(List.of(new Cell(6, 1), new Cell(2, 3)));
        assertThat(navigator.findPath(blocked, new Cell(3, 1), new Cell(8, 1), path))
                .isFalse();
        assertThat(path).isEmpty();
        for (Cell goal : List.of(new Cell(8, 1), new Cell(6, 1))) {
            assertThat(navigator.findPath(blocked.orNearest(), new Cell(3, 1), goal, path))
                    .isFalse();
            assertThat(path).containsExactly(new Cell(4, 1), new Cell(5, 1));
        }
    }

    @Test
    void arithmeticFollowsALiveDangerMap() {
        DangerMap danger = new DangerMap(Model.LINEAR, ring);
        CellValues sum = danger.times(3).minus(danger).plus((x, y) -> 1);
        assertThat(sum.get(2, 1)).isEqualTo(1);
        danger.updateFrom(List.of(new Cell(1, 1)), monster -> 2);
        assertThat(sum.get(2, 1)).isGreaterThan(1).isCloseTo(1 + 2 * danger.get(2, 1), within(1e-9));
    }

    @Test
    void aLoneListCanNoLongerBeTakenForTargets() {
        assertThatExceptionOfType(NoSuchMethodException.class)
                .isThrownBy(() -> Scent.class.getMethod("advance", List.class));
    }

    @Test
    void withTheManualsQueryFourNeverShareAGoalAndSeldomChangeOne() {
        int[] fickle = goalsOfFour(false);
        int[] steady = goalsOfFour(true);
        assertThat(fickle[0]).as("frames with a shared goal, by findSpots").isPositive();
        assertThat(steady[0]).as("frames with a shared goal").isZero();
        assertThat(steady[1]).as("changes there and back").isLessThan(fickle[1] / 4);
    }

    /** Returns the frames in which two shared a goal, and how often one went back to its goal before last. */
    private static int[] goalsOfFour(boolean claims) {
        Scenario room = Rooms.level(100);
        LiveGrid level = new LiveGrid(room.grid());
        Navigator navigator = new Navigator(level);
        List<Cell> floor = Rooms.walkable(room.grid());
        Random random = new Random(1);
        Crowd monsters = new Crowd(level);
        Crowd squad = new Crowd(level);
        Stream.generate(() -> floor.get(random.nextInt(floor.size()))).limit(20).forEach(monsters::add);
        squad.addAll(Team.choose(Scores.of(room), 4).cells());
        DangerMap threat = new DangerMap(Model.CONSERVED, level);
        PositionQuery cover = PositionQuery.within(8)
                .noticing(20)
                .atLeast(PositionTest.THREATS_IN_SIGHT, 1)
                .preferLow(PositionTest.EXPOSURE, 3)
                .preferLow(PositionTest.reading("danger", threat), 1);
        List<Claim> held = Stream.generate(navigator::newClaim).limit(4).toList();
        Cell[] goals = new Cell[4];
        Cell[] earlier = new Cell[4];
        int[] counts = new int[2];
        for (int frame = 0; frame < 1200; frame++) {
            List<Direction> moves = navigator.moves(monsters.get(frame % 20));
            monsters.step(frame % 20, moves.get(random.nextInt(moves.size())));
            threat.updateFrom(monsters);
            for (int mate = 0; mate < 4; mate++) {
                Spot spot = claims
                        ? navigator.claimSpot(cover, squad.get(mate), monsters, squad, held.get(mate))
                        : navigator.findSpots(cover, squad.get(mate), monsters, squad, 1).stream()
                                .findFirst()
                                .orElse(null);
                Cell goal = spot == null ? null : spot.cell();
                if (!Objects.equals(goal, goals[mate])) {
                    counts[1] += goal != null && goal.equals(earlier[mate]) ? 1 : 0;
                    earlier[mate] = goals[mate];
                    goals[mate] = goal;
                }
                if (spot != null && !spot.way().isEmpty() && frame % 15 == mate) {
                    squad.set(mate, spot.way().get(0));
                }
            }
            List<Cell> wanted = Stream.of(goals).filter(Objects::nonNull).toList();
            counts[0] += new HashSet<>(wanted).size() < wanted.size() ? 1 : 0;
        }
        return counts;
    }
}
