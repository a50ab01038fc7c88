package dev.heathold.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.Rooms;
import dev.heathold.cli.Call;
import dev.heathold.files.MapFiles;
import dev.heathold.files.RuleFile;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Rect;
import dev.heathold.grid.Tile;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Tactic;
import dev.heathold.sim.Batch;
import dev.heathold.sim.Event;
import dev.heathold.sim.Frame;
import dev.heathold.sim.Siege;
import dev.heathold.tactics.Lineup;
import dev.heathold.tactics.Loop;
import dev.heathold.tactics.Scores;
import dev.heathold.tactics.Team;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LoopsTest {
    private static final Sampling FEW = Sampling.ofRuns(4);
    private static final Cell MIDDLE = new Cell(13, 8);

    /** A ring of rooms round a solid block, with one tight place at the south. */
    private static Scenario ring() {
        Grid grid = Grid.builder(28, 18, Tile.WALL)
                .fill(new Rect(1, 1, 26, 16), Tile.FLOOR)
                .fill(new Rect(6, 6, 16, 6), Tile.WALL)
                .fill(new Rect(13, 12, 1, 2), Tile.WALL)
                .set(0, 2, Tile.FLOOR)
                .build();
        return RuleFile.bundled("rounds")
                .applyTo(Scenario.of(grid, Entrance.at(0, 2)))
                .with(Settings.MAX_TICKS, 5000);
    }

    @Test
    void aLoopIsClosedAndKnowsItsTightestPlace() {
        List<Loop> loops = Loop.in(ring());
        assertThat(loops).hasSize(1);
        List<Cell> cells = loops.get(0).cells();
        assertThat(IntStream.range(0, cells.size()))
                .allMatch(place -> cells.get(place).squaredDistanceTo(cells.get((place + 1) % cells.size())) <= 2);
        assertThat(cells).doesNotHaveDuplicates().allMatch(ring().playersGround()::contains);
        assertThat(loops.get(0).tightest()).containsExactly(new Cell(13, 14), new Cell(13, 15), new Cell(13, 16));
    }

    @Test
    void aPillarIsNoLoopAndNorIsAWayThroughAWindow() {
        assertThat(Loop.in(Rooms.drawn("E......", "...#...", "......."))).isEmpty();
        Barrier window = Barrier.of(Loop.in(ring()).get(0).tightest(), Barrier.HEALTH.is(3), Barrier.WINDOW.is(true));
        assertThat(Loop.in(ring().withBarriers(List.of(window)))).isEmpty();
    }

    @Test
    void aRunnerGoesRoundAndKeepsKilling() {
        Scenario room = ring().withDefenders(List.of(Defender.at(24, 9))).with(Settings.TACTIC, Tactic.TRAIN);
        Siege siege = new Siege(room, 1);
        double angle = 0;
        double turned = 0;
        int lastKill = 0;
        while (!siege.isOver()) {
            Frame frame = siege.step();
            lastKill = frame.zombies().isEmpty() || frame.events().stream().anyMatch(Event.Killed.class::isInstance)
                    ? frame.ticks()
                    : lastKill;
            assertThat(frame.ticks() - lastKill).isLessThan(200);
            for (Frame.Body runner : frame.defenders()) {
                double now =
                        Math.atan2(runner.at().y() - MIDDLE.y(), runner.at().x() - MIDDLE.x());
                turned += Math.abs(Math.IEEEremainder(now - angle, 2 * Math.PI));
                angle = now;
            }
        }
        assertThat(turned / (2 * Math.PI)).isGreaterThan(1);
    }

    @Test
    void aRunnerOutlastsAKiterAmongConnectedRooms() {
        Scenario bare = RuleFile.bundled("rounds").applyTo(Rooms.level(3005));
        Scenario room = bare.withDefenders(
                Defender.standingOnEach(Team.choose(Scores.of(bare), 1).cells()));
        ToDoubleFunction<Tactic> waves =
                tactic -> Batch.play(room.with(Settings.TACTIC, tactic), 1, 6, Workers.allCores())
                        .waves()
                        .mean();
        assertThat(waves.applyAsDouble(Tactic.TRAIN)).isGreaterThan(1.2 * waves.applyAsDouble(Tactic.KITE));
    }

    @Test
    void theReviewDrawsAWinningLoopAndNerfBreaksIt(@TempDir Path folder) {
        Path file = folder.resolve("ring.json");
        MapFiles.write(ring(), file);
        assertThat(Call.of("review", file, "--size", 1, "--runs", 4, "--format", "html")
                        .out())
                .contains(
                        "Where will players run circles?",
                        "Loop 1 wins the level",
                        "where it is 3 cells wide",
                        "The loops, with their tightest places");
        Analysis analysis = Analysis.of(ring());
        Nerf nerf = Nerf.of(
                analysis,
                Lineup.of(ring(), 1),
                new Nerf.Aim(Optional.empty(), 2, Set.of(MapEdit.Kind.BLOCK)),
                FEW,
                Workers.allCores());
        assertThat(nerf.edits()).map(step -> step.edit().kind()).containsExactly(MapEdit.Kind.BLOCK);
        assertThat(Loop.in(nerf.nerfed())).isEmpty();
        assertThat(nerf.nerfed().playersGround().isAllTheFloor()).isTrue();
    }
}
