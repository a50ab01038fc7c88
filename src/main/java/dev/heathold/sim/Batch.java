package dev.heathold.sim;

import dev.heathold.bots.Bot;
import dev.heathold.bots.NamedBot;
import dev.heathold.grid.Workers;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.runs.Runs;
import dev.heathold.sim.runs.SiegePool;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Many runs of one scenario, on seeds that follow each other. Any of them can be replayed alone from its seed. */
public final class Batch {
    /** The most runs in a batch. */
    public static final int MAX_RUNS = 1_000_000;

    private static final List<Tally> TALLIES = List.of(Tally.values());

    private final Scenario scenario;
    private final @Nullable Supplier<? extends Bot> bot;
    /** @hidden */
    @SuppressWarnings({"exports", "InvalidBlockTag", "MissingSummary"})
    public final Runs bySeed;

    private final List<Result> runs;
    private final Measure measure;

    /** By worker, then defender, then tally. They are whole numbers, so who played which run changes no sum. */
    private final long[][][] totals;

    private Batch(
            Scenario scenario,
            @Nullable Supplier<? extends Bot> bot,
            List<SiegePool.Played> played,
            long[][][] totals) {
        this.scenario = scenario;
        this.bot = bot;
        bySeed = Runs.of(played);
        this.totals = totals;
        runs = played.stream().map(SiegePool.Played::result).toList();
        measure = bySeed.measure();
    }

    /**
     * Plays from 1 to {@value #MAX_RUNS} runs, with the seeds {@code firstSeed}, {@code firstSeed + 1} and so on.
     *
     * @throws IllegalArgumentException if the scenario has no defender
     */
    public static Batch play(Scenario scenario, long firstSeed, int runs, Workers workers) {
        return play(scenario, null, firstSeed, runs, workers);
    }

    /**
     * As above, with a bot in place of the scenario's tactic, as a {@link Siege} takes one.
     *
     * @param bot makes a new bot for each run, on any thread; null for none
     * @throws dev.heathold.bots.BotException if the bot fails
     */
    public static Batch play(
            Scenario scenario, @Nullable Supplier<? extends Bot> bot, long firstSeed, int runs, Workers workers) {
        if (runs < 1 || runs > MAX_RUNS) {
            throw new IllegalArgumentException("runs must be from 1 to " + MAX_RUNS + ", not " + runs);
        }
        SiegePool pool = new SiegePool(scenario, bot, Scheduler.of(workers), runs > 1);
        SiegePool.Played[] played = new SiegePool.Played[runs];
        long[][][] totals =
                new long[pool.scheduler().threads()][scenario.defenders().size()][TALLIES.size()];
        pool.scheduler().forEach("Simulating", runs, (worker, run) -> {
            played[run] = pool.run(worker, scenario.defenders(), firstSeed + run);
            pool.addTallies(worker, totals[worker]);
        });
        return new Batch(scenario, bot, List.of(played), totals);
    }

    /** Returns what was played. */
    public Scenario scenario() {
        return scenario;
    }

    /** Returns the name of the bot that played, if it was a {@link NamedBot}. */
    public Optional<String> botName() {
        return namedBot().map(NamedBot::name);
    }

    /** Returns the bot that played, if it was a {@link NamedBot}. */
    public Optional<NamedBot> namedBot() {
        return bot instanceof NamedBot named ? Optional.of(named) : Optional.empty();
    }

    /** Returns the runs in the order of their seeds. */
    public List<Result> runs() {
        return runs;
    }

    /** Sets up one of the runs again, from 0, to be watched. */
    public Siege replay(int run, Workers workers) {
        return new Siege(scenario, bot, runs.get(run).seed(), workers);
    }

    /** Returns the waves held in one of the runs, from 0. */
    public double wavesOf(int run) {
        return bySeed.wavesOf(run);
    }

    /** Returns the mean waves and ticks held, with the wins and the time-outs. */
    public Measure measure() {
        return measure;
    }

    /** Returns the mean waves held, which is what batches are compared by. */
    public Estimate waves() {
        return measure.waves();
    }

    /** Returns the mean ticks held. A team that wins sooner holds for fewer, so compare by {@link #waves}. */
    public Estimate held() {
        return measure.ticks();
    }

    /** Returns how many runs ended one way. */
    public int count(Outcome outcome) {
        return bySeed.count(outcome);
    }

    /** Returns one defender's count of something, over all runs. */
    public long total(int defender, Tally tally) {
        return Arrays.stream(totals)
                .mapToLong(own -> own[defender][TALLIES.indexOf(tally)])
                .sum();
    }

    /**
     * Returns how many waves more this batch held than another, seed by seed. Pairing takes the luck of the waves out of
     * the interval.
     *
     * @throws IllegalArgumentException if the two were played on different seeds
     */
    public Estimate wavesOver(Batch other) {
        return bySeed.wavesOver(other.bySeed);
    }
}
