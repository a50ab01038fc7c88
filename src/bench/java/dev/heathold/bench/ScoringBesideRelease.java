package dev.heathold.bench;

import dev.heathold.scenario.Scenario;
import dev.heathold.tactics.Scores;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Scoring and ranking 256² afresh with 64 entrances and version 1's weights, beside release 1. Ours also rates the newer criteria. */
@State(Scope.Benchmark)
public class ScoringBesideRelease {
    /** Gives the best cell's score. */
    static final class Rank implements Supplier<Double> {
        private final Scenario room;

        Rank(Terrain terrain) {
            room = terrain.room(256, 64);
        }

        @Override
        public Double get() {
            return Scores.of(room).ranking(10).get(0).score();
        }
    }

    @Param
    public Terrain terrain;

    private Supplier<?> ours;
    private Supplier<?> old;

    @Setup
    public void checkThatBothAgree() {
        ours = new Rank(terrain);
        old = ReleaseOne.make(Rank.class, terrain);
        if (!ours.get().equals(old.get())) {
            throw new IllegalStateException("The score differs from release 1's.");
        }
    }

    @Benchmark
    public Object heathold() {
        return ours.get();
    }

    @Benchmark
    public Object releaseOne() {
        return old.get();
    }
}
