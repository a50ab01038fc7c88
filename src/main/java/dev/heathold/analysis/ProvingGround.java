package dev.heathold.analysis;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Tactic;
import dev.heathold.sim.Estimate;
import dev.heathold.sim.SiegePool;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** Measures how long teams hold cells of one room. Its sieges are endless, since only then does that rate a place. */
final class ProvingGround {
    /** A worker takes this many runs of a team at a time, so that the floods toward the team are reused. */
    private static final int RUNS_PER_PART = 25;

    private final SiegePool pool;

    private ProvingGround(Scenario scenario, Workers workers) {
        pool = new SiegePool(scenario.with(Settings.WAVE_COUNT, 0), workers, true);
    }

    /** For a lone defender, who stands where it is put. */
    static ProvingGround forCells(Analysis analysis) {
        return new ProvingGround(analysis.scenario().with(Settings.TACTIC, Tactic.HOLD), analysis.workers());
    }

    /** For teams, which follow the scenario's tactic. */
    static ProvingGround forTeams(Analysis analysis) {
        return new ProvingGround(analysis.scenario(), analysis.workers());
    }

    /** Returns each team's ticks held on each of the same seeds. */
    double[][] play(String stage, List<List<Cell>> teams, long firstSeed, int runs) {
        double[][] held = new double[teams.size()][runs];
        int parts = (runs + RUNS_PER_PART - 1) / RUNS_PER_PART;
        AtomicLong played = new AtomicLong();
        pool.workers().forEach(teams.size() * parts, (worker, part) -> {
            List<Defender> team = Defender.standingOnEach(teams.get(part / parts));
            int first = part % parts * RUNS_PER_PART;
            for (int run = first; run < Math.min(runs, first + RUNS_PER_PART); run++) {
                held[part / parts][run] =
                        pool.run(worker, team, firstSeed + run).held();
                pool.workers().report(stage, played.incrementAndGet(), (long) teams.size() * runs);
            }
        });
        return held;
    }

    /** Returns the work that one run of a team takes, in zombie-ticks. */
    long effortOf(List<Cell> team, long seed) {
        pool.run(0, Defender.standingOnEach(team), seed);
        return pool.effortOfLastRun(0);
    }

    List<Estimate> measure(String stage, List<List<Cell>> teams, long firstSeed, int runs) {
        return Arrays.stream(play(stage, teams, firstSeed, runs))
                .map(Estimate::ofTicks)
                .toList();
    }

    /** Returns a lone defender's mean ticks on each cell, keeping nothing of the single runs. */
    double[] meanHeld(String stage, int[] indices, Scenario scenario, Sampling sampling) {
        double[] means = new double[indices.length];
        pool.workers().forEach(stage, indices.length, (worker, place) -> {
            List<Defender> alone = List.of(Defender.standingOn(scenario.grid().cellAt(indices[place])));
            double sum = 0;
            for (int run = 0; run < sampling.runs(); run++) {
                sum += pool.run(worker, alone, sampling.seed() + run).held();
            }
            means[place] = sum / sampling.runs();
        });
        return means;
    }
}
