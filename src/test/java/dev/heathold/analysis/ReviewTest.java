package dev.heathold.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.heathold.RandomRules;
import dev.heathold.Rooms;
import dev.heathold.analysis.review.ReviewExperiment;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Field;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Rect;
import dev.heathold.grid.Tile;
import dev.heathold.grid.Workers;
import dev.heathold.grid.kernel.Summary;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.report.Format;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.MapLabel;
import dev.heathold.scenario.Pace;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.ground.Connectivity;
import dev.heathold.sim.Batch;
import dev.heathold.sim.Estimate;
import dev.heathold.sim.Outcome;
import dev.heathold.sim.Result;
import dev.heathold.sim.Tally;
import dev.heathold.sim.runs.SiegePool;
import dev.heathold.tactics.Scores;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReviewTest {
    private static final Scenario CROSS = Rooms.drawn(
            "######E######",
            "#...........#",
            "#...........#",
            "#...........#",
            "#...........#",
            "#.....D.....#",
            "E....D.D....E",
            "#.....D.....#",
            "#...........#",
            "#...........#",
            "#...........#",
            "#...........#",
            "######E######");

    private static Review review(Scenario room, long seed, int runs) {
        return Review.of(
                Analysis.of(room), OptionalInt.empty(), new Sampling(seed, runs, Sampling.ALL_CELLS), Workers.single());
    }

    private static double total(Field field) {
        return Summary.of(field).total();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 1000, 2000})
    void oneBusyDoorIsTheKiller(long seed) {
        Doors doors = review(CROSS.withEntrance(2, CROSS.entrances().get(2).withStrength(4)), seed, 30)
                .doors();
        Doors.Door killer = doors.killer().orElseThrow();
        assertThat(killer.entrance()).isEqualTo(2);
        assertThat(killer.gainGone().orElseThrow().low())
                .isGreaterThan(killer.gainElsewhere().orElseThrow().high());
        assertThat(doors.all().stream()
                        .mapToDouble(door -> door.biteShare().mean())
                        .sum())
                .isCloseTo(1, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 1000, 2000})
    void aDeadEndDominatesAndJamsAtItsMouth(long seed) {
        Review review = review(ZonesTest.DEAD_END, seed, 10);
        assertThat(review.camps().isDominated()).isTrue();
        assertThat(review.camps().best().zone().name()).isEqualTo("east dead end");
        assertThat(review.jams().get(0).chokepoint().cells()).containsExactly(new Cell(12, 4));
        assertThat(review.jams().get(0).isJammed()).isTrue();
        assertThat(review.teamSizes()).extracting(Review.TeamSize::size).containsExactly(1, 2, 4);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 1000, 2000})
    void aSymmetricRoomRaisesNoAlarm(long seed) {
        for (Scenario room : List.of(CROSS, ZonesTest.TWINS)) {
            Review review = review(room, seed, 20);
            assertThat(review.camps().isDominated()).isFalse();
            assertThat(review.doors().killer()).isEmpty();
        }
    }

    @Test
    void windowsThatFeedOneDoorwayAreJudgedTogetherUnderItsName() {
        Scenario house = Rooms.drawn(
                        "#E#E#E#############",
                        "#......#..........#",
                        "E......#..........#",
                        "#.........DD......E",
                        "E......#..DD......#",
                        "#......#..........#",
                        "#E#################")
                .toBuilder()
                .labels(List.of(
                        new MapLabel(new Cell(7, 3), "Pantry door", "", List.of()),
                        new MapLabel(new Cell(14, 2), "Start room", "", List.of())))
                .build();
        Review review = review(house, 1, 20);
        Doors.Way way = review.doors().killerWay().orElseThrow();

        assertThat(review.doors().killer()).isEmpty();
        assertThat(way.entrances()).hasSize(6);
        assertThat(way.doorway().cells()).containsExactly(new Cell(7, 3));
        assertThat(ReviewExperiment.resultOf(review).sections)
                .map(section -> section.answer)
                .anyMatch(answer -> answer.startsWith("The doorway \"Pantry door\""))
                .anyMatch(answer -> answer.contains("Start room"));

        List<Entrance> lateDoor = house.entrances().stream()
                .map(entrance -> entrance.cells().get(0).x() > 7 ? entrance.with(Entrance.FROM_WAVE.is(2)) : entrance)
                .toList();
        Doors untried = review(house.withEntrances(lateDoor), 1, 20).doors();
        assertThat(untried.ways().get(0).gainGone()).isEmpty();
        assertThat(untried.killerWay()).isEmpty();
    }

    @Test
    void watchingChangesNoSiegeAndTheMapsAddUpToTheBatch() {
        Review review = review(CROSS, 7, 6);
        Batch batch = Batch.play(CROSS, 7, 6, Workers.single());
        long wounds = IntStream.range(0, 4)
                .mapToLong(defender -> batch.total(defender, Tally.WOUNDS))
                .sum();
        assertThat(review.held()).isEqualTo(batch.measure());
        assertThat(total(review.maps().kills()))
                .isCloseTo(
                        batch.runs().stream()
                                .mapToLong(run -> run.kills())
                                .average()
                                .orElseThrow(),
                        within(1e-9));
        assertThat(total(review.maps().damage())).isCloseTo(wounds / 6.0, within(1e-9));
        List<Ramp.Wave> waves = review.ramp().waves();
        assertThat(waves.stream().mapToDouble(wave -> wave.healthLost().mean()).sum())
                .isCloseTo(1, within(1e-9));
        assertThat(waves.get(0).alive().mean()).isEqualTo(1);
        assertThat(waves.get(waves.size() - 1).alive().mean()).isZero();
        // Each defender adds 1 to the sum for each whole wave that it held.
        assertThat(waves.stream().mapToDouble(wave -> wave.alive().mean()).sum())
                .isBetween(batch.waves().mean() - 1, batch.waves().mean());
    }

    @Test
    void aSiegeThatIsAlwaysWonUnhurtHasNoKiller() {
        Review review = review(CROSS.with(Settings.WAVE_COUNT, 2), 1, 10);
        assertThat(review.ramp().waves()).hasSize(2);
        assertThat(review.ramp().winRate().mean()).isEqualTo(1);
        assertThat(review.ramp().winRate().low()).isCloseTo(0.7225, within(1e-4));
        assertThat(review.ramp().healthLeft().mean()).isEqualTo(1);
        assertThat(review.doors().killer()).isEmpty();
    }

    @Test
    void aWaveThatWaitsForKillsDoesNotWaitForZombiesThatNeverCome() {
        Scenario room = CROSS.with(Settings.WAVE_PACE, Pace.CLEARED).with(Settings.WAVE_COUNT, 6);
        SiegePool pool = new SiegePool(room, null, Scheduler.SINGLE, true);
        Result whole = pool.run(0, room.defenders(), 1).result();
        Result fewer = pool.runWithout(0, List.of(0), 1).result();
        assertThat(fewer.outcome()).isEqualTo(Outcome.CLEARED);
        assertThat(fewer.kills()).isLessThan(whole.kills());
        assertThat(fewer.ticks()).isLessThanOrEqualTo(whole.ticks());
        assertThat(pool.run(0, room.defenders(), 1).result()).isEqualTo(whole);
    }

    @Test
    void aPairGainsNothingWithoutAChangeAndLosesItsPlaceToAWall() {
        Review before = review(ZonesTest.DEAD_END, 1, 5);
        ReviewPair same = ReviewPair.of(before, review(ZonesTest.DEAD_END, 1, 5), Workers.single());
        assertThat(same.gainInPlace()).contains(Estimate.of(0));
        assertThat(same.gainPlacedAgain()).isEqualTo(Estimate.of(0));
        assertThat(same.changedCells()).isEmpty();

        Grid filled = before.room().grid().toBuilder()
                .fill(new Rect(12, 4, 10, 1), Tile.WALL)
                .build();
        ReviewPair walled = ReviewPair.of(before, review(before.room().withGrid(filled), 1, 5), Workers.single());
        assertThat(walled.gainInPlace()).isEmpty();
        assertThat(walled.gainPlacedAgain().high()).isNegative();
        assertThat(walled.changedCells()).hasSize(10).startsWith(new Cell(12, 4));
    }

    @Test
    void anyRoomUnderAnyRulesIsReviewed() {
        for (int seed = 0; seed < 12; seed++) {
            Scenario room =
                    RandomRules.scenario(seed).with(Settings.MAX_TICKS, 120).atWave(1 + seed % 2 * 8);
            if (room.activeEntrances().isEmpty()) {
                room = room.atWave(9);
            }
            Scenario staged = room;
            if (Connectivity.working(room).isEmpty()
                    || Scores.of(room).candidateCount() < room.defenders().size()) {
                assertThatThrownBy(() -> review(staged, 1, 2))
                        .hasMessageFindingMatch("no entrance ever leads to the team|doesn't fit|no place for a team");
                continue;
            }
            Review review = review(room, seed, 2);
            assertThat(review.held())
                    .isEqualTo(Batch.play(review.manned(), seed, 2, Workers.single())
                            .measure());
            assertThat(List.of(Format.TABLE, Format.JSON, Format.HTML)).allSatisfy(format -> {
                ByteArrayOutputStream out = new ByteArrayOutputStream();
                ReviewExperiment.resultOf(review).as(format).writeTo(out);
                assertThat(out.toString(StandardCharsets.UTF_8))
                        .contains("Where does it jam?")
                        .doesNotContain("NaN", "Infinity");
            });
        }
    }
}
