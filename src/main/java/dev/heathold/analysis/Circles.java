package dev.heathold.analysis;

import dev.heathold.analysis.review.LoopTrial;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Estimate;
import dev.heathold.sim.Measure;
import dev.heathold.tactics.Loop;
import java.util.List;
import java.util.Optional;

/**
 * Where players will run in circles: each {@link Loop} with the waves that one player holds on it under {@code train}, beside
 * the best camp's. All is measured in an endless siege, with every gate open.
 *
 * @param room the level at its last stage
 * @param ranked the likeliest few loops, best first. There are none if the level has none that zombies reach
 */
public record Circles(Scenario room, List<Lap> ranked) {
    /**
     * One loop, as one player runs it.
     *
     * @param held how that player does
     * @param camp how one does on the best place for one
     * @param lead how many times the camper's waves the runner holds, on the same seeds
     */
    public record Lap(Loop loop, Measure held, Measure camp, Estimate lead) {
        /** Returns whether it beats the best camp by {@value Camps#DOMINANT} times or more, and by more than luck. */
        public boolean wins() {
            return lead.mean() >= Camps.DOMINANT && lead.low() > 1 && held.runs() > 1 && camp.timeouts() == 0;
        }
    }

    /** Copies the list. */
    public Circles {
        ranked = List.copyOf(ranked);
    }

    /** Finds a level's loops, and plays the likeliest. */
    public static Circles of(Analysis analysis, Sampling sampling, Workers workers) {
        return new LoopTrial(analysis, sampling, workers).run();
    }

    /** Returns the one that holds longest. */
    public Optional<Lap> best() {
        return ranked.stream().findFirst();
    }

    /** Returns the best loop, if it wins the level. */
    public Optional<Lap> winner() {
        return best().filter(Lap::wins);
    }
}
