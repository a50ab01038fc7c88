package dev.heathold.report;

import dev.heathold.analysis.Layer.Unit;
import dev.heathold.analysis.Summary;
import dev.heathold.analysis.Trial;
import dev.heathold.analysis.Trial.Predictor;
import dev.heathold.format.Content;
import dev.heathold.format.json.Json;
import dev.heathold.format.json.JsonPrinter;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Field;
import dev.heathold.render.ColourScale;
import dev.heathold.render.Figures;
import dev.heathold.render.Panel;
import dev.heathold.render.Picture;
import dev.heathold.render.Scatter;
import dev.heathold.scenario.Scenario;
import dev.heathold.tactics.Scores;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Objects;

/** How well the score predicts survival. */
public record TrialReport(Scores scores, Trial trial) implements Report {
    public static final List<Format> FORMATS = List.of(Format.TABLE, Format.CSV, Format.JSON, Format.PNG);

    @Override
    public Content as(Format format) {
        return switch (format) {
            case TABLE -> table().asText().then(Results.lines("", method(), best()));
            case CSV -> table().asCsv();
            case JSON -> JsonPrinter.document(json());
            case PNG -> Results.png(this::picture);
            default -> throw Results.unsupported(format);
        };
    }

    private String method() {
        return "A lone defender on " + (trial.survival().isSampled() ? "a sample of " : "each of ")
                + Figures.count(trial.cells(), "cell") + ", "
                + Figures.count(trial.sampling().runs(), "siege")
                + " a cell. A model's name stands for its danger alone.";
    }

    private String best() {
        int runs = trial.sampling().finalRuns();
        return "On " + runs + " fresh seeds" + SiegeWords.inEndlessSiege(scores.scenario()) + " the best cell, "
                + trial.best() + ", holds " + SiegeWords.held(trial.bestHeld(), scores.scenario()) + ".";
    }

    private Table<Predictor> table() {
        return new Table<>(trial.predictors())
                .text("predictor", Predictor::name)
                .number("spearman", 2, Predictor::spearman)
                .number("x", 0, TrialReport::pickX)
                .number("y", 0, TrialReport::pickY)
                .number("meanHeld", 1, Predictor::held)
                .number("ofBest", 2, Predictor::ofBest)
                .number("meanWaves", 2, Predictor::waves);
    }

    private static double pickX(Predictor predictor) {
        return predictor.pick() == null ? Double.NaN : predictor.pick().x();
    }

    private static double pickY(Predictor predictor) {
        return predictor.pick() == null ? Double.NaN : predictor.pick().y();
    }

    private Json json() {
        Json predictors = Json.array(
                trial.predictors(),
                predictor -> Json.object()
                        .with("predictor", predictor.name())
                        .with("spearman", predictor.spearman())
                        .with("x", pickX(predictor))
                        .with("y", pickY(predictor))
                        .with("meanHeld", predictor.held())
                        .with("meanWaves", predictor.waves())
                        .with("ofBest", predictor.ofBest()));
        return Json.object()
                .with("spearman", trial.score().spearman())
                .with("ofBest", trial.score().ofBest())
                .with("cells", trial.cells())
                .with("timeouts", Json.ofWhole(trial.timeouts().count()))
                .with("sampled", Json.of(trial.survival().isSampled()))
                .with("best", Results.place(scores.scenario(), trial.best()).withAll(Results.held(trial.bestHeld())))
                .with("predictors", predictors)
                .withAll(Results.freshSeeds(trial.sampling()))
                .withAll(Results.origin(scores.scenario()));
    }

    private BufferedImage picture() {
        Cell pick = Objects.requireNonNull(trial.score().pick());
        Panel predicted = panel("predicted: score", "Its top pick is marked.", scores.field(), Unit.RATING, pick);
        Panel measured = panel(
                "measured: survival",
                "The best cell is marked.",
                trial.survival().filledIn(),
                trial.survival().unit(),
                trial.best());
        Scatter scatter = new Scatter(
                "Spearman " + Figures.fixed(trial.score().spearman(), 2),
                "The top pick holds " + Figures.percent(trial.score().ofBest()) + " as long as the best cell.",
                new Scatter.Axis("score", scores.field(), predicted.scale()),
                new Scatter.Axis(
                        trial.survival().unit().label(), trial.survival().field(), measured.scale()));
        return Picture.of(
                Results.title(scores.scenario(), "the score on trial"), best(), List.of(predicted, measured), scatter);
    }

    private Panel panel(String heading, String caption, Field field, Unit unit, Cell marked) {
        Scenario unmanned = scores.scenario().withTeam(List.of());
        ColourScale scale = ColourScale.covering(unit, List.of(Summary.of(field)), false);
        return new Panel(heading, caption, unmanned, field, scale, List.of(marked));
    }
}
