package dev.heathold.bench;

import dev.heathold.files.importers.Examples;
import dev.heathold.grid.Workers;
import dev.heathold.heat.HeatModel;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Model;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Batch;
import dev.heathold.tactics.Scores;
import dev.heathold.tactics.Team;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** The two-entrance room: its sieges on one thread, and what a second thread costs where there is little to share. */
@State(Scope.Benchmark)
public class SmallRoom {
    private static final int RUNS = 100;

    private final Workers two = Workers.of(2);
    private final Scenario room = Examples.read(Examples.DEFAULT);
    private final Scenario lone = manned(1);
    private final Scenario team = manned(3);

    /** The best places, whose sieges last longest. */
    private Scenario manned(int size) {
        return room.withDefenders(Team.choose(Scores.of(room), size).cells().stream()
                .map(Defender::standingOn)
                .toList());
    }

    @Benchmark
    @OperationsPerInvocation(RUNS)
    public Batch siegeOfOne() {
        return Batch.play(lone, 1, RUNS, Workers.single());
    }

    @Benchmark
    @OperationsPerInvocation(RUNS)
    public Batch siegeOfThree() {
        return Batch.play(team, 1, RUNS, Workers.single());
    }

    @Benchmark
    public List<Object> oneThread() {
        return diffuseAndScore(Workers.single());
    }

    @Benchmark
    public List<Object> twoThreads() {
        return diffuseAndScore(two);
    }

    private List<Object> diffuseAndScore(Workers workers) {
        return List.of(HeatModel.of(Model.DIFFUSION).danger(room, workers), Scores.of(room, workers));
    }
}
