package dev.heathold.bench;

import dev.heathold.grid.Workers;
import dev.heathold.scenario.Scenario;
import dev.heathold.tactics.Scores;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Scoring 1024² with 8 entrances, on one thread and on two. */
@State(Scope.Benchmark)
public class ScoringThreads {
    @Param
    public Terrain terrain;

    private final Workers two = Workers.of(2);
    private Scenario room;

    @Setup
    public void build() {
        room = terrain.room(1024, 8);
    }

    @Benchmark
    public Scores oneThread() {
        return Scores.of(room);
    }

    @Benchmark
    public Scores twoThreads() {
        return Scores.of(room, two);
    }
}
