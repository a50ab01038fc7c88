package dev.heathold;

import dev.heathold.files.MapFiles;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Chase;
import dev.heathold.scenario.Criterion;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Model;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Tactic;
import dev.heathold.sim.Batch;
import dev.heathold.sim.Frame;
import dev.heathold.sim.Siege;
import dev.heathold.tactics.Scores;
import dev.heathold.tactics.Team;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Release 1's results, as its own code gave them: for its bundled rooms, and for generated ones with every tile. */
class ReleaseOneTest {
    private static final List<Model> MODELS = List.of(Model.OPENNESS, Model.CONSERVED, Model.DIFFUSION, Model.LINEAR);
    private static final List<Criterion> CRITERIA = List.of(
            Criterion.SAFETY, Criterion.LANE, Criterion.TIME, Criterion.FLANK, Criterion.ESCAPE, Criterion.STAGGER);
    private static final Map<String, Scenario> ROOMS = rooms();

    private static Map<String, Scenario> rooms() {
        Map<String, Scenario> rooms = new TreeMap<>();
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/compatibility/v1/rooms"))) {
            files.forEach(file ->
                    rooms.put(file.getFileName().toString(), MapFiles.open(file).scenario()));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return rooms;
    }

    @Test
    void scoresAndRankingsKeepTheirBits() throws IOException {
        Golden golden = new Golden("v1/scores.txt");
        ROOMS.forEach((name, room) -> {
            for (Model model : MODELS) {
                Scores scores = Scores.of(room.with(Settings.SCORING_MODEL, model));
                golden.pin(name + " " + model.key() + " danger", digest -> digest.add(scores.danger()));
                golden.pin(name + " " + model.key() + " score", digest -> digest.add(scores.field()));
                golden.pin(
                        name + " " + model.key() + " ranking",
                        digest -> scores.ranking(25)
                                .forEach(position -> digest.add(position.cell().toString())));
            }
            Scores scores = Scores.of(room);
            CRITERIA.forEach(criterion ->
                    golden.pin(name + " " + criterion.key(), digest -> digest.add(scores.field(criterion))));
            golden.pin(
                    name + " team",
                    digest -> Team.choose(scores, 3).members().forEach(member -> {
                        digest.add(member.cell().toString());
                        member.covers().forEach(cover -> digest.add(cover.entrance(), cover.underFire()));
                    }));
        });
        golden.check();
    }

    @Test
    void siegesKeepTheirEvents() throws IOException {
        Golden golden = new Golden("v1/sieges.txt");
        ROOMS.forEach((name, room) -> {
            Scenario team = room.withDefenders(Scores.of(room).ranking(3).stream()
                    .map(position -> Defender.standingOn(position.cell()))
                    .toList());
            for (Chase chase : List.of(Chase.DIRECT, Chase.DISTANCE, Chase.HEAT)) {
                for (Tactic tactic : List.of(Tactic.HOLD, Tactic.FALLBACK)) {
                    String label = name + " " + chase.key() + " " + tactic.key();
                    UnaryOperator<Scenario> ruled =
                            manned -> manned.with(Settings.CHASE, chase).with(Settings.TACTIC, tactic);
                    golden.pin(label + " top-three", digest -> play(ruled.apply(team), digest));
                    if (!room.defenders().isEmpty()) {
                        golden.pin(label + " own-team", digest -> play(ruled.apply(room), digest));
                    }
                }
            }
        });
        golden.check();
    }

    private static void play(Scenario room, Golden.Digest digest) {
        Siege siege = new Siege(room, 1);
        while (!siege.isOver()) {
            Frame frame = siege.step();
            digest.add(frame.events().toString());
            digest.add(frame.waves(), frame.kills(), frame.zombies().size());
        }
        digest.add(siege.finish());
        // A batch reuses its buffers from run to run, which a lone siege doesn't.
        Batch.play(room, 2, 2, Workers.single()).runs().forEach(digest::add);
    }
}
