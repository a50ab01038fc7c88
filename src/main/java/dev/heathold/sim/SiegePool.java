package dev.heathold.sim;

import dev.heathold.grid.Flood;
import dev.heathold.grid.Internal;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import java.util.List;

/** A siege for each worker, so that run after run of one room, with any team, reuses its buffers. */
@Internal
public final class SiegePool {
    private final Scenario scenario;
    private final Workers workers;
    private final Workers scentWorkers;
    private final Siege[] sieges;

    /** Threads go to runs if there are enough runs, and else to each run's scent. */
    public SiegePool(Scenario scenario, Workers available, boolean manyRuns) {
        this.scenario = scenario;
        workers = available.affording(3 * Flood.bytesFor(scenario.grid()));
        scentWorkers = manyRuns && workers.threads() > 1 ? Workers.single() : available;
        sieges = new Siege[workers.threads()];
    }

    /** Returns the workers whose numbers {@link #run} takes. */
    public Workers workers() {
        return workers;
    }

    /** Plays one run. The team must be valid in the pool's scenario. */
    public Result run(int worker, List<Defender> team, long seed) {
        if (sieges[worker] == null) {
            sieges[worker] = new Siege(scenario, scentWorkers);
        }
        sieges[worker].restart(team, seed);
        return sieges[worker].finish();
    }

    /** Returns the work that a worker's last run took, in zombie-ticks. */
    public long effortOfLastRun(int worker) {
        return sieges[worker].effort();
    }
}
