package dev.heathold.analysis;

import dev.heathold.analysis.review.Queues;
import dev.heathold.grid.Field;
import dev.heathold.grid.Workers;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.runs.QueueCount;
import dev.heathold.sim.runs.Runs;
import dev.heathold.sim.runs.SiegePool;
import dev.heathold.sim.runs.Trace;
import dev.heathold.sim.runs.Tracer;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Where things happen in a room's sieges. Each map is a mean over the runs. */
public final class SiegeMaps {

    final List<Trace> traces;

    private final Scenario manned;
    private final Field traffic;
    private final Field jams;
    private final Field kills;
    private final Field damage;

    SiegeMaps(Analysis analysis, Scenario manned, List<Chokepoint> watched, Sampling sampling, Workers workers) {
        this.manned = manned;
        FlatGrid grid = FlatGrid.of(manned.grid());
        Scheduler scheduler = Scheduler.of(workers).affording(4L * Long.BYTES * grid.indexCount());
        SiegePool pool = new SiegePool(manned, analysis.bot, scheduler, true);
        QueueCount.Ways ways = Queues.through(watched, manned);
        List<Tracer> tracers = IntStream.range(0, pool.scheduler().threads())
                .mapToObj(worker -> new Tracer(pool, worker, manned, ways))
                .toList();
        Trace[] played = new Trace[manned.defenders().isEmpty() ? 0 : sampling.runs()];
        pool.scheduler()
                .forEach(
                        "Watching sieges",
                        played.length,
                        (worker, run) -> played[run] = tracers.get(worker).play(sampling.seed() + run));
        traces = List.of(played);
        Function<Function<Tracer, long[]>, Field> meanOf = counts -> {
            double[] means = new double[grid.indexCount()];
            tracers.stream().map(counts).forEach(own -> Arrays.setAll(means, index -> means[index] + own[index]));
            Arrays.setAll(means, index -> means[index] / sampling.runs());
            return new Field(grid, means);
        };
        traffic = meanOf.apply(tracer -> tracer.traffic);
        jams = meanOf.apply(tracer -> tracer.jams);
        kills = meanOf.apply(tracer -> tracer.kills);
        damage = meanOf.apply(tracer -> tracer.damage);
    }

    /** Besieges the room's team, or else four on the best place. With no cell to stand on, every map is 0. */
    public static SiegeMaps of(Analysis analysis, Sampling sampling, Workers workers) {
        return new SiegeMaps(
                analysis,
                analysis.manned(sampling.effort(), workers).orElse(analysis.scenario()),
                List.of(),
                sampling,
                workers);
    }

    /** Returns the room with the team that was besieged. */
    public Scenario manned() {
        return manned;
    }

    /** Returns how many times a zombie comes onto each cell in a siege. */
    public Field traffic() {
        return traffic;
    }

    /** Returns for how many ticks of a siege a zombie is held up on each cell, by a body or a barrier. */
    public Field jams() {
        return jams;
    }

    /** Returns how many zombies die on each cell in a siege. */
    public Field kills() {
        return kills;
    }

    /** Returns the health that defenders lose on each cell in a siege. */
    public Field damage() {
        return damage;
    }

    /** Returns the time-outs among its sieges. */
    public Timeouts timeouts() {
        return traces.isEmpty()
                ? Timeouts.NONE
                : Timeouts.of(List.of(
                        Runs.of(traces.stream().map(Trace::played).toList()).measure()));
    }
}
