package dev.heathold.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.heathold.catalogue.Catalogue;
import dev.heathold.files.io.Destination;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Where results go, and what happens when they can't. */
@EnabledOnOs(OS.LINUX)
class OutputTest {
    @TempDir
    Path folder;

    private Path room;
    private String ranking;

    @BeforeEach
    void writeRoom() throws IOException {
        room = Files.writeString(folder.resolve("room.txt"), "#####\nE...#\n#...#\n#####\n");
        ranking = Call.of("rank", room).out();
        assertThat(ranking).contains("score");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"/dev/stdout", "/dev/fd/1", "/proc/self/fd/1", "/proc/thread-self/fd/1", "/dev/../dev/fd/./1"})
    void everyNameOfStandardOutputIsAsADash(String name) {
        assertThat(Destination.of(Path.of(name)).isOwnDescriptor(1)).isTrue();
        Call call = Call.of("rank", room, "-o", name);
        assertThat(call.out()).isEqualTo(ranking);
        assertThat(call.err()).doesNotContain("Wrote");
    }

    @Test
    void standardErrorGetsTheResultAndNoMore() {
        Call call = Call.of("rank", room, "-o", "/dev/stderr");
        assertThat(call.out()).isEmpty();
        assertThat(call.err()).endsWith(ranking);
    }

    @Test
    void theFileBehindADescriptorIsNeverReplaced() {
        Call call = Shell.run(folder, """
                echo KEEP > log
                ln -s /dev/stdout link
                heathold rank room.txt -o link >> log
                heathold rank room.txt -o /dev/fd/3 3>> log
                heathold rank room.txt -o /dev/stdin < log
                """);
        assertThat(folder.resolve("log")).content().isEqualTo("KEEP\n" + ranking + ranking);
        assertThat(call.exit()).isEqualTo(Cli.FAILURE);
        assertThat(call.err()).contains("/dev/stdin: can't write it: that descriptor isn't open for writing");
    }

    @Test
    void aReadOnlyFolderIsRefusedBeforeTheRoomIsEvenRead() throws IOException {
        // Root may write anywhere, until it gives that right up.
        String asAnyone =
                "[ $(id -u) != 0 ] || RIGHTS='setpriv --inh-caps=-dac_override --bounding-set=-dac_override'\n";
        assumeTrue(Shell.run(folder, asAnyone + "$RIGHTS true").exit() == 0);
        Call call = Shell.run(folder, asAnyone + """
                mkdir locked && echo KEEP > locked/old.csv && ln -s locked/old.csv link.csv && chmod a-w locked
                heathold rank missing.json -o locked/new.csv
                heathold rank missing.json -o link.csv
                chmod u+w locked
                """);
        String why = ": can't write it: the folder " + folder.toRealPath().resolve("locked")
                + " is read-only. Choose another folder.";
        assertThat(call.err().lines()).containsExactly("heathold: locked/new.csv" + why, "heathold: link.csv" + why);
        assertThat(folder.resolve("locked").toFile().list()).containsExactly("old.csv");
    }

    @ParameterizedTest
    @ValueSource(strings = {"No space left on device", "Broken pipe"})
    void aPictureOrAFilmThatCannotBeWrittenFailsAsCsvDoes(String reason) {
        Call csv = failing(reason, "heat", "csv");
        assertThat(csv.exit()).isEqualTo(reason.equals("Broken pipe") ? Cli.SUCCESS : Cli.FAILURE);
        assertThat(csv.err())
                .isEqualTo(csv.exit() == 0 ? "" : "heathold: standard output: can't write it: " + reason + ".");
        assertThat(failing(reason, "heat", "png")).isEqualTo(csv);
        assertThat(failing(reason, "simulate", "gif")).isEqualTo(csv);
    }

    private Call failing(String reason, String command, String format) {
        OutputStream broken = new OutputStream() {
            @Override
            public void write(int next) throws IOException {
                throw reason.equals("Broken pipe") ? new StandardOutput.ReaderGone() : new IOException(reason);
            }

            @Override
            public void write(byte[] bytes, int from, int length) throws IOException {
                write(0);
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int exit = Cli.run(
                new String[] {command, room.toString(), "--format", format, "--set", "simulation.maxTicks=5"},
                Catalogue.BUILT_IN,
                new Terminal(
                        InputStream.nullInputStream(),
                        broken,
                        new PrintStream(err, true, StandardCharsets.UTF_8),
                        false,
                        false,
                        120),
                (launch, workers) -> Optional.empty());
        return new Call(
                exit,
                "",
                err.toString(StandardCharsets.UTF_8)
                        .lines()
                        .filter(line -> line.startsWith("heathold:"))
                        .collect(Collectors.joining()));
    }

    @Test
    void aLinkedFileThatTheLocaleCannotSpellIsAnsweredWithTheFix() throws IOException {
        Files.writeString(folder.resolve("map.tmx"), """
        <map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
          <tileset firstgid="1" source="décor.tsx"/>
          <layer name="walls" width="2" height="1"><data encoding="csv">1,0</data></layer>
        </map>
        """);
        assertThat(Shell.run(folder, "LANG=xx_XX.UTF-8 heathold convert map.tmx")
                        .err())
                .contains("décor.tsx", "LC_ALL=C.UTF-8");
    }

    @Test
    void aNameThatTheLocaleCannotSpellIsAnsweredWithTheFix() {
        Call call = Shell.run(folder, """
                mkdir été && cp room.txt café.txt && cp room.txt été
                export LANG=xx_XX.UTF-8
                heathold rank café.txt
                (cd été && heathold rank room.txt)
                LC_ALL=C.UTF-8 heathold rank café.txt -o été/é.txt --format table && cat été/é.txt
                rm -r été café.txt
                """);
        assertThat(call.err().lines().filter(line -> line.startsWith("heathold:")))
                .hasSize(2)
                .allMatch(line -> line.contains("can't read in this locale") && line.contains("LC_ALL=C.UTF-8"));
        assertThat(call.out()).contains("score");
    }
}
