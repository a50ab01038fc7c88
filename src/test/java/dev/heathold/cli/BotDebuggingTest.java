package dev.heathold.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.catalogue.Catalogue;
import dev.heathold.catalogue.Launch;
import dev.heathold.editor.Desk;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BotDebuggingTest {
    private static final String ROOM = "scenarios/two-entrances.json";
    private static final String IMPORTS =
            "import dev.heathold.bots.*; import dev.heathold.grid.*; import java.util.*;\n";

    @TempDir
    Path folder;

    private Path write(String name, String code) throws IOException {
        return Files.writeString(folder.resolve(name + ".java"), IMPORTS + code);
    }

    private Path oops() throws IOException {
        write(
                "Corner",
                "class Corner { static Order order() { return Order.goTo(0, new Cell(0, 0)).because(\"corner\"); } }");
        write("Unused", "this doesn't compile");
        return write(
                "Oops",
                "public class Oops implements Bot { public List<Order> play(SiegeView view) {"
                        + " return List.of(Corner.order(), Order.stand(1).because(\"stay\")); } }");
    }

    @Test
    void ordersAndRefusalsAreEventsAndTheFirstAreNamed() throws IOException {
        Path log = folder.resolve("events.jsonl");
        Call call = Call.of("simulate", ROOM, "--quick", "--runs", 1, "--bot", oops(), "--events", log);
        assertThat(call.out().replaceAll("\\s+", " "))
                .contains(
                        "illegal orders. At tick 0 of seed 1, goTo (0, 0) for id 0, because \"corner\": no walk leads there.");
        assertThat(Files.readAllLines(log).stream().map(line -> line.replace(" ", "")))
                .contains(
                        "{\"seed\":1,\"tick\":0,\"event\":\"refused\",\"defender\":0,\"action\":\"goTo\",\"cell\":[0,0],\"reason\":\"corner\",\"cause\":\"nowalkleadsthere\"}",
                        "{\"seed\":1,\"tick\":0,\"event\":\"ordered\",\"defender\":1,\"action\":\"stand\",\"reason\":\"stay\"}");
    }

    @Test
    void aFaultInAHelperNamesItsFileAndLine() throws IOException {
        Path bot = oops();
        write("Corner", "class Corner { static Order order() { return 7; } }");
        assertThat(Call.of("simulate", ROOM, "--quick", "--bot", bot).err())
                .contains("Corner.java", "line 2", "incompatible types");
        write("Corner", "class Corner { static Order order() { while (true) {} } }");
        assertThat(Call.of("simulate", ROOM, "--quick", "--bot", bot, "--bot-timeout", 0.2)
                        .err())
                .contains("hung", "Corner.java, line 2");
    }

    @Test
    void anyRunOfATournamentOpensInThePlayerByItsSeed() {
        List<Launch> launches = new ArrayList<>();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Cli.run(
                ("tournament " + ROOM
                                + " --quick --rules horde --tactics hold,kite --runs 1 --seed 7 --format json --watch kite:7")
                        .split(" "),
                Catalogue.BUILT_IN,
                new Terminal(
                        InputStream.nullInputStream(),
                        out,
                        new PrintStream(OutputStream.nullOutputStream()),
                        false,
                        false,
                        120),
                (launch, workers) -> {
                    launches.add(launch);
                    return Optional.empty();
                });
        try (Desk desk = new Desk(folder)) {
            desk.work.start(launches.get(0));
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
                    .isEqualTo(new Call(0, out.toString(StandardCharsets.UTF_8), "").number("matches.1.meanWaves"));
        }
        assertThat(Call.of("tournament", ROOM, "--quick", "--tactics", "hold,focus", "--runs", 1, "--watch", 1)
                        .err())
                .contains("--watch must name one of these", "\"focus\"");
    }
}
