package dev.heathold.bench;

import dev.heathold.files.RuleFile;
import dev.heathold.files.importers.Examples;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Batch;
import dev.heathold.tactics.Lineup;
import dev.heathold.tactics.Scores;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Sieges of four in the two-entrance room, on one thread, under each rule set. */
public class Besieging {
    private static final int RUNS = 50;

    /** The room under each rule set, with the team that the score picks for it. */
    @State(Scope.Benchmark)
    public static class Ruled {
        final Scenario classic = under("classic");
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
    public Batch classic(Ruled rooms) {
        return Batch.play(rooms.classic, 1, RUNS, Workers.single());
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
