package dev.heathold.analysis.layers;

import dev.heathold.analysis.Layer;
import dev.heathold.analysis.Timeouts;
import dev.heathold.analysis.experiment.Declaration;
import dev.heathold.analysis.experiment.Experiment;
import dev.heathold.analysis.experiment.LayerLook;
import dev.heathold.analysis.experiment.Parameter;
import dev.heathold.analysis.experiment.Parameters;
import dev.heathold.analysis.experiment.Request;
import dev.heathold.analysis.experiment.SiegeNotes;
import dev.heathold.analysis.rank.RankExperiment;
import dev.heathold.analysis.sieges.SimulateExperiment;
import dev.heathold.files.json.Json;
import dev.heathold.grid.kernel.Summary;
import dev.heathold.render.ColourScale;
import dev.heathold.render.Figures;
import dev.heathold.render.Panel;
import dev.heathold.report.Fields;
import dev.heathold.report.Result;
import dev.heathold.report.Table;
import dev.heathold.report.Words;
import dev.heathold.scenario.Model;
import dev.heathold.sim.Batch;
import dev.heathold.sim.Estimate;
import dev.heathold.sim.runs.Runs;
import dev.heathold.tactics.Scores;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Several models on one room, or on several. */
public final class CompareExperiment implements Experiment {
    private static final int MARKED_POSITIONS = 5;
    private static final Parameter<List<String>> MODELS = Parameter.several(
                    "models",
                    "MODEL",
                    Parameter.Arity.LIST,
                    "Some of openness, conserved, diffusion and linear; by default, all.",
                    word -> word)
            .offering(Parameter.Control.NONE, Parameter.keysOf(List.of(Model.values())));

    /** One model in one room, by its index: from one entrance alone, or from all. */
    private record Row(int room, Layer model, Optional<String> alone, ModelFigures.Reach reach) {}

    @Override
    public Declaration declaration() {
        return new Declaration(
                        "Models",
                        "Compare the heat models on a room, or several rooms. With --runs, it also besieges them on the same seeds.")
                .taking(
                        MODELS,
                        Parameters.RUNS,
                        Parameters.SEED,
                        Parameters.SIZE,
                        Parameters.QUICK_TEAM,
                        Parameters.REFINE,
                        Parameters.LOG_HEAT)
                .of(Declaration.Rooms.SEVERAL)
                .that(Declaration.Trait.READS_PLUGINS, Declaration.Trait.PLAYS_A_BOT)
                .on(Declaration.Page.NONE, "")
                .asIn(
                        "hall-and-corridor",
                        "before.json after.json --models conserved -o both.png",
                        "before.json after.json --runs 500");
    }

    @Override
    public Result run(Request request) {
        List<Request.Room> rooms = request.rooms;
        List<Layer> offered = rooms.get(0).analysis().models();
        List<Layer> models = request.isGiven(MODELS)
                ? request.get(MODELS).stream()
                        .map(key -> Request.layer("--models", key, offered))
                        .distinct()
                        .toList()
                : offered;
        request.simulatesNothing("without --runs", request.isGiven(Parameters.RUNS));
        List<Batch> sieges = rooms.stream()
                .filter(room -> request.isGiven(Parameters.RUNS))
                .map(room -> request.reachable(room, request.manned(room)).besiege(request.sampling(), request.workers))
                .toList();
        IntFunction<List<ModelFigures>> figuresOf =
                room -> ModelFigures.of(rooms.get(room).analysis(), models, request.workers);
        Result result = new Result("danger maps", rooms.get(0).scenario());
        result.ofSeveralRooms(rooms.size() > 1 ? "Danger maps of " + Figures.count(rooms.size(), "room") : result.title)
                .table(table(request, figuresOf, sieges))
                .put("files", Json.array(rooms.size(), room -> {
                    Json.Members file = Json.object()
                            .with("file", rooms.get(room).name())
                            .with("models", Json.array(figuresOf.apply(room), CompareExperiment::json));
                    file = sieges.isEmpty() ? file : file.withAll(SimulateExperiment.overview(sieges.get(room)));
                    return (sieges.isEmpty() || room == 0
                                    ? file
                                    : file.with(
                                            "difference",
                                            SimulateExperiment.difference(sieges.get(0), sieges.get(room))))
                            .withAll(Fields.origin(rooms.get(room).scenario()));
                }));
        if (!sieges.isEmpty()) {
            addSieges(result, rooms, sieges);
            request.conditions(result, sieges.stream().map(Batch::scenario).toList(), List.of());
        }
        return result.maps(
                sieges.size() == 2
                        ? result.sentences.get(2)
                        : "All on one colour scale. Numbers are the best hold positions when safety reads that map.",
                () -> panels(request, models));
    }

