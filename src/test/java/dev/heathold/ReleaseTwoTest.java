package dev.heathold;

import dev.heathold.files.MapFiles;
import dev.heathold.grid.Workers;
import dev.heathold.heat.HeatModel;
import dev.heathold.scenario.Model;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Siege;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Version 2's sieges, pinned: under each bundled rule set, and under seeded mixes of every rule. */
class ReleaseTwoTest {
    @Test
    void siegesKeepTheirEvents() throws IOException {
        Golden golden = new Golden("v2/sieges.txt");
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/compatibility/v2/rooms"))) {
            for (Path file : files.toList()) {
                Scenario room = MapFiles.open(file).scenario();
                golden.pin(file.getFileName() + " own-tactic", digest -> play(new Siege(room, 1), digest));
                golden.pin(
                        file.getFileName() + " restless",
                        digest -> play(new Siege(room, () -> RandomRules.restless(1), 1, Workers.single()), digest));
                Stream.of(Model.values())
                        .forEach(model -> golden.pin(
                                file.getFileName() + " " + model.key(),
                                digest -> digest.add(HeatModel.of(model).danger(room))));
            }
        }
        golden.check();
    }

    private static void play(Siege siege, Golden.Digest digest) {
        while (!siege.isOver()) {
            digest.add(siege.step().events().toString());
        }
        digest.add(siege.finish());
        digest.add(siege.wavesHeld());
    }
}
