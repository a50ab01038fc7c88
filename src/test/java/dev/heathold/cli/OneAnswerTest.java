package dev.heathold.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.Rooms;
import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Camps;
import dev.heathold.analysis.RefinedRanking;
import dev.heathold.analysis.RefinedTeam;
import dev.heathold.analysis.Sampling;
import dev.heathold.files.MapFiles;
import dev.heathold.files.importers.Examples;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Chase;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Pace;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.sim.Batch;
import dev.heathold.sim.Measure;
import dev.heathold.tactics.Lineup;
import dev.heathold.tactics.Scores;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every command that says where to stand gives the same answer, and it is the best. */
class OneAnswerTest {
    private static final String FAULTS = "src/test/resources/faults/results/";
    private static final List<Cell> BEST =
            List.of(new Cell(34, 23), new Cell(36, 23), new Cell(34, 24), new Cell(35, 24));
    private static final Workers WORKERS = Workers.allCores();

    private static Call json(String line) {
        return Call.of((Object[]) (line + " --format json").split(" ", -1));
    }

    @Test
    void theOfficesDominantSpotIsFoundWhateverTheOrderOfItsDoors() {
        Scenario office =
                MapFiles.open(Path.of(FAULTS, "office-doors-reordered.json")).scenario();
        Camps camps =
                Camps.of(Analysis.of(office), Lineup.of(office, 4), new Sampling(2, 10, Sampling.ALL_CELLS), WORKERS);

        assertThat(camps.dominance().low()).isGreaterThan(2);
    }

    @Test
    void whereSiegesAreLongOneLuckyRunDoesNotPickTheFormation() {
        Scenario office = Examples.read("office");
        List<Entrance> doors = new ArrayList<>(office.entrances());
        Collections.shuffle(doors, new Random(13));
        RefinedTeam found = RefinedTeam.of(
                Analysis.of(office.withEntrances(doors)), 4, new Sampling(13, 10, Sampling.ALL_CELLS), WORKERS);

        assertThat(found.held().waves().mean()).isGreaterThan(112);
    }

    @Test
    void whereWavesWaitForTheLastKillTheTeamIsAsGoodAsTheBestKnown() {
        Scenario office =
                Examples.read("office").with(Settings.WAVE_PACE, Pace.CLEARED).with(Settings.MAX_TICKS, 30_000);
        Lineup four = Lineup.of(office, 4);
        Measure found = RefinedTeam.of(Analysis.of(office), four, Sampling.ofRuns(10), WORKERS)
                .held();

        assertThat(found.waves().mean())
                .isGreaterThan(0.97
                        * Batch.play(four.manned(BEST), 1, 10, WORKERS).waves().mean());
    }

    @Test
    void theRunnerUpIsSearchedWellEnoughToJudgeTheLeadRoundAVitalDefender() {
        Scenario yard = Examples.read("generator");
        Lineup four = Lineup.of(yard, 4);
        List<Cell> passage = List.of(new Cell(8, 14), new Cell(9, 14), new Cell(10, 14), new Cell(9, 15));
        Camps camps = Camps.of(Analysis.of(yard), four, Sampling.DEFAULT, WORKERS);

        assertThat(camps.ranked().get(1).held().waves().mean())
                .isGreaterThan(0.97
                        * Batch.play(four.manned(passage), 1, 60, WORKERS)
                                .waves()
                                .mean());
    }

    @Test
    void afterAnEditTheBestPlaceIsNoWorseThanTheOldSpot() {
        Call nerf = json("nerf generator --runs 1");

        assertThat(nerf.json("edits").asArray("edits")).isNotEmpty();
        for (int edit = 0; edit < nerf.json("edits").asArray("edits").size(); edit++) {
            assertThat(nerf.number("edits." + edit + ".best.meanWaves"))
                    .isGreaterThanOrEqualTo(nerf.number("edits." + edit + ".meanWaves"));
        }
    }

    @Test
    void inASiegeThatCanBeWonTheBestCampHasOneFigure() {
        Call review = json("review rooftop --size 4 --runs 3");

        assertThat(review.number("teamSizes.2.meanWaves")).isEqualTo(review.number("zones.0.meanWaves"));
    }

