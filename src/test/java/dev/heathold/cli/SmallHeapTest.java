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
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Work that must fit in 256 MB, each in a Java of its own. */
class SmallHeapTest {
    @TempDir
    Path folder;

    private String run(Scenario room, String line) throws IOException, InterruptedException {
        Path file = folder.resolve("room.json");
        MapFiles.write(room, file);
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-cp",
                System.getProperty("java.class.path"),
                "dev.heathold.Main"));
        command.addAll(List.of(line.split(" ", -1)));
        command.addAll(List.of(file.toString(), "--threads", "16"));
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
    void theLargestTeamAgainstTheMostEntrances() throws IOException, InterruptedException {
        assertThat(run(Rooms.noise(2, 96, 96, 1000), "team --size 256 --quick --format csv"))
                .contains("\n256,");
    }
}
