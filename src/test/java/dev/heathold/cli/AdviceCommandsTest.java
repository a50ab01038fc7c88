package dev.heathold.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.Drawn;
import dev.heathold.Rooms;
import dev.heathold.files.MapFiles;
import dev.heathold.files.io.AtomicFile;
import dev.heathold.files.scenario.ScenarioWriter;
import dev.heathold.grid.Tile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AdviceCommandsTest {
    private static final String ACCURACY = "simulation.defender.accuracy";

    @TempDir
    Path folder;

    private Path room;

    @BeforeEach
    void saveRoom() {
        room = folder.resolve("room.json");
        AtomicFile.write(
                room,
                ScenarioWriter.write(
                        Drawn.set(Rooms.drawn("E....#....", "........D.", "E....#...."), "waves.growth=4")));
    }

    private Call sweep(Object... more) {
        return Call.of(Stream.concat(
                        Stream.of("sweep", room, "--vary", ACCURACY + "=0.2..1:0.2", "--vary", "tactic=hold,focus"),
                        Stream.of(more))
                .toArray());
    }

    @Test
    void aPointOfASweepEqualsSimulate() {
        Call simulated = Call.of(
                "simulate",
                room,
                "--runs",
                20,
                "--set",
                ACCURACY + "=0.4",
                "--set",
                "simulation.tactic=focus",
                "--format",
                "json");
        Call swept = sweep("--format", "json");
        Stream.of("meanWaves", "wavesCi95.0", "wavesCi95.1", "meanHeld", "winRate", "timeouts")
                .forEach(field -> assertThat(swept.number("rows.3." + field)).isEqualTo(simulated.number(field)));
        assertThat(sweep("--format", "csv").out())
                .startsWith(ACCURACY
                        + ",tactic,meanWaves,wavesLow,wavesHigh,meanHeld,heldLow,heldHigh,timeouts,winRate\n0.2,hold,");
    }

    @Test
    void shardsInTurnAreTheWholeAndTheirJournalsJoin() {
        String rows = IntStream.rangeClosed(1, 3)
                .mapToObj(part -> sweep(
                                "--shard", part + "/3", "--journal", folder.resolve("j" + part), "--format", "csv")
                        .out()
                        .split("\n", 2)[1])
                .collect(Collectors.joining());
        assertThat(sweep("--format", "csv").out()).endsWith("winRate\n" + rows);
        Call joined = sweep(
                "--journal",
                folder.resolve("j1"),
                "--journal",
                folder.resolve("j2"),
                "--journal",
                folder.resolve("j3"),
                "--format",
                "json");
        assertThat(joined.err()).contains("10 of 10 points");
        assertThat(joined.out())
                .isEqualTo(sweep("--format", "json", "--threads", 1).out());
    }

    @Test
    void aStoppedSweepResumesPastADamagedRowAndTidiesUp() throws IOException {
        Path out = folder.resolve("out.csv");
        Path journal = folder.resolve("out.csv.journal");
        sweep("--shard", "1/2", "--journal", journal);
        String whole = Files.readString(journal);
        Files.writeString(journal, whole.substring(0, whole.length() - 5));
        assertThat(sweep("-o", out, "--seed", 2).err()).contains("another sweep");
        assertThat(sweep("-o", out).err()).contains("4 of 10 points");
        assertThat(out).hasContent(sweep("--format", "csv").out());
        assertThat(journal).doesNotExist();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aJournalIsRefusedOnceItsBotsScriptHasChanged() throws IOException {
        Path script = Files.copy(Path.of("scenarios/bots/kiter.py"), folder.resolve("my bot.py"));
        Object[] flags = {"--journal", folder.resolve("kept"), "--bot-command", "python3 '" + script + "'"};
        assertThat(sweep(flags).exit()).isZero();
        assertThat(sweep(flags).exit()).isZero();
        Files.writeString(script, "# Changed.\n", StandardOpenOption.APPEND);
        assertThat(sweep(flags).err()).contains("the journal of another sweep");
    }

    @Test
    void aFileThatIsNoJournalIsLeftAlone() throws IOException {
        Path notes = Files.writeString(folder.resolve("notes.txt"), "Mine.");
        assertThat(sweep("--journal", notes).err()).contains("no sweep's journal");
        assertThat(notes).hasContent("Mine.");
    }

    @Test
    void balanceGivesAValueAndSaysWhenThereIsNone() {
        Call hit =
                Call.of("balance", room, "--vary", ACCURACY + "=0.1..1", "--target", "waves=2.5", "--format", "json");
        assertThat(hit.number("value")).isStrictlyBetween(0.1, 1.0);
        assertThat(hit.number("meanWaves")).isBetween(2.425, 2.575);
        assertThat(Call.of("balance", room, "--vary", ACCURACY + "=0.1..1", "--target", "waves=80")
                        .out())
                .contains("can't reach 80 waves");
    }

    @Test
    void theFortifiedRoomHasTheAdvisedCells() {
        Call json = Call.of("fortify", room, "--budget", 2, "--with", "cover", "--runs", 6, "--format", "json");
        Path fortified = folder.resolve("fortified.json");
        Call.of(
                "fortify",
                room,
                "--budget",
                2,
                "--with",
                "cover",
                "--runs",
                6,
                "--format",
                "scenario",
                "-o",
                fortified);
        assertThat(MapFiles.open(fortified).scenario().grid().tile((int) json.number("cells.0.x"), (int)
                        json.number("cells.0.y")))
                .isEqualTo(Tile.COVER);
        assertThat(json.number("gain")).isPositive();
        assertThat(Call.of("fortify", room, "--set", "simulation.maxTicks=30").out())
                .contains("holds to the limit");
    }

    @Test
    void nerfAgreesWithAReviewOfTheEditedRoom() {
        Path keep = folder.resolve("keep.json");
        AtomicFile.write(
                keep,
                ScenarioWriter.write(Drawn.set(
                        Rooms.drawn("E....#.....", ".....#.....", ".....~....D", ".....#....D", "E....#....."),
                        "waves.growth=4 maxTicks=600")));
        Call nerf = Call.of("nerf", keep, "--at", "10,3", "--edits", 1, "--format", "json");
        assertThat(nerf.number("spot.y")).isEqualTo(3);
        assertThat(nerf.number("edits.0.x")).isEqualTo(5);
        assertThat(nerf.number("edits.0.spotShare")).isLessThan(-0.1);
        Path nerfed = folder.resolve("nerfed.json");
        Call.of("nerf", keep, "--at", "10,3", "--edits", 1, "--format", "scenario", "-o", nerfed);
        Call review = Call.of("review", nerfed, "--format", "json");
        assertThat(nerf.number("edits.0.dominance")).isEqualTo(review.number("dominance"));
        assertThat(nerf.number("edits.0.best.meanWaves")).isEqualTo(review.number("zones.0.meanWaves"));
    }

    @Test
    void aSweepOfManySiegesFitsASmallHeap() {
        Call swept = Shell.run(
                folder,
                "JAVA_TOOL_OPTIONS=-Xmx24m heathold sweep room.json --set simulation.maxTicks=1 --vary simulation.zombie.health=1..40:1 --runs 10000 --format csv");
        assertThat(swept.out().lines()).hasSize(41);
    }

    @Test
    void wrongCallsNameTheirFlag() {
        assertThat(List.of(
                        sweep("--shard", "4/3"),
                        sweep("--vary", "simulation.zombie.speed=0..2"),
                        Call.of("fortify", room, "--budget", 0),
                        Call.of("fortify", room, "--with", "lava"),
                        Call.of("fortify", room, "--with", "barrier", "--barrier", "health=-1"),
                        Call.of("balance", room, "--vary", "tactic=hold,kite", "--target", "waves=3"),
                        Call.of("balance", room, "--vary", ACCURACY + "=0..1", "--target", "winRate=60")))
                .allMatch(call -> call.exit() == 2
                        && call.err().contains("--")
                        && !call.err().contains("fault"));
    }
}
