package dev.heathold.cli;

import dev.heathold.analysis.Review;
import dev.heathold.analysis.Sampling;
import dev.heathold.tactics.Team;
import java.util.Optional;
import java.util.OptionalInt;
import picocli.CommandLine.Option;

/** The flags that say whom a level is judged for, and on how many sieges. */
final class ReviewOptions {
    @Option(
            names = "--size",
            paramLabel = "K",
            order = 5,
            description = "Judge it for a team of K on its best place. By default, the file's team, or else four.")
    Optional<Integer> size = Optional.empty();

    @Option(names = "--runs", paramLabel = "N", order = 20, description = "Sieges behind each figure; by default, 100.")
    Optional<Integer> runs = Optional.empty();

    @Option(names = "--seed", paramLabel = "S", order = 21, description = "The first siege's seed; by default, 1.")
    long seed = Review.USUAL.seed();

    OptionalInt size() {
        return size.stream()
                .mapToInt(given -> Arguments.inRange("--size", given, 1, Team.MAX_SIZE))
                .findFirst();
    }

    Sampling sampling() {
        RunOptions asked = new RunOptions();
        asked.runs = Optional.of(runs.orElse(Review.USUAL.runs()));
        asked.seed = seed;
        return asked.sampling();
    }

    boolean isUsed() {
        return size.isPresent() || runs.isPresent() || seed != Review.USUAL.seed();
    }
}
