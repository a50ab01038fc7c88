package dev.heathold.heat;

import dev.heathold.Rooms;
import dev.heathold.bench.Terrain;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Workers;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.heat.diffusion.Averaging;
import dev.heathold.heat.diffusion.Diffusion;
import dev.heathold.scenario.Settings;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import sim.app.heatbugs.Diffuser;
import sim.app.heatbugs.HeatBugs;

/** A step of the diffusion danger map on 1024², warm everywhere. Ours is the mean over one pass, as a map takes them. */
@State(Scope.Benchmark)
public class Diffusing {
    private static final int SIDE = 1024;

    @Param
    public Terrain terrain;

    private Diffusion alone;
    private Diffusion shared;
    private HeatBugs bugs;
    private final Diffuser diffuser = new Diffuser();

    @Setup
    public void warmUp() {
        Grid grid = terrain.room(SIDE, 0).grid();
        alone = new Diffusion(FlatGrid.of(grid), Averaging.ofDanger(Settings.DEFAULTS), Scheduler.SINGLE);
        shared = new Diffusion(FlatGrid.of(grid), Averaging.ofDanger(Settings.DEFAULTS), Scheduler.of(Workers.of(2)));
        bugs = new HeatBugs(1, SIDE, SIDE, 0);
        Random random = new Random(1);
        Rooms.walkable(grid).forEach(cell -> {
            float heat = 0.5f + random.nextFloat();
            alone.set(FlatGrid.of(grid).index(cell), heat);
            shared.set(FlatGrid.of(grid).index(cell), heat);
            bugs.valgrid.field[cell.x()][cell.y()] = heat;
        });
    }

    @Benchmark
    @OperationsPerInvocation(Diffusion.STEPS_PER_PASS)
    public void heathold() {
        alone.step(Diffusion.STEPS_PER_PASS);
    }

    @Benchmark
    @OperationsPerInvocation(Diffusion.STEPS_PER_PASS)
    public void twoThreads() {
        shared.step(Diffusion.STEPS_PER_PASS);
    }

    @Benchmark
    public void mason() {
        diffuser.step(bugs);
    }
}
