package dev.heathold.analysis.trial;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Layer;
import dev.heathold.analysis.RefinedRanking;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.Survival;
import dev.heathold.analysis.Timeouts;
import dev.heathold.analysis.Trial;
import dev.heathold.analysis.places.CellSurvival;
import dev.heathold.analysis.search.Contest;
import dev.heathold.analysis.search.Search;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Field;
import dev.heathold.grid.Workers;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.sim.Estimate;
import dev.heathold.sim.Measure;
import dev.heathold.sim.runs.Runs;
import dev.heathold.sim.runs.Statistics;
import dev.heathold.tactics.Position;
import dev.heathold.tactics.Scores;
import dev.heathold.tactics.scoring.Candidates;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The work behind a {@link Trial}. */
public final class TrialRun {
    /** The survival map is noisy, so this many of its top cells race for the title of best. */
    private static final int CONTENDERS = 64;

    private static final int REPLAYED_CELLS = 8;

    private record Guess(String name, double spearman, Cell pick) {}

    private final Analysis analysis;
    private final CellSurvival surveyed;
    private final Sampling sampling;
    private final Workers workers;
    private final Contest<Cell> contest;
    private final double[] waves;

    public TrialRun(Analysis analysis, CellSurvival surveyed, Sampling sampling, Workers workers) {
        this.analysis = analysis;
        this.surveyed = surveyed;
        this.sampling = sampling;
        this.workers = workers;
        contest = new Search(sampling, workers).ofCells(analysis);
        waves = surveyed.waves;
    }

    public Trial play(Survival survival, boolean refined) {
        List<Guess> guesses = guesses(refined);
        Cell best = findBest(guesses);
        List<Measure> held =
                measured("Measuring the picks", Stream.concat(guesses.stream().map(Guess::pick), Stream.of(best)));
        Measure bestHeld = held.get(guesses.size());
        List<Trial.Predictor> predictors = new ArrayList<>();
        for (Guess guess : guesses) {
            Measure own = held.get(predictors.size());
            predictors.add(new Trial.Predictor(
                    guess.name,
                    guess.spearman,
                    guess.pick,
                    own.ticks().mean(),
                    own.waves().mean(),
                    own.waves().mean() / bestHeld.waves().mean()));
        }
        predictors.add(anywhere(bestHeld.waves().mean()));
        return new Trial(
                survival,
                sampling,
                waves.length,
                best,
                bestHeld,
                predictors,
                survival.timeouts().plus(Timeouts.of(held)));
    }

    private List<Measure> measured(String stage, Stream<Cell> cells) {
        return contest.confirm(stage, cells.toList()).stream()
                .map(Runs::measure)
                .toList();
    }

    private List<Guess> guesses(boolean refined) {
        Scores scores = analysis.scores(workers);
        List<Guess> guesses = new ArrayList<>(List.of(guess("score", scores.field(), 1)));
        if (refined) {
            guesses.add(new Guess(
                    "refined",
                    Double.NaN,
                    RefinedRanking.of(analysis, 1, sampling, workers).positions().stream()
                            .findFirst()
                            .map(Position::cell)
                            .orElse(guesses.get(0).pick)));
        }
        for (Layer model : analysis.models()) {
            guesses.add(guess(model.key(), model.in(analysis, workers), -1));
        }
        guesses.add(guess("farthest", analysis.distance(workers), 1));
        analysis.survey
                .own()
                .raters()
                .forEach(rater -> guesses.add(guess(rater.key(), scores.ratings(rater.key()), 1)));
        return guesses;
    }

    /** Rates cells by a field, where {@code sign} is 1 if higher is better and -1 if lower is. */
    private Guess guess(String name, Field field, int sign) {
        Candidates candidates = analysis.survey.candidates(Scheduler.of(workers));
        int top = candidates.next(0);
        for (int index = top; index >= 0; index = candidates.next(index + 1)) {
            top = sign * field.at(index) > sign * field.at(top) ? index : top;
        }
        double[] ratings = Arrays.stream(surveyed.indices)
                .mapToDouble(index -> sign * field.at(index))
                .toArray();
        return new Guess(name, Spearman.of(ratings, waves), surveyed.grid.cellAt(top));
    }

    private Cell findBest(List<Guess> guesses) {
        Stream<Cell> longest = IntStream.range(0, waves.length)
                .boxed()
                .sorted(Comparator.comparingDouble(slot -> -waves[slot]))
                .limit(CONTENDERS)
                .map(surveyed::cellAt);
        List<Cell> contenders = Stream.concat(longest, guesses.stream().map(Guess::pick))
                .distinct()
                .toList();

        return contest.race("Finding the best cell", 5).winnerOf(contenders, sampling.runs());
    }

    /** All cells met the same few seeds, so that luck doesn't average out. A few cells played again measure it. */
    private Trial.Predictor anywhere(double bestWaves) {
        int[] places = CellSurvival.evenSample(IntStream.range(0, waves.length).toArray(), REPLAYED_CELLS);
        List<Measure> fresh =
                measured("Measuring a random cell", Arrays.stream(places).mapToObj(surveyed::cellAt));
        double ticks = meanAfresh(surveyed.ticks, places, fresh.stream().map(Measure::ticks));
        double held = meanAfresh(waves, places, fresh.stream().map(Measure::waves));
        return new Trial.Predictor("random", 0, null, ticks, held, held / bestWaves);
    }

    private static double meanAfresh(double[] means, int[] replayed, Stream<Estimate> fresh) {
        double before = Statistics.mean(
                Arrays.stream(replayed).mapToDouble(slot -> means[slot]).toArray());
        double after = Statistics.mean(fresh.mapToDouble(Estimate::mean).toArray());
        return Statistics.mean(means) * (before == 0 ? 1 : after / before);
    }
}
