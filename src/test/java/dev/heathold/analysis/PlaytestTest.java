package dev.heathold.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.heathold.Drawn;
import dev.heathold.Rooms;
import dev.heathold.cli.Call;
import dev.heathold.editor.Desk;
import dev.heathold.files.PlayLog;
import dev.heathold.files.RuleFile;
import dev.heathold.files.importers.Examples;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Batch;
import dev.heathold.sim.Siege;
import dev.heathold.tactics.Position;
import dev.heathold.tactics.Scores;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlaytestTest {
    private static final Scenario ROOM = Drawn.set(Examples.read("two-entrances"), "waves.growth=4");
    private static final Sampling FEW = Sampling.ofRuns(8);

    @TempDir
    Path folder;

    /** Logs a life on every other cell of a game, where each quits at some tick at the latest. */
    private Path logOf(Scenario game, IntToDoubleFunction quitsAt) throws IOException {
        List<Position> cells = Scores.of(game).ranking(1000, 1.2);
        List<String> rows = new ArrayList<>(List.of("x,y,ticks,died"));
        for (Position position : cells) {
            Cell cell = position.cell();
            double ticks = new Siege(game.withDefenders(List.of(Defender.standingOn(cell))), 900 + rows.size())
                    .finish()
                    .held();
            double limit = quitsAt.applyAsDouble(rows.size());
            rows.add(cell.x() + "," + cell.y() + "," + Math.min(ticks, limit) + "," + (ticks < limit));
        }
        return Files.write(folder.resolve("lives.csv"), rows);
    }

    private static PlayLog read(Path log) {
        return PlayLog.read(List.of(log), ROOM, PlayLog.Options.DEFAULTS);
    }

    @Test
    void theSiegesAgreeWithTheirOwnLivesAboutAsWellAsAnyModelCould() throws IOException {
        Playtest test = Playtest.of(Analysis.of(ROOM), read(logOf(ROOM, life -> 1e9)), FEW, Workers.allCores());

        assertThat(test.ceiling())
                .isBetween(test.agreement().low(), test.agreement().high())
                .isGreaterThan(0.5);
        assertThat(test.ratio().mean()).isCloseTo(1, within(0.05));
        assertThat(test.differences()).isEmpty();
    }

    @Test
    void playersWhoQuitDoNotShortenTheGamesLives() throws IOException {
        PlayLog log = read(logOf(ROOM, life -> life % 2 == 0 ? 1e9 : life * 37 % 200));

        assertThat(Playtest.of(Analysis.of(ROOM), log, FEW, Workers.allCores())
                        .ratio()
                        .mean())
                .isCloseTo(1, within(0.06));
        assertThat(log.lives()).filteredOn(life -> !life.died()).hasSizeGreaterThan(60);
    }

    @Test
    void aPlaceThatTheGameTreatsOtherwiseIsListedFirst() throws IOException {
        Path log = logOf(ROOM, life -> 1e9);
        Files.writeString(log, "12,8,20,1\n13,8,20,1\n".repeat(8), StandardOpenOption.APPEND);
        Playtest.Spot place = Playtest.of(Analysis.of(ROOM), read(log), FEW, Workers.allCores())
                .differences()
                .get(0);

        assertThat(place.at().squaredDistanceTo(new Cell(12, 8))).isLessThan(10);
        assertThat(place.game()).isLessThan(place.sieges() / 2);
    }

    @Test
    void aFitMendsTheLifetimesOnAnotherMapAndIsWrittenAsRules() throws IOException {
        UnaryOperator<Scenario> game = room -> Drawn.set(room, "zombie.speed=0.3 waves.growth=4");
        Path rules = folder.resolve("rules.json");
        Call call = Call.of(
                "playtest",
                "scenarios/two-entrances.json",
                logOf(game.apply(ROOM), life -> 1e9),
                "--set",
                "simulation.waves.growth=4",
                "--runs",
                8,
                "--sample",
                60,
                "--fit",
                "--format",
                "rules",
                "-o",
                rules);
        Scenario other = Examples.read("office").withDefenders(List.of(Defender.at(5, 7)));

        assertThat(call.err())
                .contains(
                        "Fitting brings the lifetimes nearer",
                        "The rank correlation is then 0.",
                        "zombie.speed from 0.5 to 0.");
        assertThat(Batch.play(RuleFile.open(rules).applyTo(other), 1, 40, Workers.single())
                                .measure()
                                .ticks()
                                .mean()
                        / Batch.play(game.apply(other), 1, 40, Workers.single())
                                .measure()
                                .ticks()
                                .mean())
                .isCloseTo(1, within(0.2));
    }

    @Test
    void rulesThatAreRightAlreadyStayAsTheyAre() throws IOException {
        RuleFit fit = RuleFit.of(
                Analysis.of(ROOM), read(logOf(ROOM, life -> 1e9)), new Sampling(1, 8, 60), Workers.allCores());

        assertThat(fit.isBetter()).isFalse();
        assertThat(fit.applyTo(ROOM)).isEqualTo(ROOM);
    }

    @Test
    void theCommandGivesEachCellAndNeverOverwritesALog() throws IOException {
        Path log = Files.writeString(folder.resolve("log.csv"), "x,y,ticks,died\n3,3,100,1\n3,3,300,0\n9,9,50,1\n");
        Path deaths = Files.writeString(folder.resolve("deaths.jsonl"), "{\"x\": 3, \"y\": 3}\n");

        assertThat(Call.of("playtest", "scenarios/two-entrances.json", log, "--format", "csv")
                        .out())
                .containsPattern("\n3,3,2,1,200,atLeast,[\\d.]+\n9,9,1,1,50,,");
        assertThat(Call.of("playtest", "scenarios/two-entrances.json", log, "-o", log)
                        .err())
                .contains("is a log, which is never overwritten");
        assertThat(Call.of("playtest", "scenarios/two-entrances.json", log, "--format", "rules")
                        .err())
                .contains("needs --fit");
        assertThat(Call.of("playtest", "scenarios/two-entrances.json", log, "--fit")
                        .err())
                .contains("at least 30 lives");
        assertThat(Call.of("playtest", "scenarios/two-entrances.json", deaths, "--runs", 1)
                        .out())
                .startsWith("The log has only deaths");
    }

    @Test
    void aLogThatIsDroppedOnTheEditorStandsBesideTheSieges() throws IOException {
        Path log = Files.writeString(
                folder.resolve("log.csv"),
                Rooms.walkable(ROOM.grid()).stream()
                        .map(cell -> 64 * cell.x() + "," + 64 * cell.y() + ",77")
                        .collect(Collectors.joining("\n", "x,y,ticks\n", "")));
        try (Desk desk = new Desk(folder)) {
            desk.work.edited.replace(ROOM, true);
            Desk.setRuns(desk.work, 1);
            desk.work.drop(List.of(log));
            desk.settle();

            assertThat(desk.work.panes.visible())
                    .map(pane -> pane.layer.get().key())
                    .containsExactly("logged", "besieged");
            assertThat(desk.work
                            .panes
                            .all
                            .get(0)
                            .values
                            .result
                            .get()
                            .orElseThrow()
                            .field()
                            .get(3, 3))
                    .isEqualTo(77);
            assertThat(desk.room()).isEqualTo(ROOM);
            desk.work.opening.openExample("office");
            desk.settle();
            assertThat(desk.work.panes.visible())
                    .map(pane -> pane.layer.get().key())
                    .containsExactly("conserved", "openness");
            assertThat(desk.dialogs.heard).isEmpty();
        }
    }
}
