package dev.heathold.sim.runs;

import dev.heathold.bots.Bot;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Flood;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.grid.world.Walks;
import dev.heathold.heat.diffusion.FlatScent;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Result;
import dev.heathold.sim.Tally;
import dev.heathold.sim.field.LiveDefender;
import dev.heathold.sim.tick.Commons;
import dev.heathold.sim.tick.Lifetimes;
import dev.heathold.sim.tick.Run;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A siege for each worker, so that run after run of one room, with any team, reuses its buffers. */
public final class SiegePool {
    private final Scenario scenario;
    private final @Nullable Supplier<? extends Bot> bot;
    private final Scheduler scheduler;
    private final Scheduler scentScheduler;
    private final Commons commons;
    private final Run[] runs;

    /**
     * One finished run.
     *
     * @param outlook its waves, or if it was cut short a guess at them, which only a search may go by
     * @param effort the work that it took, in zombie-ticks
     */
    public record Played(Result result, double waves, double outlook, long effort) {}

    /** Threads go to runs if there are enough runs, and else to each run's scent. */
    public SiegePool(Scenario scenario, @Nullable Supplier<? extends Bot> bot, Scheduler available, boolean manyRuns) {
        this.scenario = scenario;
        this.bot = bot;
        scheduler = available.affording(bytesFor(scenario));
        scentScheduler = manyRuns && scheduler.threads() > 1 ? Scheduler.SINGLE : available;
        commons = Commons.of(scenario);
        runs = new Run[scheduler.threads()];
    }

    private static long bytesFor(Scenario scenario) {
        FlatGrid grid = FlatGrid.of(scenario.grid());
        long ways =
                (scenario.barriers().isEmpty() ? 1 : 1L + scenario.allKinds().size()) * Walks.teamsKeptOn(grid);
        return (ways + 2) * Flood.bytesFor(grid) + FlatScent.bytesFor(grid);
    }

    /** Returns the workers whose numbers {@link #run} takes. */
    public Scheduler scheduler() {
        return scheduler;
    }

    /** Plays one run. The team must be valid in the pool's scenario. */
    public Played run(int worker, List<Defender> team, long seed) {
        return run(worker, scenario, team, seed, Long.MAX_VALUE);
    }

    /** As above, for at most so much effort, in another room of about the same size. Runs of one room in a row are quicker. */
    public Played run(int worker, Scenario room, List<Defender> team, long seed, long mostEffort) {
        Run run = start(worker, room, team, seed);
        run.playWithin(mostEffort);
        return finish(run);
    }

    /** Plays a run of the pool's scenario in which the zombies that draw some entrances never come. The others are as ever. */
    public Played runWithout(int worker, List<Integer> entrances, long seed) {
        Run run = start(worker, scenario, scenario.defenders(), seed);
        entrances.forEach(run.waves.withheld::set);
        return finish(run);
    }

    Run start(int worker, Scenario room, List<Defender> team, long seed) {
        if (runs[worker] == null || !runs[worker].scenario.equals(room)) {
            runs[worker] = new Run(room, scentScheduler, room.equals(scenario) ? commons : Commons.of(room));
        }
        Run run = runs[worker];
        run.waves.withheld.clear();
        run.restart(team, bot, seed);
        return run;
    }

    static Played finish(Run run) {
        Result result = Lifetimes.resultOf(run, run.playToEnd());
        double waves = Lifetimes.wavesOf(run);
        return new Played(
                result, waves, result.outcome().isCutShort() ? Lifetimes.outlookOf(run) : waves, run.effort());
    }

    /** Adds the tallies of a worker's last run to some totals, which have a row for each defender. */
    public void addTallies(int worker, long[][] totals) {
        for (LiveDefender defender : runs[worker].field.team) {
            defender.count(Tally.LIFETIME, Lifetimes.ticksOf(runs[worker], defender));
            for (int tally = 0; tally < defender.tallies.length; tally++) {
                totals[defender.id][tally] += defender.tallies[tally];
            }
        }
    }
}
