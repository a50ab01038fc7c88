package dev.heathold.sim;

import dev.heathold.grid.Workers;
import dev.heathold.scenario.Scenario;
import java.util.List;
import java.util.stream.IntStream;

/** Many runs of one scenario, on seeds that follow each other. Any of them can be replayed alone from its seed. */
public final class Batch {
    /** The most runs in a batch. */
    public static final int MAX_RUNS = 1_000_000;

    private final Scenario scenario;
    private final List<Result> runs;

    private Batch(Scenario scenario, List<Result> runs) {
        this.scenario = scenario;
        this.runs = runs;
    }

    /**
     * Plays from 1 to {@value #MAX_RUNS} runs, with the seeds {@code firstSeed}, {@code firstSeed + 1} and so on.
     *
     * @throws IllegalArgumentException if the scenario has no defender
     */
    public static Batch play(Scenario scenario, long firstSeed, int runs, Workers workers) {
        if (runs < 1 || runs > MAX_RUNS) {
            throw new IllegalArgumentException("runs must be from 1 to " + MAX_RUNS + ", not " + runs);
        }
        SiegePool pool = new SiegePool(scenario, workers, runs > 1);
        Result[] results = new Result[runs];
        pool.workers()
                .forEach(
                        "Simulating",
                        runs,
                        (worker, run) -> results[run] = pool.run(worker, scenario.defenders(), firstSeed + run));
        return new Batch(scenario, List.of(results));
    }

    /** Returns what was played. */
    public Scenario scenario() {
        return scenario;
    }

    /** Returns the runs in the order of their seeds. */
    public List<Result> runs() {
        return runs;
    }

    /** Returns the mean ticks held. */
    public Estimate held() {
        return Estimate.ofTicks(runs.stream().mapToDouble(Result::held).toArray());
    }

    /** Returns how many runs ended one way. */
    public int count(Outcome outcome) {
        return (int) runs.stream().filter(run -> run.outcome() == outcome).count();
    }

    /**
     * Returns how many ticks longer this batch held than another, seed by seed. Pairing takes the luck of the waves
     * out of the interval.
     *
     * @throws IllegalArgumentException if the two were played on different seeds
     */
    public Estimate gainOver(Batch other) {
        if (runs.size() != other.runs.size()
                || runs.get(0).seed() != other.runs.get(0).seed()) {
            throw new IllegalArgumentException("Only batches on the same seeds can be paired.");
        }
        return Estimate.of(IntStream.range(0, runs.size())
                .mapToDouble(run -> runs.get(run).held() - other.runs.get(run).held())
                .toArray());
    }
}
