package dev.heathold.tactics.scoring;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Field;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.grid.work.Stage;
import dev.heathold.heat.HeatModel;
import dev.heathold.heat.NamedModel;
import dev.heathold.scenario.Criterion;
import dev.heathold.scenario.Model;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.ground.Connectivity;
import dev.heathold.scenario.ground.Ground;
import dev.heathold.tactics.Rater;
import dev.heathold.tactics.Scores;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A room's scoring as lazy stages, each keyed by its real inputs. The survey of the next scenario shares every stage
 * whose inputs are the same, worked out or not. Several threads may ask at once.
 */
public final class Survey {
    private static final List<Model> MODELS = List.of(Model.values());

    public final Fight fight;
    public final List<Inflow> inflows;
    final KeptWork kept;
    private final Scenario scenario;
    private final OwnScoring own;
    private final Ground ground;
    private final Stages stages;

    private record Stages(
            Stage<FlatGrid> grid,
            Stage<Nearest> nearest,
            Stage<Candidates> candidates,
            Stage<Streams> streams,
            List<Stage<Field>> dangers,
            List<Stage<Field>> ownDangers,
            List<Stage<Field>> ownRatings,
            Stage<WeightedSum> sum) {
        static Stages none() {
            return new Stages(
                    Stage.none(),
                    Stage.none(),
                    Stage.none(),
                    Stage.none(),
                    Collections.nCopies(MODELS.size(), Stage.none()),
                    List.of(),
                    List.of(),
                    Stage.none());
        }
    }

    private Survey(Scenario scenario, OwnScoring own, Stages old, KeptWork kept) {
        this.kept = kept;
        this.scenario = scenario;
        this.own = own;
        ground = Ground.of(scenario);
        fight = Fight.of(scenario);
        Stage<FlatGrid> grid = old.grid.then(ground);
        inflows = Inflow.allOf(scenario);
        Optional<BitSet> playersGround = Connectivity.groundOf(scenario);
        Stage<Nearest> nearest = old.nearest.then(grid, sourceCells());
        Stage<Candidates> candidates =
                old.candidates.then(nearest, scenario.within(), Candidates.takenIn(scenario), playersGround);
        Stage<Streams> streams = old.streams.then(candidates, inflows, fight);
        List<Stage<Field>> dangers = MODELS.stream()
                .map(model -> old.dangers
                        .get(MODELS.indexOf(model))
                        .then(
                                grid,
                                inflows,
                                scenario.get(Settings.COMBINE),
                                model == Model.CONSERVED ? playersGround : Optional.empty(),
                                scenario.settings().valuesUnder("models." + model.key())))
                .toList();
        // Nobody knows what a user's own code reads, so its input is the whole scenario.
        List<Stage<Field>> ownDangers = ownStages(old.ownDangers, own.allModels(), scenario);
        List<Stage<Field>> ownRatings = ownStages(old.ownRatings, own.raters(), scenario);
        Stage<WeightedSum> sum = old.sum.then(
                streams,
                scoringDanger(dangers, ownDangers),
                ownRatings,
                scenario.settings().valuesUnder("scoring.weights"));
        stages = new Stages(grid, nearest, candidates, streams, dangers, ownDangers, ownRatings, sum);
    }

    private List<Cell> sourceCells() {
        return inflows.stream().flatMap(inflow -> inflow.cells().stream()).toList();
    }

    private static List<Stage<Field>> ownStages(List<Stage<Field>> old, List<?> makers, Scenario scenario) {
        return IntStream.range(0, makers.size())
                .mapToObj(place ->
                        (place < old.size() ? old.get(place) : Stage.<Field>none()).then(makers.get(place), scenario))
                .toList();
    }

    private Stage<Field> scoringDanger(List<Stage<Field>> builtIn, List<Stage<Field>> users) {
        return own.danger()
                .map(model -> users.get(own.allModels().indexOf(model)))
                .orElseGet(() -> builtIn.get(MODELS.indexOf(scenario.get(Settings.SCORING_MODEL))));
    }

