package dev.heathold.analysis.layers;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Layer;
import dev.heathold.analysis.Layers;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.SiegeLayer;
import dev.heathold.analysis.SiegeMaps;
import dev.heathold.analysis.Survival;
import dev.heathold.analysis.Timeouts;
import dev.heathold.analysis.Workload;
import dev.heathold.analysis.experiment.Declaration;
import dev.heathold.analysis.experiment.Experiment;
import dev.heathold.analysis.experiment.LayerLook;
import dev.heathold.analysis.experiment.Parameter;
import dev.heathold.analysis.experiment.Parameters;
import dev.heathold.analysis.experiment.Request;
import dev.heathold.analysis.experiment.SiegeNotes;
import dev.heathold.analysis.rank.RankExperiment;
import dev.heathold.files.json.Json;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Field;
import dev.heathold.grid.Grid;
import dev.heathold.grid.kernel.Summary;
import dev.heathold.render.Figures;
import dev.heathold.render.Panel;
import dev.heathold.report.CsvWriter;
import dev.heathold.report.Fields;
import dev.heathold.report.Format;
import dev.heathold.report.Result;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Estimate;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** One layer of a room. */
public final class HeatExperiment implements Experiment {
    private static final List<String> KEYS =
            Layers.BUILT_IN.all().stream().map(Layer::key).toList();
    public static final Parameter<Optional<String>> LAYER = Parameter.optional(
                    "layer",
                    "LAYER",
                    "One of " + String.join(", ", KEYS) + ". By default, the scoring model.",
                    word -> word)
            .offering(Parameter.Control.NONE, KEYS);
    private static final Parameter<Integer> TOP = Parameter.whole(
            "top",
            "N",
            RankExperiment.USUAL_TOP,
            0,
            Integer.MAX_VALUE,
            "How many of the best positions a picture numbers. With 0, nothing is ranked");

    /** Cells times entrances: some seconds' work. */
    private static final long MANY_LANES = 30_000_000;

    @Override
    public Declaration declaration() {
        return new Declaration(
                        "Survival map",
                        "Write one layer of a room, such as a danger map or how long each cell is held. A terminal gets a coloured map.")
                .taking(LAYER, TOP)
                .besiegingATeam(Parameters.RUNS)
                .taking(Parameters.SAMPLE, Parameters.LOG_HEAT)
                .that(Declaration.Trait.READS_PLUGINS)
                .byDefaultWriting(Format.CSV)
                .on(Declaration.Page.RESEARCH, "Measure the survival map")
                .presetTo(LAYER, Layer.SURVIVAL.key())
                .asIn(
                        "room.json --layer openness -o danger.png",
                        "city.map --entrance 12,7 --layer distance --format json");
    }

    private static Layer layerOf(Request request) {
        Analysis analysis = request.room().analysis();
        return Request.layer(
                "--layer",
                request.get(LAYER).orElse(analysis.scoringModel()),
                analysis.layers().all());
    }

    @Override
    public Optional<Workload> workload(Request request) {
        return Optional.of(layerOf(request))
                .filter(Layer.SURVIVAL::equals)
                .map(layer -> Survival.workload(request.room().analysis(), request.sampling(), request.workers));
    }

