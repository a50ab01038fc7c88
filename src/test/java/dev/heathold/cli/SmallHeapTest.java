package dev.heathold.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.Rooms;
import dev.heathold.files.MapFiles;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Tile;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Scenario;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Work that must fit in 256 MB, each in a Java of its own. */
class SmallHeapTest {
    @TempDir
    Path folder;

    private String run(Scenario room, String line) throws IOException, InterruptedException {
        Path file = folder.resolve("room.json");
        MapFiles.write(room, file);
        return run(line + " " + file);
    }

    private static String run(String line) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-cp",
                System.getProperty("java.class.path"),
                "dev.heathold.Main"));
        command.addAll(List.of(line.split(" ", -1)));
        command.addAll(List.of("--threads", "16"));
        Process java = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(java.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(java.waitFor()).as(output).isZero();
        return output;
    }

    @Test
    void siegesByScentOnALargeMap() throws IOException, InterruptedException {
        Scenario room = Scenario.of(Grid.builder(1024, 1024, Tile.FLOOR).build(), Entrance.at(0, 0))
                .withDefenders(List.of(Defender.at(500, 500)));

        assertThat(run(room, "simulate --runs 32 --set simulation.chase=heat --set simulation.maxTicks=20"))
                .contains("32 timeout");
    }

    @Test
    void aLogOfAMillionRows() throws IOException, InterruptedException {
        Path level = folder.resolve("level.json");
        MapFiles.write(Scenario.of(Grid.builder(30, 30, Tile.FLOOR).build(), Entrance.at(0, 0)), level);
        Path log = Files.write(
                folder.resolve("log.csv"),
                () -> Stream.<CharSequence>concat(
                                Stream.of("x,y,ticks"),
                                IntStream.range(0, 1_000_000)
                                        .mapToObj(row -> (1 + row % 29) + "," + row % 7 + "," + row % 100))
                        .iterator());

        assertThat(run("playtest " + level + " " + log + " --runs 1")).contains("From 1,000,000 rows");
    }

    @Test
    void theLargestTeamAgainstTheMostEntrances() throws IOException, InterruptedException {
        assertThat(run(Rooms.noise(2, 96, 96, 1000), "team --size 256 --quick --format csv"))
                .contains("\n256,");
    }
}
