package dev.heathold.analysis.search;

import dev.heathold.bots.Bot;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.scenario.Chase;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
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
import java.util.stream.IntStream;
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

    /** A budget is looked at again after about this share of it. */
    private static final int LOOKS = 4;

    /** The siege that an entrant stands for. */
    record Setup(Scenario room, List<Defender> team) {}

    final Search search;
    private final SiegePool pool;
    private final Function<E, Setup> setUp;

    Contest(Search search, Scenario room, @Nullable Supplier<? extends Bot> bot, Function<E, Setup> setUp) {
        this.search = search;
        pool = new SiegePool(room, bot, Scheduler.of(search.workers), true);
        this.setUp = setUp;
    }

    /** Returns a race that ends once there are this few places. */
    public Race<E> race(String stage, int finalists) {
        return new Race<>(this, stage, finalists, 0, false, standings -> List.of(), Budget.NONE);
    }

    /** Returns each entrant's runs on the same seeds. */
    public List<Runs> runs(String stage, List<E> entrants, long firstSeed, int runs) {
        List<Runs> all =
                entrants.stream().map(entrant -> new Runs(firstSeed, runs)).toList();
        play(stage, entrants, all, 0, all.size(), Long.MAX_VALUE);
        return all;
    }

    /**
     * Plays entrants in their order until a budget is spent, and returns the runs of those that played: two at least.
     *
     * @param firstSeedAt gives an entrant's first seed, by its index
     * @param cutOff the effort after which a run is cut short
     */
    public List<Runs> runsWithin(
            String stage, List<E> entrants, IntToLongFunction firstSeedAt, int runs, Budget budget, long cutOff) {
        List<Runs> all = IntStream.range(0, entrants.size())
                .mapToObj(index -> new Runs(firstSeedAt.applyAsLong(index), runs))
                .toList();
        int played = 0;
        for (long spent = 0; played < all.size() && (played == 0 || spent < budget.work()); ) {
            long each = Math.max(runs * budget.siege(), spent / Math.max(1, played));
            int end = played + (int) Math.min(all.size() - played, Math.max(2, budget.work() / LOOKS / each));
            play(stage, entrants, all, played, end, cutOff);
            spent += all.subList(played, end).stream().mapToLong(Runs::effort).sum();
            played = end;
        }
        return all.subList(0, played);
    }

    /** Fills in the runs of the entrants from one index to just before another. */
    private void play(String stage, List<E> entrants, List<Runs> all, int from, int to, long cutOff) {
        int runs = from < to ? all.get(from).count() : 0;
        long total = (long) entrants.size() * runs;
        // With few runs in all, parts are smaller, so that every thread gets some.
        int each = (int) Math.max(
                1,
                Math.min(
                        RUNS_PER_PART,
                        (long) (to - from) * runs / (4L * pool.scheduler().threads())));
        int parts = (runs + each - 1) / each;
        AtomicLong played = new AtomicLong((long) from * runs);
        pool.scheduler().report(stage, played.get(), total);
        pool.scheduler().forEach((to - from) * parts, (worker, part) -> {
            Setup setup = setUp.apply(entrants.get(from + part / parts));
            Runs own = all.get(from + part / parts);
            int first = part % parts * each;
            for (int run = first; run < Math.min(runs, first + each); run++) {
                own.set(pool.run(worker, setup.room, setup.team, own.firstSeed() + run, cutOff));
                pool.scheduler().report(stage, played.incrementAndGet(), total);
            }
        });
    }

    public Runs runsOf(String stage, E entrant, long firstSeed, int runs) {
        return runs(stage, List.of(entrant), firstSeed, runs).get(0);
    }

    /** Plays on the user's own seeds, which no race uses. */
    public List<Runs> measure(String stage, List<E> entrants, int runs) {
        return runs(stage, entrants, search.sampling.seed(), runs);
    }

    public Runs measureOne(String stage, E entrant, int runs) {
        return runsOf(stage, entrant, search.sampling.seed(), runs);
    }

    /** Plays on fresh seeds, for entrants that were picked on the user's own. */
    public List<Runs> confirm(String stage, List<E> entrants) {
        return runs(stage, entrants, search.sampling.freshSeed(), search.sampling.finalRuns());
    }

    /** Returns some usual work as this search's budget. A siege of one entrant shows what sieges cost here. */
    public Budget budget(long usualWork, E typical) {
        Setup setup = setUp.apply(typical);
        // Where zombies are stuck a siege may cost a hundred times as much, which is no measure of the others.
        Scenario room = setup.room.get(Settings.CHASE) == Chase.DIRECT
                ? setup.room.with(Settings.CHASE, Chase.DISTANCE)
                : setup.room;
        double scale = Search.scaleOf(search.sampling);
        long most = (long) (usualWork * Math.max(1, scale));
        long siege = pool.run(0, room, setup.team, search.nextSeed(), most).effort();
        return new Budget(siege > most ? 0 : (long) (usualWork * scale), Math.max(1, siege));
    }

    /** Returns the work that one run takes, in zombie-ticks. A search tries fewer entrants where that is much. */
    public long effortOf(E entrant) {
        Setup setup = setUp.apply(entrant);
        return pool.run(0, setup.room, setup.team, search.sampling.seed(), Long.MAX_VALUE)
                .effort();
    }

    /** Hands over the measure of each of very many entrants, from any thread, and keeps none. */
    public void forEach(
            String stage,
            int count,
            IntFunction<E> entrantAt,
            IntToLongFunction firstSeedAt,
            ObjIntConsumer<Measure> take) {
        pool.scheduler().forEach(stage, count, (worker, index) -> {
            Setup setup = setUp.apply(entrantAt.apply(index));
            Runs runs = new Runs(firstSeedAt.applyAsLong(index), search.sampling.runs());
            for (long seed = runs.firstSeed(); seed < runs.nextSeed(); seed++) {
                runs.set(pool.run(worker, setup.room, setup.team, seed, Long.MAX_VALUE));
            }
            take.accept(runs.measure(), index);
        });
    }
}
