package dev.heathold.tactics;

import static dev.heathold.Fields.valuesOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.heathold.Rooms;
import dev.heathold.files.importers.Examples;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Field;
import dev.heathold.grid.Rect;
import dev.heathold.grid.Workers;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.scenario.Criterion;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.tactics.scoring.Survey;
import dev.heathold.tactics.scoring.Way;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScoresTest {
    private static double underFire(Scenario room, int x, int y) {
        return Way.allTo(new Cell(x, y), Survey.of(room), Scheduler.SINGLE)
                .get(0)
                .underFire();
    }

    @Test
    void onlyReachableFreeCellsInsideWithinAreCandidates() {
        Scenario room = Rooms.drawn("E...#..");
        assertThat(Scores.of(room).ranking(99, 0))
                .extracting(position -> position.cell().x())
                .containsExactlyInAnyOrder(1, 2, 3);
        assertThat(Scores.of(room).sealedCount()).isEqualTo(2);

        Scenario narrowed =
                room.toBuilder().within(List.of(new Rect(-5, 0, 8, 9))).build();
        assertThat(Scores.of(narrowed).ranking(99, 0))
                .extracting(position -> position.cell().x())
                .containsExactlyInAnyOrder(1, 2);
    }

    @Test
    void aLaneIsTheWalkInSightAndInRange() {
        assertThat(underFire(Rooms.drawn("E..............."), 4, 0)).isEqualTo(4);
        assertThat(underFire(Rooms.drawn("E..............."), 15, 0)).isEqualTo(10);
        assertThat(underFire(Rooms.drawn("E.~~."), 4, 0))
                .as("rough ground takes longer")
                .isEqualTo(6);
        assertThat(underFire(Rooms.drawn("E.....", "#####.", "#####.", "#####."), 5, 3))
                .as("round a corner")
                .isEqualTo(3);
        assertThat(underFire(Rooms.drawn("E.....", "ooooo.", "......"), 0, 2))
                .as("along a fence")
                .isEqualTo(12);
    }

    @Test
    void aStrongerEntranceCountsForMoreOfTheLane() {
        Scenario room = Rooms.drawn("E..........E");
        Scenario strongWest = room.withEntrances(List.of(
                room.entrances().get(0).withStrength(3), room.entrances().get(1)));
        Field lane = Scores.of(strongWest).field(Criterion.LANE);
        assertThat(lane.get(10, 0)).isGreaterThan(lane.get(1, 0));
    }

    @Test
    void streamsAreStaggeredWhereOneWalksHalfAWaveLonger() {
        Field stagger = Scores.of(Rooms.drawn("E" + ".".repeat(60) + "E").with(Settings.WAVE_EVERY, 62))
                .field(Criterion.STAGGER);
        assertThat(stagger.get(30, 0)).isLessThan(0.02);
        assertThat(stagger.get(23, 0)).isGreaterThan(0.98);
        assertThat(stagger.get(15, 0)).as("a whole wave apart").isZero();
        assertThat(Scores.of(Rooms.drawn("E....")).field(Criterion.STAGGER).get(3, 0))
                .isZero();
    }

    @Test
    void aDeadEndHasOneFlankAndNoEscape() {
        Scores scores = Scores.of(Rooms.drawn("E............"));
        assertThat(scores.field(Criterion.FLANK).get(12, 0)).isEqualTo(1);
        assertThat(scores.field(Criterion.ESCAPE).get(12, 0)).isZero();
        assertThat(scores.field(Criterion.ESCAPE).get(2, 0)).isEqualTo(1);
        assertThat(scores.field(Criterion.TIME).get(12, 0))
                .isGreaterThan(scores.field(Criterion.TIME).get(2, 0));
        assertThat(scores.field(Criterion.SAFETY).get(12, 0))
                .isGreaterThan(scores.field(Criterion.SAFETY).get(2, 0));
    }

    @Test
    void theTrapCornerRanksFarBelowTheOther() {
        Scores scores = Scores.of(Examples.read("two-corners"));
        assertThat(scores.positionOf(new Cell(22, 13)).orElseThrow().rank()).isLessThan(20);
        assertThat(scores.positionOf(new Cell(1, 1)).orElseThrow().rank()).isGreaterThan(150);
    }

    @Test
    void aScoreIsTheWeightedMeanOfRatingsFromZeroToOne() {
        for (int seed = 0; seed < 12; seed++) {
            Scenario room = Rooms.noise(seed, 70, 12, 3).with(Settings.weightOf(Criterion.ESCAPE), (double) seed);
            for (Position position : Scores.of(room).ranking(Integer.MAX_VALUE, 0)) {
                double points = 0;
                double weights = 0;
                for (Criterion criterion : Criterion.values()) {
                    assertThat(position.criteria().get(criterion)).isBetween(0.0, 1.0);
                    points += room.get(Settings.weightOf(criterion))
                            * position.criteria().get(criterion);
                    weights += room.get(Settings.weightOf(criterion));
                }
                assertThat(position.score()).isCloseTo(points / weights, within(1e-12));
            }
        }
    }

    @Test
    void theRankingMatchesAPlainGreedyChoice() {
        for (int seed = 0; seed < 24; seed++) {
            Scores scores = Scores.of(Rooms.noise(seed, 24, 16, 2).with(Settings.SPACING, seed * 0.25));
            Field score = scores.field();
            double spacing = seed * 0.25;
            List<Cell> expected = new ArrayList<>();
            Rooms.walkable(score.grid()).stream()
                    .filter(cell -> score.get(cell) >= 0)
                    .sorted(Comparator.comparingDouble(cell -> -score.get(cell)))
                    .forEachOrdered(cell -> {
                        if (expected.stream()
                                .allMatch(other -> Math.hypot(cell.x() - other.x(), cell.y() - other.y()) >= spacing)) {
                            expected.add(cell);
                        }
                    });
            assertThat(scores.ranking(1000)).extracting(Position::cell).isEqualTo(expected);
        }
    }

    @Test
    void anyNumberOfThreadsGivesTheSameBits() {
        Scenario room = Rooms.noise(3, 150, 120, 21);
        double[] alone = valuesOf(Scores.of(room).field());
        assertThat(valuesOf(Scores.of(room, Workers.of(2)).field())).isEqualTo(alone);
        assertThat(valuesOf(Scores.of(room, Workers.of(7)).field())).isEqualTo(alone);
    }

    @Test
    void aTeamStandsTogetherAndSaysWhatItCovers() {
        Team team = Team.choose(Scores.of(Examples.read("two-entrances")), 3);
        Cell first = team.cells().get(0);
        assertThat(team.cells())
                .doesNotHaveDuplicates()
                .hasSize(3)
                .allMatch(cell -> Math.hypot(cell.x() - first.x(), cell.y() - first.y()) < 4);
        assertThat(team.members())
                .allSatisfy(member -> assertThat(member.covers())
                        .extracting(Team.Cover::entrance)
                        .containsExactly(0, 1));
    }

    @Test
    void aTeamTooLargeForOneAreaSpillsIntoAnother() {
        assertThat(Team.choose(Scores.of(Rooms.drawn("E..#..E")), 4).cells())
                .extracting(Cell::x)
                .containsExactly(1, 2, 4, 5);
    }
}
