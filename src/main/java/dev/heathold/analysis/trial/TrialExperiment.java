package dev.heathold.analysis.trial;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Layer;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.Survival;
import dev.heathold.analysis.Trial;
import dev.heathold.analysis.Workload;
import dev.heathold.analysis.experiment.Declaration;
import dev.heathold.analysis.experiment.Experiment;
import dev.heathold.analysis.experiment.LayerLook;
import dev.heathold.analysis.experiment.Parameter;
import dev.heathold.analysis.experiment.Parameters;
import dev.heathold.analysis.experiment.Request;
import dev.heathold.analysis.experiment.SiegeNotes;
import dev.heathold.grid.Field;
import dev.heathold.grid.kernel.Summary;
import dev.heathold.render.Axis;
import dev.heathold.render.Figures;
import dev.heathold.render.Marks;
import dev.heathold.render.Plot;
import dev.heathold.report.Fields;
import dev.heathold.report.Result;
import dev.heathold.report.Table;
import dev.heathold.report.Words;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Estimate;
import dev.heathold.tactics.Scores;
import dev.heathold.tactics.scoring.Candidates;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.DoubleStream;

/** How well the score predicts survival. */
public final class TrialExperiment implements Experiment {
    private static final int DOT = 0x602C728E;
    private static final Parameter<Boolean> REFINE = Parameter.flag(
                    "refine", "Also try the first position that rank lists.")
            .inEditor("Also try the first position");

    @Override
    public Declaration declaration() {
        return new Declaration("Trial", "Test how well the score predicts survival, beside simpler guesses.")
                .taking(REFINE, Parameters.MODEL, Parameters.RUNS, Parameters.SEED, Parameters.SAMPLE)
                .that(Declaration.Trait.READS_PLUGINS)
                .on(Declaration.Page.RESEARCH, "Trial the score")
                .asIn("office", "room.json --runs 50 -o trial.png");
    }

    @Override
    public Optional<Workload> workload(Request request) {
        return Optional.of(Survival.workload(request.scored(), request.sampling(), request.workers));
    }

    @Override
    public Result run(Request request) {
        Analysis analysis = request.scored();
        Scenario room = analysis.scenario();
        Sampling sampling = request.sampling();
        Scores scores = analysis.scores(request.workers);
        if (scores.candidateCount() == 0) {
            throw new IllegalArgumentException("there is nothing to try: " + Candidates.whyNone(room));
        }
        Survival survival = Survival.of(analysis, sampling, request.workers);
        Trial trial = Trial.of(analysis, survival, sampling, request.get(REFINE), request.workers);
        Result result = new Result("the score on trial", room)
                .say("On " + sampling.finalRuns() + " fresh seeds" + Words.inEndlessSiege(room) + " the best cell, "
                        + trial.best() + ", holds " + Words.held(trial.bestHeld(), room) + ".")
                .say("A lone defender on " + (survival.isSampled() ? "a sample of " : "each of ")
                        + Figures.count(trial.cells(), "cell") + ", " + Figures.count(sampling.runs(), "siege")
                        + " a cell. A model's name stands for its danger alone.");
        request.forALoneDefender(result);
        Estimate.Bound ofHeld = SiegeNotes.boundOf(trial.timeouts(), Estimate.Bound.AT_LEAST);
        Estimate.Bound ofComparison = SiegeNotes.boundOf(trial.timeouts(), Estimate.Bound.UNKNOWN);
        result.put(Fields.bound("spearman", ofComparison)).put(Fields.bound("ofBest", ofComparison));
        result.survival = Optional.of(survival.filledIn());
        result.chart = Optional.of(new Plot(
                axis(
                        "score: Spearman " + Words.bound(ofComparison)
                                + Figures.fixed(trial.score().spearman(), 2) + ", and its pick holds "
                                + Figures.percent(trial.score().ofBest()),
                        scores.field()),
                axis(survival.unit().label(), survival.field()),
                List.of(Marks.scatter(scores.field(), survival.field(), DOT))));
        result.put("spearman", trial.score().spearman())
                .put("ofBest", trial.score().ofBest())
                .put("cells", trial.cells())
                .put("sampled", survival.isSampled())
                .put("best", Fields.place(room, trial.best()).withAll(Fields.measure(trial.bestHeld())));
        return SiegeNotes.cutShort(result, trial.timeouts())
                .table(new Table<>("predictors", trial.predictors())
                        .text("predictor", Trial.Predictor::name)
                        .number("spearman", 2, Trial.Predictor::spearman)
                        .bounded(guess -> ofComparison)
                        .place(room, guess -> Optional.ofNullable(guess.pick()))
                        .number("meanWaves", 2, Trial.Predictor::waves)
                        .bounded(guess -> ofHeld)
                        .notOnCard()
                        .number("meanHeld", 1, Trial.Predictor::held)
                        .bounded(guess -> ofHeld)
                        .notOnCard()
                        .number("ofBest", 2, Trial.Predictor::ofBest)
                        .bounded(guess -> ofComparison))
                .put(SiegeNotes.freshSeeds(sampling, sampling.finalRuns()))
                .maps(
                        "",
                        () -> List.of(
                                LayerLook.panel(
                                        "predicted: score, with its top pick",
                                        room.withTeam(List.of()),
                                        scores.field(),
                                        Layer.Unit.RATING,
                                        false,
                                        List.of(Objects.requireNonNull(
                                                trial.score().pick()))),
                                LayerLook.panel(
                                        "measured: survival, with the best cell",
                                        room.withTeam(List.of()),
                                        survival.filledIn(),
                                        survival.unit(),
                                        false,
                                        List.of(trial.best()))));
    }

    private static Axis axis(String title, Field field) {
        Summary summary = Summary.of(field);
        return Axis.covering(title, "", DoubleStream.of(summary.min(), summary.max()));
    }
}
