package dev.heathold.bench;

import dev.heathold.analysis.Analysis;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Rect;
import dev.heathold.grid.Tile;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Criterion;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Weighting;
import dev.heathold.tactics.Position;
import java.util.List;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** From an edit to a new ranking on 1024² with 8 entrances, on the threads that the editor uses. Each call is timed alone. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@Fork(jvmArgs = {"-Xms2g", "-Xmx2g", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 2)
@Measurement(iterations = 5)
public class Repairing {
    private static final int SIDE = 1024;

    @Param
    public Terrain terrain;

    private final Workers workers = Workers.allCores();
    private final Random random = new Random(1);
    private Analysis analysis;

    @Setup
    public void rankOnce() {
        rank(Analysis.of(Weighting.recommended(terrain.room(SIDE, 8))));
    }

    private List<Position> rank(Analysis next) {
        analysis = next;
        return List.copyOf(next.scores(workers).ranking(10));
    }

    @Benchmark
    public List<Position> afresh() {
        return rank(Analysis.of(analysis.scenario()));
    }

    @Benchmark
    public List<Position> within() {
        return rank(Analysis.of(analysis.scenario().toBuilder()
                .within(List.of(new Rect(500, 500, 32, 32)))
                .build()));
    }

    /** Paints a wall on a random cell, or erases the one that is there. */
    @Benchmark
    @Warmup(iterations = 20)
    @Measurement(iterations = 100)
    public List<Position> stroke() {
        Grid grid = analysis.scenario().grid();
        Cell cell = new Cell(random.nextInt(SIDE), random.nextInt(SIDE));
        Tile tile = grid.tile(cell) == Tile.WALL ? Tile.FLOOR : Tile.WALL;
        return rank(analysis.then(analysis.scenario()
                .withGrid(grid.toBuilder().set(cell.x(), cell.y(), tile).build())));
    }

    @Benchmark
    @Warmup(iterations = 20)
    @Measurement(iterations = 50)
    public List<Position> slider() {
        return rank(
                analysis.then(analysis.scenario().with(Settings.weightOf(Criterion.LANE), 5 * random.nextDouble())));
    }
}