    public static Survey of(Scenario scenario) {
        return new Survey(scenario, OwnScoring.NONE, Stages.none(), new KeptWork());
    }

    public static Survey behind(Scores scores) {
        return scores.survey;
    }

    public Survey then(Scenario next) {
        return new Survey(next, own, stages, kept);
    }

    public Survey with(OwnScoring scoring) {
        return new Survey(scenario, scoring, stages, kept);
    }

    public Scenario scenario() {
        return scenario;
    }

    public OwnScoring own() {
        return own;
    }

    /** Returns what stays the same object while the candidates do, to key later stages by. */
    public Stage<?> candidatesStage() {
        return stages.candidates;
    }

    /** Likewise, while the zombies' ways and the scoring model's danger do. */
    public List<Stage<?>> threatStages() {
        return List.of(stages.streams, scoringDanger(stages.dangers, stages.ownDangers));
    }

    /** Returns the map with its barriers, as the danger maps and the score see it. */
    public FlatGrid grid() {
        return stages.grid.get(ground::flatten);
    }

    public Field distance(Scheduler scheduler) {
        return nearest(scheduler).distance;
    }

    private Nearest nearest(Scheduler scheduler) {
        return stages.nearest.get(() -> kept.nearest(grid(), sourceCells(), scheduler));
    }

    public Candidates candidates(Scheduler scheduler) {
        return stages.candidates.get(() -> new Candidates(scenario, grid(), nearest(scheduler)));
    }

    public Field danger(Model model, Scheduler scheduler) {
        return stages.dangers
                .get(MODELS.indexOf(model))
                .get(() -> HeatModel.of(model).danger(scenario, scheduler.workers()));
    }

    /** As above, for one of the user's own. */
    public Field danger(HeatModel model, Scheduler scheduler) {
        String what = model instanceof NamedModel named ? "The model " + named.key() : "The danger map";
        return stages.ownDangers
                .get(own.allModels().indexOf(model))
                .get(() -> OwnScoring.checked(
                        model.danger(scenario, scheduler.workers()),
                        what,
                        Double.POSITIVE_INFINITY,
                        grid(),
                        candidates(scheduler)));
    }

    /** Returns the key of the model that safety reads. */
    public String scoringModel() {
        return own.danger()
                .map(model -> model instanceof NamedModel named ? named.key() : "own")
                .orElse(scenario.get(Settings.SCORING_MODEL).key());
    }

    public Scores scores(Scheduler scheduler) {
        Candidates candidates = candidates(scheduler);
        // The streams need most memory while they are gathered, so they go first.
        Streams streams = stages.streams.get(() -> kept.streams(this, candidates, scheduler));
        Field danger = own.danger()
                .map(users -> danger(users, scheduler))
                .orElseGet(() -> danger(scenario.get(Settings.SCORING_MODEL), scheduler));

        Facts facts =
                new Facts(scenario, fight, grid(), scoringModel(), danger, nearest(scheduler), candidates, streams);
        List<Weighted> criteria = new ArrayList<>();
        Criteria builtIn = Criteria.of(facts);
        Stream.of(Criterion.values()).forEach(criterion -> criteria.add(Weighted.of(criterion, builtIn, scenario)));
        for (int i = 0; i < own.raters().size(); i++) {
            Rater rater = own.raters().get(i);
            Field ratings = stages.ownRatings
                    .get(i)
                    .get(() -> OwnScoring.checked(
                            rater.rate(scenario, scheduler.workers()),
                            "The criterion " + rater.key(),
                            1,
                            grid(),
                            candidates));
            criteria.add(Weighted.of(rater, ratings, grid()));
        }
        return new Scores(this, facts, criteria, stages.sum.get(() -> kept.sum(facts, builtIn, criteria, scheduler)));
    }
}
