package dev.heathold.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.analysis.rank.HoldList;
import dev.heathold.analysis.rank.RankExperiment;
import dev.heathold.files.Opened;
import dev.heathold.files.io.FileFixture;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Source;
import dev.heathold.tactics.Scores;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TiledExportTest extends FileFixture {
    private static final Scenario ROOM = Scenario.builder(Grid.parse("#..#.", ".~o..", "....#"))
            .name("room")
            .settings(Settings.DEFAULTS)
            .entrances(List.of(
                    new Entrance("the player's \"wall\" <&>", List.of(new Cell(1, 0), new Cell(2, 0)), 1.5),
                    Entrance.at(0, 1).with(Entrance.BOARDS.is(4))))
            .start(List.of(new Cell(4, 0)))
            .defenders(List.of(Defender.at(4, 0).withName("zombie hunter")))
            .build();

    private static String exported(Scenario scenario) {
        Scores scores = Scores.of(scenario, Workers.of(1));
        return new String(
                bytes(TiledExport.of(scenario, HoldList.byScore(scores, 2, 0).markers())), StandardCharsets.UTF_8);
    }

    @ParameterizedTest
    @CsvSource({"0,0", "-64,48", "8,-3.5"})
    void itImportsAsTheSameRoomInTheSamePlace(double x, double y) {
        Scenario scenario = ROOM.toBuilder()
                .source(new Source("tiled", x, y, 24, 24))
                .barriers(List.of(
                        Barrier.of(List.of(new Cell(0, 2), new Cell(3, 2)), Barrier.HEALTH.is(3), Barrier.DOOR.is(true))
                                .withName("gate")))
                .build();
        Opened back = open(exported(scenario));

        assertThat(back.scenario()).isEqualTo(scenario);
        assertThat(back.warnings()).isEmpty();
    }

    @Test
    void thePositionsAreAnObjectLayerInTheSourcesPixels() {
        Scenario scenario =
                ROOM.toBuilder().source(new Source("ldtk", 3, 0, 8, 8)).build();
        List<Cell> best =
                RankExperiment.marked(Scores.of(scenario, Workers.of(1)).ranking(2, 0));
        String map = exported(scenario);
        assertThat(map)
                .contains(
                        quoted("name='1' type='hold' x='" + (7 + 8 * best.get(0).x()) + "' y='"
                                + (4 + 8 * best.get(0).y()) + "'"));
        assertThat(open(map, DEFAULTS.withEntrancesFrom("hold")).scenario().entranceCells())
                .isEqualTo(best);
    }

    @Test
    void aRoomWithNoSourceGetsTilesOf16Pixels() {
        assertThat(open(exported(ROOM)).scenario())
                .isEqualTo(ROOM.toBuilder()
                        .source(new Source("tiled", 0, 0, 16, 16))
                        .build());
    }

    @Test
    void theFieldRoundAFewPillarsIsAllInsideTheLevel() {
        Scenario field =
                Scenario.of(Grid.parse("........", ".#...#..", "........", "...#....", "........"), Entrance.at(0, 2));
        assertThat(open(exported(field)).scenario().outside()).isEmpty();
    }
}
