package dev.heathold.learning;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.cli.Call;
import dev.heathold.editor.Desk;
import dev.heathold.files.MapFiles;
import dev.heathold.files.Opened;
import dev.heathold.files.RuleFile;
import dev.heathold.files.importers.Examples;
import dev.heathold.files.io.AtomicFile;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Tactic;
import dev.heathold.sim.Batch;
import dev.heathold.sim.Tally;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EpisodeTest {
    private static final int RADIUS = 2;

    @TempDir
    Path folder;

    /** Plays random actions for at most some ticks, saves them, and returns the waves held. */
    static double record(Scenario room, int ticks, Path file) {
        Arena arena = new Arena("room", room, RADIUS);
        Environment environment = new Environment(arena, 7, Optional.of(Tactic.SQUAD), false);
        byte[] report = new byte[Environment.bytesFor(arena.agents.size(), RADIUS)];
        Random random = new Random(1);
        for (int tick = 0; tick < ticks; tick++) {
            byte[] actions = new byte[arena.agents.size()];
            IntStream.range(0, actions.length).forEach(agent -> actions[agent] = (byte) random.nextInt(12));
            environment.step(actions, 0);
            environment.report(RADIUS, report, 0);
        }
        AtomicFile.write(file, environment.saved());
        return java.nio.ByteBuffer.wrap(report)
                .order(java.nio.ByteOrder.LITTLE_ENDIAN)
                .getDouble(8);
    }

    @Test
    void anEpisodeUnderAnyRulesReplaysToItsOwnWavesWithNoIllegalOrder() {
        Path file = folder.resolve("run.json");
        for (String rules : RuleFile.BUNDLED) {
            double waves = record(RuleFile.bundled(rules).applyTo(Examples.read("boarded-house")), 20_000, file);
            Opened opened = MapFiles.open(file);
            assertThat(opened.warnings()).isEmpty();
            Batch replay = Batch.play(
                    opened.scenario(),
                    EpisodeBot.matchOf(opened.scenario(), opened.episode().orElseThrow())
                            .bot()
                            .orElseThrow(),
                    7,
                    1,
                    Workers.single());
            assertThat(replay.wavesOf(0)).as(rules).isPositive().isEqualTo(waves);
            assertThat(replay.total(0, Tally.ILLEGAL)).isZero();
        }
    }

    @Test
    void anUnfinishedOneStopsWhereItHadGotTo() {
        record(Examples.read("boarded-house"), 25, folder.resolve("run.json"));
        assertThat(MapFiles.open(folder.resolve("run.json")).scenario().get(Settings.MAX_TICKS))
                .isEqualTo(25);
    }

    @Test
    void theEditorPlaysOneAsItOpensAndNeverSavesOverIt() throws IOException {
        Path file = folder.resolve("run.json");
        double waves = record(Examples.read("boarded-house"), 20_000, file);
        try (Desk desk = new Desk(folder)) {
            desk.work.opening.open(file);
            desk.settle();
            desk.work.playback.seek(desk.work.playback.length.get());
            desk.settle();
            assertThat(desk.work
                            .playback
                            .moment
                            .result
                            .get()
                            .orElseThrow()
                            .frame()
                            .wavesHeld())
                    .isEqualTo(waves);
            assertThat(desk.work.notice.get()).startsWith("Seed 7, a saved episode");
            assertThat(desk.work.playback.playedBy.get()).isPresent();
            assertThat(desk.work.opening.hasFile()).isFalse();
            assertThat(desk.work.file.isSource(file)).isTrue();

            Files.writeString(file, Files.readString(file).replace("\"seed\": 7", "\"seed\": 8"));
            desk.work.opening.open(file);
            desk.settle();
            assertThat(desk.work.notice.get()).contains("plays otherwise now");
        }
    }

    @Test
    void aDamagedOneIsRefusedAtItsLine() throws IOException {
        Path file = folder.resolve("run.json");
        record(Examples.read("boarded-house"), 25, file);
        assertThat(Call.of("convert", file, "--refresh", "-o", file).exit()).isNotZero();
        Files.writeString(file, Files.readString(file).replace("\"actions\": [\"", "\"actions\": [\"z"));
        assertThat(Call.of("convert", file).err()).containsPattern("line \\d+: an agent's actions must be a digit");
    }
}
