package dev.heathold.analysis.search;

import dev.heathold.bots.Bot;
import dev.heathold.grid.work.Crew;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Batch;
import dev.heathold.sim.Measure;
import dev.heathold.sim.runs.Runs;
import dev.heathold.sim.runs.SiegePool;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Plays a {@link Search}'s entrants on shared seeds. An entrant is anything that stands for a siege: a cell, a team, an edit
 * or a setting.
 *
 * @param <E> the entrants' type
 */
public final class Contest<E> {
    /** A worker takes up to this many runs of an entrant at a time, so that the floods toward its team are reused. */
    private static final int RUNS_PER_PART = 25;

    /** The siege that an entrant stands for. */
    record Setup(Scenario room, List<Defender> team) {}

    final Search search;
    private final SiegePool pool;
    private final Function<E, Setup> setUp;

    Contest(Search search, Scenario room, @Nullable Supplier<? extends Bot> bot, Function<E, Setup> setUp) {
        this.search = search;
        pool = new SiegePool(room, bot, Crew.of(search.workers), true);
        this.setUp = setUp;
    }

    /** Returns a race that ends once there are this few places. */
    public Race<E> race(String stage, int finalists) {
        return new Race<>(this, stage, finalists, 0, false, standings -> List.of());
    }

    /** Returns each entrant's runs on the same seeds. */
    public List<Runs> runs(String stage, List<E> entrants, long firstSeed, int runs) {
        List<Runs> all =
                entrants.stream().map(entrant -> new Runs(firstSeed, runs)).toList();
        long total = (long) entrants.size() * runs;
        // With few runs in all, parts are smaller, so that every thread gets some.
        int each = (int)
                Math.max(1, Math.min(RUNS_PER_PART, total / (2L * pool.crew().threads())));
        int parts = (runs + each - 1) / each;
        AtomicLong played = new AtomicLong();
        pool.crew().report(stage, 0, total);
        pool.crew().forEach(entrants.size() * parts, (worker, part) -> {
            Setup setup = setUp.apply(entrants.get(part / parts));
            int first = part % parts * each;
            for (int run = first; run < Math.min(runs, first + each); run++) {
                all.get(part / parts).set(pool.run(worker, setup.room, setup.team, firstSeed + run));
                pool.crew().report(stage, played.incrementAndGet(), total);
            }
        });
        return all;
    }

    public Runs runsOf(String stage, E entrant, long firstSeed, int runs) {
        return runs(stage, List.of(entrant), firstSeed, runs).get(0);
    }

    /** Plays on the fresh seeds. */
    public List<Runs> confirm(String stage, List<E> entrants, long runs) {
        return runs(stage, entrants, search.sampling.freshSeed(), (int) Math.min(Batch.MAX_RUNS, runs));
    }

    public List<Runs> confirm(String stage, List<E> entrants) {
        return confirm(stage, entrants, search.sampling.finalRuns());
    }

    /** Returns the work that one run takes, in zombie-ticks. A search tries fewer entrants where that is much. */
    public long effortOf(E entrant) {
        Setup setup = setUp.apply(entrant);
        return pool.run(0, setup.room, setup.team, search.sampling.seed()).effort();
    }

    /** Hands over the measure of each of very many entrants, from any thread, and keeps none. */
    public void forEach(
            String stage,
            int count,
            IntFunction<E> entrantAt,
            IntToLongFunction firstSeedAt,
            ObjIntConsumer<Measure> take) {
        pool.crew().forEach(stage, count, (worker, index) -> {
            Setup setup = setUp.apply(entrantAt.apply(index));
            Runs runs = new Runs(firstSeedAt.applyAsLong(index), search.sampling.runs());
            for (long seed = runs.firstSeed(); seed < runs.nextSeed(); seed++) {
                runs.set(pool.run(worker, setup.room, setup.team, seed));
            }
            take.accept(runs.measure(), index);
        });
    }
}
