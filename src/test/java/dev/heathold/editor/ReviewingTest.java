package dev.heathold.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.Rooms;
import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.experiment.Parameters;
import dev.heathold.cli.Call;
import dev.heathold.editor.experiments.SiegeHistory;
import dev.heathold.files.MapFiles;
import dev.heathold.grid.Workers;
import dev.heathold.report.Format;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.sim.Batch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReviewingTest {
    private static final Scenario ROOM =
            Rooms.drawn("###E########", "#.....######", "#.....######", "E..........#", "#.....######", "############");

    @TempDir
    Path folder;

    private Desk desk;

    @BeforeEach
    void open() {
        desk = new Desk(folder);
        desk.work.edited.replace(
                ROOM.toBuilder()
                        .name("Yard")
                        .build()
                        .withDefenders(List.of(Defender.at(10, 3)))
                        .with(Settings.MAX_TICKS, 900),
                true);

        Desk.setRuns(desk.work, 3);
    }

    @AfterEach
    void close() {
        desk.close();
        assertThat(desk.dialogs.heard).isEmpty();
    }

    private void run(Runnable action) {
        action.run();
        desk.settle();
    }

    private Path saved(String name) {
        MapFiles.write(desk.room(), folder.resolve(name));
        return folder.resolve(name);
    }

    private String exportedPage() throws IOException {
        Path page = folder.resolve("page.html");
        desk.dialogs.paths.add(page);
        run(() -> desk.work.exports.export(
                desk.work.experiments.cards.get().get(0).export(), Format.HTML));
        return Files.readString(page);
    }

    @Test
    void thePageIsTheCommandLinesForOneRoomAndForAPinnedPair() throws IOException {
        Path before = saved("before.json");
        run(() -> desk.work.experiments.run("review"));

        assertThat(exportedPage())
                .isEqualTo(Call.of("review", before, "--runs", 3, "--format", "html")
                        .out());

        desk.work.rooms.pin();
        desk.paintWall(5, 2);
        run(() -> desk.work.experiments.run("review"));

        assertThat(exportedPage())
                .isEqualTo(Call.of("review", before, saved("after.json"), "--runs", 3, "--format", "html")
                        .out());
    }

    @Test
    void theHistorySaysWhatChangedAndPairsTheSeedsThatRunsShare() {
        SiegeHistory history = desk.work.experiments.history;
        Scenario first = desk.room();
        run(() -> desk.work.experiments.run("review"));
        desk.paintWall(5, 2);
        run(() -> desk.work.experiments.run("simulate"));
        desk.work.edited.apply("reload", room -> room.with(Settings.DEFENDER_RELOAD, 9));
        run(() -> desk.work.experiments.run("simulate"));
        List<SiegeHistory.Entry> entries = history.entries.get();
        assertThat(entries.get(1).change()).isEqualTo("changed 1 cell");
        assertThat(entries.get(0).change()).contains("reload").endsWith("→ 9");

        run(() -> history.compareWith(entries.get(2)));
        assertThat(desk.work.rooms.before.get().map(Analysis::scenario)).contains(first);
        assertThat(history.gainOf(entries.get(0)))
                .contains(Batch.play(desk.room(), 1, 3, Workers.single())
                        .wavesOver(Batch.play(first, 1, 3, Workers.single())));
        run(desk.work.rooms::unpin);
        assertThat(history.baseline.get()).isEmpty();

        desk.work.choices.number(Parameters.SEED).set(100);
        run(() -> desk.work.experiments.run("simulate"));
        assertThat(history.gainOf(history.entries.get().get(0))).isEmpty();
    }

    @Test
    void theTimelineMarksEachWave() {
        run(() -> desk.work.playback.step(0));
        int start = desk.room().get(Settings.WAVE_START);
        int every = desk.room().get(Settings.WAVE_EVERY);
        assertThat(desk.work.playback.waveStarts.get()).startsWith(start + 1, start + 1 + every, start + 1 + 2 * every);
        run(desk.work.playback::stop);
        assertThat(desk.work.playback.waveStarts.get()).isEmpty();
    }
}
