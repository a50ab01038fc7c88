package dev.heathold.cli;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.Timeouts;
import dev.heathold.files.FileException;
import dev.heathold.report.SiegeWords;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Batch;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The flags that say how much to simulate. */
final class RunOptions {
    /** Seeds stay exact as numbers in JSON and in a spreadsheet. */
    private static final long MAX_SEED = 900_000_000_000_000L;

    @Option(names = "--runs", paramLabel = "N", order = 20, description = "Sieges to play; by default, 20.")
    Optional<Integer> runs = Optional.empty();

    @Option(names = "--seed", paramLabel = "S", order = 21, description = "The first siege's seed; by default, 1.")
    long seed = Sampling.DEFAULT.seed();

    Sampling sampling(int cells) {
        if (seed < -MAX_SEED || seed > MAX_SEED) {
            throw new WrongCall("--seed must be from -" + MAX_SEED + " to " + MAX_SEED + ", not " + seed + ".");
        }
        return new Sampling(
                seed, Arguments.inRange("--runs", runs.orElse(Sampling.DEFAULT.runs()), 1, Batch.MAX_RUNS), cells);
    }

    Sampling sampling() {
        return sampling(Sampling.ALL_CELLS);
    }

    /** Says so if the flags were given to a call that simulates nothing without another. */
    void warnIfUnused(boolean simulates, String missing, Terminal terminal) {
        if (!simulates && (runs.isPresent() || seed != Sampling.DEFAULT.seed())) {
            terminal.say("warning: nothing is simulated without " + missing + ", so --runs and --seed have no effect");
        }
    }

    /** Plays the sieges, with a defender on the best cell if the room has none. */
    Batch besiege(Path file, Analysis room, Cli cli) {
        Sampling sampling = sampling();
        Scenario manned = room.manned(cli.workers())
                .orElseThrow(() -> new FileException(
                        file,
                        "there is no defender, and no entrance reaches a cell to put one on. Add --defender X,Y"));
        if (room.scenario().defenders().isEmpty()) {
            cli.terminal.say(file + ": there is no defender, so one stands on the top-ranked cell, "
                    + manned.defenders().get(0).at() + ".");
        }
        Batch batch = room.besiege(sampling, cli.workers());
        SiegeWords.warning(Timeouts.of(List.of(batch.measure())), manned)
                .ifPresent(warning -> cli.terminal.say(file + ": warning: " + warning + "."));
        return batch;
    }
}
