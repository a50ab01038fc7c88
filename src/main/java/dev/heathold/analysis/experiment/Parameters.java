package dev.heathold.analysis.experiment;

import dev.heathold.analysis.Review;
import dev.heathold.analysis.Sampling;
import dev.heathold.scenario.Model;
import dev.heathold.sim.Batch;
import dev.heathold.tactics.Team;
import java.util.List;
import java.util.Optional;

/** The parameters that several experiments take. The editor has one control for each. */
public final class Parameters {
    /** Seeds stay exact as numbers in JSON and in a spreadsheet. */
    private static final long MAX_SEED = 900_000_000_000_000L;

    public static final Parameter<Integer> RUNS = runs(Sampling.DEFAULT.runs(), "Sieges behind each figure")
            .inEditor("Sieges for each value, tactic or cell");

    public static final Parameter<Integer> SIEGE_RUNS =
            runs(Review.USUAL.runs(), "Sieges behind each figure").inEditor("Sieges behind a team's figure");

    public static final Parameter<Integer> SEARCH_RUNS = runs(
            Sampling.DEFAULT.runs(), "A tenth of the sieges behind each figure. Below 10, the search is shorter too");

    public static final Parameter<Boolean> QUICK = Parameter.flag("quick", "Go by the score alone, and play no siege.");

    public static final Parameter<Boolean> QUICK_TEAM =
            Parameter.flag("quick", "Where a team has to be placed, go by the score alone.");

    public static final Parameter<Boolean> REFINE = Parameter.flag(
                    "refine", "Search five times as long for where to stand.")
            .inEditor("Search five times as long for where to stand");

    public static final Parameter<Long> SEED = Parameter.value(
                    "seed",
                    "S",
                    Long.toString(Sampling.DEFAULT.seed()),
                    "The first siege's seed",
                    word -> Typed.whole("--seed", word, -MAX_SEED, MAX_SEED))
            .counting(0, 999_999_999)
            .inEditor("First seed");

    public static final Parameter<Optional<Integer>> SIZE = Parameter.optionalWhole(
            "size", "K", 1, Team.MAX_SIZE, "The team's size; by default, that of the file's, or else four.");

    public static final Parameter<Optional<Integer>> SAMPLE = Parameter.optionalWhole(
            "sample", "N", 1, Integer.MAX_VALUE, "Measure survival on only this many cells, spread evenly.");

    public static final Parameter<Optional<String>> MODEL = Parameter.optional(
                    "model",
                    "MODEL",
                    "The danger map that safety reads: openness, conserved, diffusion, linear or a plugin's.",
                    word -> word)
            .offering(Parameter.Control.NONE, Parameter.keysOf(List.of(Model.values())));

    public static final Parameter<Boolean> LOG_HEAT = Parameter.value(
            "colours",
            "SCALE",
            "log",
            "Colour heat on a log scale or a linear one",
            word -> Typed.oneOf(word, List.of("log", "linear"), scale -> scale).equals("log"));

    /** Those that say how much to simulate. */
    public static final List<Parameter<?>> OF_SAMPLING = List.of(SIEGE_RUNS, SEARCH_RUNS, RUNS, SEED);

    private Parameters() {}

    private static Parameter<Integer> runs(int usual, String meaning) {
        return Parameter.whole("runs", "N", usual, 1, Batch.MAX_RUNS, meaning);
    }
}