    @Override
    public Result run(Request request) {
        Analysis analysis = request.room().analysis();
        Layer layer = layerOf(request);
        Optional<SiegeLayer> ofSieges = SiegeLayer.of(layer);
        request.simulatesNothing(
                "without --layer survival, traffic, jams, kills or damage",
                layer.equals(Layer.SURVIVAL) || ofSieges.isPresent());
        if (ofSieges.isPresent()) {
            SiegeMaps maps = SiegeMaps.of(
                    request.size().isPresent() ? request.manned(request.room()) : analysis,
                    request.sampling(),
                    request.workers);
            Field field = ofSieges.get().in(maps);
            request.notingTeam(request.room(), analysis.then(maps.manned()));
            if (maps.manned().defenders().isEmpty()) {
                request.note(request.room(), "nothing was besieged, since no entrance reaches a free cell");
            }
            return simulated(
                    request.conditions(result(request, layer, maps.manned(), field, field, List::of), maps.manned()),
                    layer,
                    request.sampling(),
                    maps.timeouts());
        } else if (layer.equals(Layer.SURVIVAL)) {
            Survival survival = Survival.of(analysis, request.sampling(), request.workers);
            Result result = result(
                    request,
                    layer,
                    analysis.scenario(),
                    survival.field(),
                    survival.filledIn(),
                    () -> numbered(request));
            result.survival = Optional.of(survival.filledIn());
            return simulated(request.forALoneDefender(result), layer, request.sampling(), survival.timeouts())
                    .say("By " + Figures.count(request.sampling().runs(), "siege") + " on "
                            + (survival.isSampled()
                                    ? "a sample of "
                                            + Figures.count(request.sampling().cells(), "cell") + "."
                                    : "each cell."));
        }
        Field field = layer.in(analysis, request.workers);
        return result(request, layer, analysis.scenario(), field, field, () -> numbered(request));
    }

    private static List<Cell> numbered(Request request) {
        Scenario room = request.room().scenario();
        if (request.get(TOP) == 0) {
            return List.of();
        } else if ((long) room.grid().width()
                                * room.grid().height()
                                * room.activeEntrances().size()
                        > MANY_LANES
                && layerOf(request).unitIn(room) != Layer.Unit.RATING) {
            request.host.say(
                    "Ranking the positions that the picture numbers is slow on this map. To leave them out, add --top 0.");
        }
        return RankExperiment.marked(
                request.room().analysis().scores(request.workers).ranking(request.get(TOP)));
    }

    private static Result result(
            Request request, Layer layer, Scenario room, Field field, Field drawn, Supplier<List<Cell>> numbered) {
        Grid grid = field.grid();
        Summary summary = Summary.of(field);
        Layer.Unit unit = layer.unitIn(room);
        Function<List<Cell>, Panel> panel =
                cells -> LayerLook.panel(layer.key(), room, drawn, unit, request.get(Parameters.LOG_HEAT), cells)
                        .numbering("best by the score");
        Result result = new Result(layer.key(), room)
                .say(layer.meaning() + " " + Figures.capitalised(LayerLook.caption(unit, summary))
                        + (unit == Layer.Unit.TICKS || unit == Layer.Unit.WAVES ? " " + unit.label() : "") + ".")
                .put("layer", layer.key())
                .put("width", grid.width())
                .put("height", grid.height())
                .put("cells", summary.cells())
                .put("total", summary.total())
                .put("max", summary.max())
                .put("values", Json.array(grid.height(), y -> Json.array(grid.width(), x -> Json.of(field.get(x, y)))))
                .maps(layer.meaning(), () -> List.of(panel.apply(numbered.get())))
                .writes(
                        Format.CSV,
                        () -> CsvWriter.ofRows(() -> IntStream.range(0, grid.height())
                                .mapToObj(y -> IntStream.range(0, grid.width()).mapToObj(x -> field.get(x, y)))));
        result.onScreen = Optional.of(() -> panel.apply(List.of()));
        return result;
    }

    private static Result simulated(Result result, Layer layer, Sampling sampling, Timeouts timeouts) {
        String unit = switch (layer.unitIn(result.room)) {
            case TICKS, WAITING -> "ticks";
            case CROSSINGS, KILLS -> "zombies";
            case HEALTH -> "health";
            default -> "waves";
        };
        if (timeouts.count() > 0) {
            result.say("Sieges were cut short, so each cell has at least its value.");
        }
        return SiegeNotes.cutShort(result, timeouts)
                .put(Fields.bound("values", SiegeNotes.boundOf(timeouts, Estimate.Bound.AT_LEAST)))
                .put("unit", unit)
                .put(SiegeNotes.seeds(sampling))
                .put("sample", Optional.of(sampling.cells()).filter(cells -> cells != Sampling.ALL_CELLS));
    }
}
