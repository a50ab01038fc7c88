package dev.heathold.analysis;

import dev.heathold.analysis.search.Contest;
import dev.heathold.analysis.search.Search;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Scenario;
import java.util.List;
import java.util.function.LongSupplier;

/** About how much a job will simulate, so that a person can be told before it starts. */
public final class Workload {
    /** The first sieges run far slower, before they are compiled. So timing goes on for this share of the job, within limits. */
    private static final double PROBED_SHARE = 0.05;

    private static final double SHORTEST_PROBE_SECONDS = 0.3;
    private static final double LONGEST_PROBE_SECONDS = 2;

    /** A job that is sure to take less than this many seconds isn't timed any further. */
    private static final double BRIEF = 4;

    private final long sieges;
    private final Analysis typical;

    /** @hidden */
    @SuppressWarnings({"InvalidBlockTag", "MissingSummary"})
    public Workload(long sieges, Analysis typical) {
        this.sieges = sieges;
        this.typical = typical;
    }

    /** Returns about how many sieges the job plays. */
    public long sieges() {
        return sieges;
    }

    /**
     * Plays a few typical sieges, and returns about how many seconds the job takes at their rate.
     *
     * @param clock tells the time in nanoseconds, as {@code System::nanoTime} does
     */
    public double seconds(LongSupplier clock, Workers workers) {
        Contest<Scenario> contest = new Search(Sampling.DEFAULT, Workers.single()).ofChanges(typical, room -> room);
        long start = clock.getAsLong();
        double seconds = Double.POSITIVE_INFINITY;
        for (int runs = 1;
                seconds > BRIEF
                        && runs < sieges
                        && (clock.getAsLong() - start) / 1e9
                                < Math.min(
                                        LONGEST_PROBE_SECONDS,
                                        Math.max(SHORTEST_PROBE_SECONDS, PROBED_SHARE * seconds));
                runs += (runs + 3) / 4) {
            long before = clock.getAsLong();
            contest.runs("", List.of(typical.scenario()), 1, runs);
            seconds = Math.min(seconds, (clock.getAsLong() - before) / 1e9 / runs * sieges / workers.threads());
        }
        return Double.isFinite(seconds) ? seconds : 0;
    }
}
