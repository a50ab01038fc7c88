package dev.heathold.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.cli.Call;
import dev.heathold.editor.experiments.Experiments;
import dev.heathold.editor.experiments.Exports;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.report.Format;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds each export to the bytes that the command line writes for the saved room. */
class ExportsTest {
    private static final Map<String, String> COMMANDS = Map.ofEntries(
            Map.entry("positions", "rank NOW --runs 3"),
            Map.entry("candidates", "rank NOW --all --quick"),
            Map.entry("openness", "heat NOW --layer openness"),
            Map.entry("conserved", "heat NOW --layer conserved"),
            Map.entry("models", "compare NOW"),
            Map.entry("why", "explain NOW 5,2"),
            Map.entry("warnings", "check NOW"),
            Map.entry("simulate", "simulate NOW --runs 3 --size 3"),
            Map.entry("tournament", "tournament NOW --runs 3 --size 3"),
            Map.entry("heat", "heat NOW --layer survival --runs 3"),
            Map.entry("trial", "trial NOW --runs 3"));
    private static final Map<String, String> PINNED_COMMANDS =
            Map.of("models", "compare BEFORE NOW", "simulate", "simulate BEFORE NOW --runs 3 --size 3");

    @TempDir
    Path folder;

    private Desk desk;
    private Path now;
    private Path before;

    @BeforeEach
    void open() {
        now = folder.resolve("now.json");
        before = folder.resolve("before.json");
        desk = new Desk(folder);
        desk.work.edited.replace(
                Scenario.of(Grid.parse("......", "..##..", "......"), Entrance.at(0, 1))
                        .with(Settings.MAX_TICKS, 10),
                true);
        Desk.setRuns(desk.work, 3);
        desk.work.rooms.team.size.set(3);
    }

    @AfterEach
    void close() {
        desk.close();
        assertThat(desk.dialogs.heard).isEmpty();
    }

    @Test
    void everyExportIsWhatItsCommandWrites() throws IOException {
        saveAs(now);
        Experiments experiments = desk.work.experiments;
        desk.work.toolbox.inspect(new Cell(5, 2));
        List<Exports.Export> panesAsTheyStart = desk.work.exports.all();
        List.<Runnable>of(
                        () -> experiments.run("simulate"),
                        () -> experiments.run("heat"),
                        () -> desk.work.experiments.run("tournament"),
                        () -> experiments.run("trial"))
                .forEach(this::run);
        Map<String, Exports.Export> exports = new TreeMap<>();
        Stream.concat(panesAsTheyStart.stream(), desk.work.exports.all().stream())
                .forEach(export -> exports.put(export.suffix(), export));
        assertThat(exports.keySet()).isEqualTo(COMMANDS.keySet());
        for (Exports.Export export : exports.values()) {
            for (Format format : export.formats()) {
                assertThat(exported(export, format))
                        .hasSameBinaryContentAs(written(COMMANDS.get(export.suffix()), format));
            }
        }
    }

    @Test
    void aPinnedRoomIsComparedAsTwoFilesAreButForTheirNames() throws IOException {
        saveAs(before);
        desk.work.rooms.pin();
        desk.paintWall(2, 2);
        saveAs(now);
        run(() -> desk.work.experiments.run("simulate"));
        List<Exports.Export> exports = desk.work.exports.all().stream()
                .filter(export -> PINNED_COMMANDS.containsKey(export.suffix()))
                .toList();
        assertThat(exports).hasSize(2);
        for (Exports.Export export : exports) {
            for (Format format : List.of(Format.CSV, Format.JSON)) {
                String written = Files.readString(written(PINNED_COMMANDS.get(export.suffix()), format));
                assertThat(Files.readString(exported(export, format)))
                        .isEqualTo(written.replace(before.toString(), "before").replace(now.toString(), "now"));
            }
        }
    }

    private void saveAs(Path file) {
        desk.dialogs.paths.add(file);
        assertThat(desk.work.saving.saveAs()).isTrue();
    }

    private Path exported(Exports.Export export, Format format) {
        Path file = folder.resolve(export.suffix() + "-" + format.key());
        desk.dialogs.paths.add(file);
        run(() -> desk.work.exports.export(export, format));
        return file;
    }

    private Path written(String command, Format format) throws IOException {
        Path file = folder.resolve("written");
        Files.deleteIfExists(file);
        Stream<Object> words = Stream.of(command.split(" ", -1)).map(word -> switch (word) {
            case "NOW" -> now;
            case "BEFORE" -> before;
            default -> word;
        });
        Stream<Object> output =
                format == Format.JSONL ? Stream.of("--events", file) : Stream.of("--format", format.key(), "-o", file);
        Call call = Call.of(Stream.concat(words, output).toArray());
        assertThat(call.exit()).as(call.err()).isZero();
        return file;
    }

    private void run(Runnable action) {
        action.run();
        desk.settle();
    }
}
