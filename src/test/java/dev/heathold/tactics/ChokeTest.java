package dev.heathold.tactics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.heathold.Drawn;
import dev.heathold.Rooms;
import dev.heathold.grid.Cell;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Flood;
import dev.heathold.scenario.Criterion;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Weighting;
import dev.heathold.tactics.scoring.Approach;
import dev.heathold.tactics.scoring.Gaps;
import dev.heathold.tactics.scoring.Narrows;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A hall with one wall across it, and a cell to hold nine behind that. */
class ChokeTest {
    private static final Cell BEHIND = new Cell(19, 4);

    /** Takes the wall from top to bottom. */
    private static Scenario hall(String wall) {
        Scenario room = Drawn.room(wall.chars()
                .mapToObj(tile -> ".".repeat(10) + (char) tile + ".".repeat(12))
                .toArray(String[]::new));
        return room.toBuilder()
                .entrances(List.of(new Entrance(
                        "", IntStream.range(1, 8).mapToObj(y -> new Cell(0, y)).toList(), 1)))
                .settings(Settings.DEFAULTS)
                .build();
    }

    private static Scenario withTeam(Scenario room) {
        return room.withDefenders(List.of(Defender.at(20, 3), Defender.at(20, 4), Defender.at(20, 5)));
    }

    private static double rating(Scenario room, Criterion criterion) {
        return Scores.of(room).field(criterion).get(BEHIND);
    }

    @ParameterizedTest
    @EnumSource(names = {"CHOKE", "FORECAST"})
    void aNarrowerOrSlowerGapRatesHigher(Criterion criterion) {
        assertThat(Stream.of(".........", "###..####", "####.####", "####~####")
                        .map(wall -> rating(hall(wall), criterion))
                        .toList())
                .doesNotHaveDuplicates()
                .isSorted();
    }

    @Test
    void chokeIsTheRateOfKillsOverTheStreams() {
        // One kills 0.2 a tick. The door passes one in 2 ticks, and the deciding wave of 9 is a pack 8 ticks deep.
        assertThat(rating(hall("####.####"), Criterion.CHOKE)).isCloseTo(0.2 * (2 + 8.0 / 9), within(1e-6));
        // Three are decided by a wave of 22, whose zombies have toughened.
        assertThat(rating(withTeam(hall("####.####")), Criterion.CHOKE)).isCloseTo(0.4 * (2 + 8.0 / 22), within(1e-6));
        assertThat(rating(Drawn.set(hall("####.####"), "waves.first=80"), Criterion.CHOKE))
                .isCloseTo(0.2 * (2 + 8.0 / 80), within(1e-6));
    }

    @Test
    void aBarrierThinsTheStream() {
        assertThat(rating(hall("###BB####"), Criterion.CHOKE))
                .isGreaterThan(rating(hall("###..####"), Criterion.CHOKE));
    }

    @Test
    void twoDoorsPassTwiceAsManyUnlessTheirStreamsShareOne() {
        Scenario apart = Weighting.recommended(Rooms.drawn("E.#...#.E", "..#...#..", ".........", "..#...#.."));
        Scenario shared = Weighting.recommended(Rooms.drawn("E.#...#..", "..#...#..", ".........", "E.#...#.."));

        assertThat(Scores.of(shared).field(Criterion.CHOKE).get(4, 1))
                .isGreaterThan(Scores.of(apart).field(Criterion.CHOKE).get(4, 1) + 0.15);
    }

    @Test
    void againstBigWavesATeamIsSentBehindTheDoor() {
        Scenario room = Drawn.set(withTeam(hall("####.####")), "waves.first=20 waves.growth=5");
        Scores scores = Scores.of(room);

        assertThat(scores.field().get(BEHIND))
                .isGreaterThan(Scores.of(room.withGrid(hall(".........").grid()))
                                .field()
                                .get(BEHIND)
                        + 0.1);
        assertThat(scores.ranking(3)).allMatch(position -> position.cell().x() > 10);
    }

    @Test
    void theNarrowestGapOnEachWayMatchesAPlainCount() {
        for (int seed = 0; seed < 8; seed++) {
            Scenario room = Rooms.noise(seed, 30, 14, 1);
            FlatGrid grid = FlatGrid.of(room.grid());
            Approach approach = new Approach(grid, 1);
            approach.fillFrom(new Flood(grid).startFrom(room.entranceCells()).finish(), new Gaps(grid));
            PlainLanes twin = new PlainLanes(room, room.entrances().get(0));

            assertThat(Rooms.walkable(room.grid()).stream().filter(cell -> approach.reaches(grid.index(cell))))
                    .isNotEmpty()
                    .allMatch(cell ->
                            Narrows.halfLanesOf(approach.narrows.entryAt(grid.index(cell))) == twin.narrowest(cell));
        }
    }
}
