package dev.heathold.cli;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Costs;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.Survival;
import dev.heathold.grid.Progress;
import dev.heathold.render.Figures;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The flag that keeps a survival map affordable, and the notice that offers it. */
final class SampleOption {
    private static final int PROBED_CELLS = 16;
    private static final int PROBED_RUNS = 4;

    @Option(
            names = "--sample",
            paramLabel = "N",
            order = 22,
            description = "Measure survival on only this many cells, spread evenly.")
    Optional<Integer> cells = Optional.empty();

    Sampling sampling(RunOptions runs) {
        return runs.sampling(Arguments.inRange("--sample", cells.orElse(Sampling.ALL_CELLS), 1, Sampling.ALL_CELLS));
    }

    /** Measures survival, first saying what it will cost if that is much. */
    Survival measure(Analysis analysis, Sampling sampling, Cli cli) {
        long sieges = Survival.siegesFor(analysis, sampling, cli.workers());
        if (sieges > Costs.MANY_SIEGES) {
            Sampling probe = new Sampling(sampling.seed(), PROBED_RUNS, PROBED_CELLS);
            long start = System.nanoTime();
            long probed = Survival.of(analysis, probe, cli.workers().reportingTo(Progress.NONE))
                    .timeouts()
                    .sieges();
            double seconds = (System.nanoTime() - start) / 1e9 * sieges / probed;
            cli.terminal.say("Measuring survival takes " + Figures.count(sieges, "siege") + " here: up to about "
                    + Figures.duration(seconds) + ". For a quicker look, stop it and add --sample "
                    + Costs.suggestedSample(sieges, sampling) + ".");
        }
        return Survival.of(analysis, sampling, cli.workers());
    }
}
