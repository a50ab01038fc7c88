package dev.heathold.tactics;

import dev.heathold.grid.Crew;
import dev.heathold.grid.Field;
import dev.heathold.grid.FlatGrid;
import dev.heathold.grid.Flood;
import dev.heathold.grid.Internal;
import dev.heathold.grid.Stage;
import dev.heathold.heat.HeatModel;
import dev.heathold.scenario.Criterion;
import dev.heathold.scenario.Ground;
import dev.heathold.scenario.Model;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A room's scoring as lazy stages, each keyed by its real inputs. The survey of the next scenario shares every stage
 * whose inputs are the same, worked out or not. Several threads may ask at once.
 */
@Internal
public final class Survey {
    private static final List<Model> MODELS = List.of(Model.values());

    private final Scenario scenario;
    private final OwnScoring own;
    private final Ground ground;
    private final Stages stages;

    /** What one flood from all entrances gives. */
    private record Nearest(Field distance, Field retreat) {}

    private record Stages(
            Stage<FlatGrid> grid,
            Stage<Nearest> nearest,
            Stage<Candidates> candidates,
            Approaches approaches,
            Stage<Streams> streams,
            List<Stage<Field>> dangers,
            Stage<Field> ownDanger,
            List<Stage<Field>> ownRatings,
            Stage<WeightedSum> sum) {
        static Stages none() {
            return new Stages(
                    Stage.none(),
                    Stage.none(),
                    Stage.none(),
                    Approaches.NONE,
                    Stage.none(),
                    Collections.nCopies(MODELS.size(), Stage.none()),
                    Stage.none(),
                    List.of(),
                    Stage.none());
        }
    }

    private Survey(Scenario scenario, OwnScoring own, Stages old) {
        this.scenario = scenario;
        this.own = own;
        ground = Ground.of(scenario);
        Stage<FlatGrid> grid = old.grid.then(ground);
        Approaches approaches = old.approaches.then(scenario, grid);
        Stage<Nearest> nearest = old.nearest.then(grid, approaches.sourceCells());
        Stage<Candidates> candidates = old.candidates.then(nearest, scenario.within(), Candidates.takenIn(scenario));
        Stage<Streams> streams = old.streams.then(
                candidates, approaches.inflows, LaneTracer.rangeOf(scenario), Stagger.marksPerCell(scenario));
        List<Stage<Field>> dangers = MODELS.stream()
                .map(model -> old.dangers
                        .get(MODELS.indexOf(model))
                        .then(
                                grid,
                                approaches.inflows,
                                scenario.get(Settings.COMBINE),
                                scenario.settings().valuesUnder("models." + model.key())))
                .toList();
        // Nobody knows what a user's own code reads, so its input is the whole scenario.
        Stage<Field> ownDanger = old.ownDanger.then(own.danger(), scenario);
        List<Stage<Field>> ownRatings = IntStream.range(0, own.raters().size())
                .mapToObj(place -> (place < old.ownRatings.size() ? old.ownRatings.get(place) : Stage.<Field>none())
                        .then(own.raters().get(place), scenario))
                .toList();
        Stage<Field> read = own.danger().isPresent()
                ? ownDanger
                : dangers.get(MODELS.indexOf(scenario.get(Settings.SCORING_MODEL)));
        Stage<WeightedSum> sum =
                old.sum.then(streams, read, ownRatings, scenario.settings().valuesUnder("scoring.weights"));
        stages = new Stages(grid, nearest, candidates, approaches, streams, dangers, ownDanger, ownRatings, sum);
    }

    public static Survey of(Scenario scenario) {
        return new Survey(scenario, OwnScoring.NONE, Stages.none());
    }

    public static Survey behind(Scores scores) {
        return scores.survey;
    }

    public Survey then(Scenario next) {
        return new Survey(next, own, stages);
    }

    public Survey with(OwnScoring scoring) {
        return new Survey(scenario, scoring, stages);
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
        return List.of(
                stages.streams,
                own.danger().isPresent()
                        ? stages.ownDanger
                        : stages.dangers.get(MODELS.indexOf(scenario.get(Settings.SCORING_MODEL))));
    }

    /** Returns the map with its barriers, as the danger maps and the score see it. */
    public FlatGrid grid() {
        return stages.grid.get(ground::flatten);
    }

    public Field distance(Crew crew) {
        return nearest(crew).distance;
    }

    private Nearest nearest(Crew crew) {
        return stages.nearest.get(() -> {
            crew.count(Crew.Work.FLOOD);
            Flood flood =
                    new Flood(grid()).startFrom(stages.approaches.sourceCells()).finish();
            return new Nearest(flood.freeze(), Escape.stepsOfRetreat(grid(), flood));
        });
    }

    public Candidates candidates(Crew crew) {
        return stages.candidates.get(() -> new Candidates(scenario, grid(), distance(crew)));
    }

    public Field danger(Model model, Crew crew) {
        return stages.dangers
                .get(MODELS.indexOf(model))
                .get(() -> HeatModel.of(model).danger(scenario, crew.workers()));
    }

    Approaches approaches() {
        return stages.approaches;
    }

    public Scores scores(Crew crew) {
        Candidates candidates = candidates(crew);
        Model model = scenario.get(Settings.SCORING_MODEL);
        Field danger = own.danger()
                .map(users -> stages.ownDanger.get(() -> OwnScoring.checked(
                        users.danger(scenario, crew.workers()),
                        "The danger map",
                        Double.POSITIVE_INFINITY,
                        grid(),
                        candidates)))
                .orElseGet(() -> danger(model, crew));
        Streams streams = stages.streams.get(() -> new Streams(this, candidates, crew));
        Facts facts = new Facts(
                scenario,
                grid(),
                own.danger().isPresent() ? "the given" : model.key(),
                danger,
                distance(crew),
                nearest(crew).retreat,
                candidates,
                streams);
        List<Weighted> criteria = new ArrayList<>();
        Stream.of(Criterion.values()).forEach(criterion -> criteria.add(Weighted.of(criterion, facts)));
        for (int place = 0; place < own.raters().size(); place++) {
            Rater rater = own.raters().get(place);
            Field ratings = stages.ownRatings
                    .get(place)
                    .get(() -> OwnScoring.checked(
                            rater.rate(scenario, crew.workers()),
                            "The criterion " + rater.key(),
                            1,
                            grid(),
                            candidates));
            criteria.add(Weighted.of(rater, ratings, grid()));
        }
        return new Scores(
                this, facts, criteria, stages.sum.get(() -> new WeightedSum(grid(), candidates, criteria, crew)));
    }
}