    @Test
    void aRoomWithNoTeamGetsOneTeamAndOneFigureFromEveryCommand() {
        String room = FAULTS + "store.json";
        Call team = json("team " + room);
        Call review = json("review " + room);
        Call ranked = json("rank --size 4 " + room);
        double waves = team.number("meanWaves");

        assertThat(team.json("positions").asArray("team")).hasSize(4);
        assertThat(review.number("size")).isEqualTo(4);
        assertThat(List.of(
                        review.number("meanWaves"),
                        review.number("zones.0.meanWaves"),
                        ranked.number("positions.0.meanWaves"),
                        json("simulate " + room).number("meanWaves")))
                .containsOnly(waves);
        for (int member = 0; member < 4; member++) {
            for (String axis : List.of("0", "1")) {
                assertThat(review.number("zones.0.team." + member + "." + axis))
                        .isEqualTo(ranked.number("positions.0.team." + member + "." + axis))
                        .isEqualTo(team.number("positions." + member + (axis.equals("0") ? ".x" : ".y")));
            }
        }
        assertThat(ranked.number("positions.0.score")).isEqualTo(team.number("positions.0.score"));
    }

    @Test
    void aSearchNeverEndsBelowWhereItBegan() {
        for (int runs : new int[] {1, 2, 10}) {
            Call team = json("team " + FAULTS + "store.json --runs " + runs);
            assertThat(team.number("meanWaves")).isGreaterThanOrEqualTo(team.number("unrefined.meanWaves"));
        }
    }

    @Test
    void theCellThatHoldsLongestComesFirstThoughItsScoreIsNotTheBest() {
        Call ranked = json("rank scenarios/two-entrances.json");

        assertThat(ranked.number("positions.0.meanWaves")).isGreaterThan(11.7);
        assertThat(Call.of("rank", "scenarios/two-entrances.json", "--quick").out())
                .startsWith("Ranked by the score alone")
                .doesNotContain("waves");
    }

    @Test
    void underTheStraightChaseSiegesOverturnTheScore() {
        Scenario room = Examples.read("two-entrances")
                .with(Settings.CHASE, Chase.DIRECT)
                .with(Settings.MAX_TICKS, 2000);
        Cell byScore = Scores.of(room).ranking(1).get(0).cell();
        Measure first = RefinedRanking.of(Analysis.of(room), 1, Sampling.ofRuns(3), WORKERS)
                .held()
                .get(0);

        assertThat(first.waves().mean())
                .isGreaterThan(1.2
                        * Batch.play(room.withDefenders(List.of(Defender.at(byScore.x(), byScore.y()))), 1, 30, WORKERS)
                                .waves()
                                .mean());
    }

    @Test
    void noEditOfANerfMakesASpotDominate() {
        Call nerf = json("nerf " + FAULTS + "no-team.json --size 2 --runs 5");

        assertThat(nerf.json("edits").asArray("edits"))
                .isNotEmpty()
                .allSatisfy(edit -> assertThat(edit.asObject("edit")
                                .require("dominance", "edit")
                                .asNumber("dominance"))
                        .isLessThan(1.2));
    }

    @Test
    void aMapTooLargeForTheBudgetHasItsBestFewMeasuredAndSaysSo(@TempDir Path folder) {
        MapFiles.write(Rooms.level(0, 300, 300), folder.resolve("large.json"));

        assertThat(Call.of("rank", folder.resolve("large.json"), "--top", 50, "--runs", 2)
                        .out())
                .contains("The budget paid for measuring only the best")
                .hasLineCount(53);
    }

    @Test
    void everyResultNamesTheTeamTheRulesAndTheTactic() {
        for (String command : List.of("team", "simulate", "review", "nerf", "fortify", "rank")) {
            assertThat(Call.of(
                                    command,
                                    FAULTS + "no-team.json",
                                    "--size",
                                    2,
                                    "--runs",
                                    1,
                                    "--set",
                                    "simulation.waves.growth=6")
                            .out())
                    .as(command)
                    .containsPattern("Team: 2 defenders\\. Rules: .+\\. Tactic: hold\\.");
        }
    }

    @Test
    void helpIsGroupedByJob() {
        assertThat(Call.of("--help").out())
                .containsSubsequence(
                        "Draw a level:",
                        "edit",
                        "See where to hold:",
                        "rank",
                        "Review and improve it:",
                        "nerf",
                        "For research",
                        "trial");
    }
}