    private static void addSieges(Result result, List<Request.Room> rooms, List<Batch> sieges) {
        IntStream.range(0, rooms.size())
                .forEach(room -> result.say(rooms.get(room).name() + " held "
                        + Words.held(
                                sieges.get(room).measure(), sieges.get(room).scenario()) + "."));
        IntStream.range(1, rooms.size())
                .forEach(room -> result.say(SimulateExperiment.differenceInWords(
                        rooms.size() == 2
                                ? "Second minus first"
                                : rooms.get(room).name() + " minus "
                                        + rooms.get(0).name(),
                        sieges.get(0),
                        sieges.get(room))));
        SiegeNotes.cutShort(
                result, Timeouts.of(sieges.stream().map(Batch::measure).toList()));
        if (sieges.size() == 2) {
            result.put("difference", SimulateExperiment.difference(sieges.get(0), sieges.get(1)));
        }
    }

    private static List<Row> rows(List<Request.Room> rooms, IntFunction<List<ModelFigures>> figuresOf) {
        List<Row> rows = new ArrayList<>();
        for (int room = 0; room < rooms.size(); room++) {
            for (ModelFigures figures : figuresOf.apply(room)) {
                rows.add(new Row(room, figures.model(), Optional.empty(), figures.whole()));
                for (int entrance = 0; entrance < figures.entrances().size(); entrance++) {
                    String alone = rooms.get(room).scenario().entranceLabel(entrance) + " alone";
                    rows.add(new Row(
                            room,
                            figures.model(),
                            Optional.of(alone),
                            figures.entrances().get(entrance)));
                }
            }
        }
        return rows;
    }

    private static Table<Row> table(Request request, IntFunction<List<ModelFigures>> figuresOf, List<Batch> sieges) {
        Table<Row> table = new Table<>("", () -> rows(request.rooms, figuresOf));
        if (request.rooms.size() > 1) {
            table.text("file", row -> request.rooms.get(row.room).name());
        }
        reach(
                table.text("model", row -> row.model.key()).text("from", row -> row.alone.orElse("all entrances")),
                Row::reach);
        if (!sieges.isEmpty()) {
            // No siege was played with one entrance alone, so those rows are blank.
            Function<Function<Runs, Object>, Function<Row, Object>> ofRoom = figure -> row -> Optional.of(row)
                    .filter(whole -> whole.alone.isEmpty())
                    .map(whole -> figure.apply(Runs.of(sieges.get(whole.room))));
            Runs first = Runs.of(sieges.get(0));
            forPrograms(
                    table,
                    "meanWaves",
                    "waves",
                    ofRoom.apply(runs -> runs.measure().waves()));
            forPrograms(table, "wavesDifference", "wavesDifference", ofRoom.apply(runs -> runs.wavesOver(first)));
            forPrograms(
                    table,
                    "meanHeld",
                    "held",
                    ofRoom.apply(runs -> runs.measure().ticks()));
            forPrograms(table, "difference", "difference", ofRoom.apply(runs -> runs.ticksOver(first)));
            table.text("winRate", ofRoom.apply(runs -> runs.measure().winRate()))
                    .bounded(row -> row.alone.isEmpty()
                            ? sieges.get(row.room).measure().winRateEstimate().bound()
                            : Estimate.Bound.EXACT)
                    .forPrograms()
                    .text("timeouts", ofRoom.apply(Runs::cutShort))
                    .forPrograms();
        }
        return table;
    }

    private static void forPrograms(Table<Row> table, String key, String stem, Function<Row, Object> estimate) {
        table.estimate(key, stem, estimate, Estimate::toString).forPrograms();
    }

    private static <R> Table<R> reach(Table<R> table, Function<R, ModelFigures.Reach> of) {
        return table.number("cells", 0, row -> of.apply(row).cells())
                .number("total", 4, row -> of.apply(row).total())
                .number("max", 3, row -> of.apply(row).max())
                .number("farthest", 1, row -> of.apply(row).farthest());
    }

    private static Json json(ModelFigures figures) {
        Table<ModelFigures.Reach> alone = reach(new Table<>("entrances", figures.entrances()), reach -> reach);
        return Json.object()
                .with("model", figures.model().key())
                .withAll(alone.asJson(figures.whole()))
                .with("entrances", alone.asJson());
    }

    private static List<Panel> panels(Request request, List<Layer> models) {
        List<Summary> summaries = request.rooms.stream()
                .flatMap(room -> models.stream().map(model -> Summary.of(model.in(room.analysis(), request.workers))))
                .toList();
        ColourScale scale = LayerLook.scale(Layer.Unit.HEAT, summaries, request.get(Parameters.LOG_HEAT));
        List<Panel> panels = new ArrayList<>();
        for (Request.Room room : request.rooms) {
            for (Layer model : models) {
                Scores scores = room.analysis().scoredBy(model).scores(request.workers);
                panels.add(new Panel(
                        (request.rooms.size() > 1 ? room.name() + ": " : "") + model.key(),
                        LayerLook.caption(Layer.Unit.HEAT, summaries.get(panels.size())),
                        room.scenario(),
                        scores.danger(),
                        scale,
                        RankExperiment.marked(scores.ranking(MARKED_POSITIONS))));
            }
        }
        return panels;
    }
}
