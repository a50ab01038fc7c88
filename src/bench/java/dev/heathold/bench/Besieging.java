package dev.heathold.bench;

import dev.heathold.files.RuleFile;
import dev.heathold.format.importers.Examples;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Batch;
import dev.heathold.tactics.Lineup;
import dev.heathold.tactics.Scores;
import dev.heathold.tactics.Team;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Sieges of four in the two-entrance room, on one thread: classic ones beside release 1's, and under each new rule set. */
public class Besieging {
    private static final int RUNS = 50;

    /** A batch, which gives the mean of the ticks held. */
    static final class Classic implements Supplier<Double> {
        private final Scenario room;

        Classic() {
            Scenario empty = Examples.read(Examples.DEFAULT);
            room = empty.withDefenders(Team.choose(Scores.of(empty), 4).cells().stream()
                    .map(Defender::standingOn)
                    .toList());
        }

        @Override
        public Double get() {
            return Batch.play(room, 1, RUNS, Workers.single()).held().mean();
        }
    }

    /** Both releases' classic sieges. */
    @State(Scope.Benchmark)
    public static class Both {
        final Supplier<?> ours = new Classic();
        final Supplier<?> old = ReleaseOne.make(Classic.class);

        @Setup
        public void checkThatBothAgree() {
            if (!ours.get().equals(old.get())) {
                throw new IllegalStateException("The sieges differ from release 1's.");
            }
        }
    }

    /** The room under each new rule set, with the team that the score picks for it. */
    @State(Scope.Benchmark)
    public static class Ruled {
        final Scenario rounds = under("rounds");
        final Scenario horde = under("horde");
        final Scenario shamblers = under("shamblers");

        private static Scenario under(String rules) {
            Scenario room = RuleFile.bundled(rules).applyTo(Examples.read(Examples.DEFAULT));
            Lineup four = Lineup.of(room, 4);
            return four.manned(four.choose(Scores.of(room), Workers.single()).cells());
        }
    }

    @Benchmark
    @OperationsPerInvocation(RUNS)
    public Object classic(Both sieges) {
        return sieges.ours.get();
    }

    @Benchmark
    @OperationsPerInvocation(RUNS)
    public Object releaseOne(Both sieges) {
        return sieges.old.get();
    }

    @Benchmark
    @OperationsPerInvocation(RUNS)
    public Batch rounds(Ruled rooms) {
        return Batch.play(rooms.rounds, 1, RUNS, Workers.single());
    }

    @Benchmark
    @OperationsPerInvocation(RUNS)
    public Batch horde(Ruled rooms) {
        return Batch.play(rooms.horde, 1, RUNS, Workers.single());
    }

    @Benchmark
    @OperationsPerInvocation(RUNS)
    public Batch shamblers(Ruled rooms) {
        return Batch.play(rooms.shamblers, 1, RUNS, Workers.single());
    }
}
