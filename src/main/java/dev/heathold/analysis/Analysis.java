package dev.heathold.analysis;

import dev.heathold.analysis.checks.Checks;
import dev.heathold.analysis.explain.Explanation;
import dev.heathold.analysis.places.BestPlace;
import dev.heathold.analysis.places.Manning;
import dev.heathold.bots.Bot;
import dev.heathold.grid.Field;
import dev.heathold.grid.Workers;
import dev.heathold.grid.work.LastAnswer;
import dev.heathold.grid.work.Memo;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.grid.work.Stage;
import dev.heathold.heat.HeatModel;
import dev.heathold.heat.NamedModel;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Model;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.sim.Batch;
import dev.heathold.tactics.Rater;
import dev.heathold.tactics.Scores;
import dev.heathold.tactics.scoring.OwnScoring;
import dev.heathold.tactics.scoring.Survey;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One scenario's maps, scores and warnings, each worked out when first asked for. It is immutable to its users, and
 * several threads may ask at once. After an edit, {@link #then} keeps all that the edit didn't touch.
 */
public final class Analysis {
    /** @hidden */
    @SuppressWarnings({"exports", "InvalidBlockTag", "MissingSummary"})
    public final Survey survey;
    /** @hidden */
    @SuppressWarnings({"InvalidBlockTag", "MissingSummary"})
    public final @Nullable Supplier<? extends Bot> bot;
    /** @hidden */
    @SuppressWarnings({"exports", "InvalidBlockTag", "MissingSummary"})
    public final LastAnswer<List<Explanation.Threat>> threats;

    /** The searches that it has made, by what was asked. @hidden */
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public final Map<List<?>, Memo<BestPlace>> placements = new ConcurrentHashMap<>();

    private final Stage<List<Checks.Slip>> slips;

    private Analysis(
            Survey survey,
            @Nullable Supplier<? extends Bot> bot,
            Stage<List<Checks.Slip>> oldSlips,
            LastAnswer<List<Explanation.Threat>> threats) {
        this.survey = survey;
        this.bot = bot;
        this.threats = threats;
        Scenario room = survey.scenario();
        slips = oldSlips.then(
                survey.candidatesStage(),
                room.entrances().stream().map(Entrance::cells).toList(),
                room.defenderCells(),
                room.playersGround(),
                room.get(Settings.DEFENDER_RANGE));
    }

    /** Starts an analysis, which costs nothing until it is asked something. */
    public static Analysis of(Scenario scenario) {
        return new Analysis(Survey.of(scenario), null, Stage.none(), new LastAnswer<>());
    }

    /** Returns the analysis of another scenario, with this one's danger, criteria and bot, and all its work that still holds. */
    public Analysis then(Scenario next) {
        return with(survey.then(next));
    }

    private Analysis with(Survey next) {
        return new Analysis(next, bot, slips, threats);
    }

    /** Returns a copy in which safety reads a model of your own. Its values must be from 0 up. */
    public Analysis withDanger(HeatModel model) {
        return with(survey.with(survey.own().withDanger(model)));
    }

    /** Returns a copy in which safety reads a field of your own, on this scenario's grid. */
    public Analysis withDanger(Field danger) {
        return withDanger((room, workers) -> danger);
    }

    /**
     * Returns a copy whose score also counts a criterion of your own.
     *
     * @throws IllegalArgumentException if a criterion or a layer has its key already
     */
    public Analysis withCriterion(Rater rater) {
        checkKey(rater.key());
        return with(survey.with(survey.own().with(rater)));
    }

    /**
     * Returns a copy that lists a model of your own among its layers and in its trials, and in which safety reads it.
     *
     * @throws IllegalArgumentException if a layer has its key already
     */
    public Analysis withModel(NamedModel model) {
        checkKey(model.key());
        return with(survey.with(survey.own().with(model)));
    }

    private void checkKey(String key) {
        if (!key.matches("[A-Za-z]\\w{0,39}")) {
            throw new IllegalArgumentException("A key must be one word of letters and digits, not \"" + key + "\".");
        } else if (layers().find(key).isPresent()) {
            throw new IllegalArgumentException("There is a layer or a criterion \"" + key + "\" already.");
        }
    }

    /** Returns a copy with no danger, model or criterion of your own. */
    public Analysis withBuiltInScoring() {
        return with(survey.with(OwnScoring.NONE));
    }

    /** Returns a copy in which safety reads one of the {@link #models}. */
    public Analysis scoredBy(Layer model) {
        for (Model builtIn : Model.values()) {
            if (builtIn.key().equals(model.key())) {
                return with(survey.with(survey.own().withBuiltInDanger())
                        .then(scenario().with(Settings.SCORING_MODEL, builtIn)));
            }
        }
        return withDanger(ownModel(model.key()));
    }

    private NamedModel ownModel(String key) {
        return survey.own().models().stream()
                .filter(model -> model.key().equals(key))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("There is no model \"" + key + "\"."));
    }

    /** Returns a layer for each heat model: the built-in ones, and then your own. */
    public List<Layer> models() {
        return Stream.concat(
                        Stream.of(Model.values()).map(Layer::of),
                        survey.own().models().stream().map(Analysis::layerOf))
                .toList();
    }

    /** Returns the key of the model that safety reads, as {@link Scores#model} does. */
    public String scoringModel() {
        return survey.scoringModel();
    }

    private static Layer layerOf(NamedModel model) {
        return Layer.of(
                model.key(),
                model.meaning(),
                Layer.Unit.HEAT,
                (analysis, workers) -> analysis.survey.danger(analysis.ownModel(model.key()), Scheduler.of(workers)));
    }

    /**
     * Returns a copy in whose sieges a bot takes the place of the scenario's tactic.
     *
     * @param maker makes a new bot for each run, on any thread; null for none
     */
    public Analysis withBot(@Nullable Supplier<? extends Bot> maker) {
        return new Analysis(survey, maker, slips, threats);
    }

    /** Returns the room that is analysed. */
    public Scenario scenario() {
        return survey.scenario();
    }

    /** Returns the danger map of a built-in model. */
    public Field danger(Model model, Workers workers) {
        return survey.danger(model, Scheduler.of(workers));
    }

    /** Returns the walk from each cell to the nearest active entrance, in which a barrier counts as the walk that it costs. */
    public Field distance(Workers workers) {
        return survey.distance(Scheduler.of(workers));
    }

    /** Returns how good each cell is to hold. */
    public Scores scores(Workers workers) {
        return survey.scores(Scheduler.of(workers));
    }

    /** Returns what the room's designer probably didn't mean, such as a sealed entrance. */
    public List<Warning> warnings(Workers workers) {
        return slips.get(() -> Checks.of(survey, Scheduler.of(workers))).stream()
                .map(slip -> slip.wordedFor(scenario()))
                .toList();
    }

    /** Returns the built-in layers, and one for each model and criterion of your own. */
    public Layers layers() {
        Layers layers = Layers.BUILT_IN;
        for (NamedModel model : survey.own().models()) {
            layers = layers.with(layerOf(model));
        }
        for (Rater rater : survey.own().raters()) {
            layers = layers.with(Layer.ofCriterion(rater.key(), rater.question()));
        }
        return layers;
    }

    /** Returns the room ready for a siege: as it is, or with four defenders where a {@link RefinedTeam} stands. Empty if there is no such cell. */
    public Optional<Scenario> manned(Workers workers) {
        return manned(Sampling.Effort.USUAL, workers);
    }

    /** As above, with a search that is longer, or with none. */
    public Optional<Scenario> manned(Sampling.Effort effort, Workers workers) {
        return scenario().defenders().isEmpty() && scores(workers).candidateCount() == 0
                ? Optional.empty()
                : Optional.of(Manning.manned(this, effort, workers).scenario());
    }

    /**
     * Plays a batch in the {@link #manned} room.
     *
     * @throws IllegalArgumentException if there is no defender, and no cell to put one on
     */
    public Batch besiege(Sampling sampling, Workers workers) {
        Scenario manned = Manning.manned(this, sampling.effort(), workers).scenario();
        return Batch.play(manned, bot, sampling.seed(), sampling.runs(), workers);
    }
}
