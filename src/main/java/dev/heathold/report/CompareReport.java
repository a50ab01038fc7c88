package dev.heathold.report;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Layer;
import dev.heathold.analysis.ModelFigures;
import dev.heathold.analysis.PairedSieges;
import dev.heathold.analysis.Summary;
import dev.heathold.analysis.Timeouts;
import dev.heathold.format.Content;
import dev.heathold.format.json.Json;
import dev.heathold.format.json.JsonPrinter;
import dev.heathold.grid.Workers;
import dev.heathold.render.ColourScale;
import dev.heathold.render.Figures;
import dev.heathold.render.Panel;
import dev.heathold.render.Picture;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Batch;
import dev.heathold.sim.Estimate;
import dev.heathold.tactics.Scores;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Several models on one room, or on several.
 *
 * @param sieges a batch for each room, on the same seeds; or none
 */
public record CompareReport(List<Room> rooms, List<Layer> models, List<Batch> sieges, boolean logHeat, Workers workers)
        implements Report {
    public static final List<Format> FORMATS = List.of(Format.TABLE, Format.CSV, Format.JSON, Format.PNG);
    private static final int MARKED_POSITIONS = 5;
    private static final Estimate BLANK = new Estimate(Double.NaN, Double.NaN, Double.NaN);

    /** One of the rooms, with what to call it. */
    public record Room(String label, Analysis analysis) {}

    /** One model in one room, by its place: from one entrance alone, or from all. */
    private record Row(int room, Layer model, Optional<String> alone, ModelFigures.Reach reach) {}

    @Override
    public Content as(Format format) {
        return switch (format) {
            case TABLE -> table().asText().then(siegesAsText());
            case CSV -> (sieges.isEmpty() ? table() : withSiegeColumns(table())).asCsv();
            case JSON -> JsonPrinter.document(json(), 4);
            case PNG -> Results.png(this::picture);
            default -> throw Results.unsupported(format);
        };
    }

    private Table<Row> table() {
        List<Row> rows = new ArrayList<>();
        for (int room = 0; room < rooms.size(); room++) {
            Analysis analysis = rooms.get(room).analysis;
            for (ModelFigures figures : ModelFigures.of(analysis, models, workers)) {
                rows.add(new Row(room, figures.model(), Optional.empty(), figures.whole()));
                for (int entrance = 0; entrance < figures.entrances().size(); entrance++) {
                    rows.add(new Row(
                            room,
                            figures.model(),
                            Optional.of(analysis.scenario().entranceLabel(entrance) + " alone"),
                            figures.entrances().get(entrance)));
                }
            }
        }
        Table<Row> table = new Table<>(rows);
        if (rooms.size() > 1) {
            table.text("file", row -> rooms.get(row.room).label);
        }
        return table.text("model", row -> row.model.key())
                .text("from", row -> row.alone.orElse("all entrances"))
                .number("cells", 0, row -> row.reach.cells())
                .number("total", 4, row -> row.reach.total())
                .number("max", 3, row -> row.reach.max())
                .number("farthest", 1, row -> row.reach.farthest());
    }

    private Table<Row> withSiegeColumns(Table<Row> table) {
        return table.estimate(
                        "meanHeld", "held", 1, ofWholeRoom(pair -> pair.second().held()))
                .estimate("difference", "difference", 1, ofWholeRoom(PairedSieges::ticks))
                .estimate(
                        "meanWaves",
                        "waves",
                        2,
                        ofWholeRoom(pair -> pair.second().waves()))
                .estimate("wavesDifference", "wavesDifference", 2, ofWholeRoom(PairedSieges::waves))
                .number(
                        "winRate",
                        2,
                        row -> row.alone.isPresent()
                                ? Double.NaN
                                : sieges.get(row.room).measure().winRate())
                .number(
                        "timeouts",
                        0,
                        row -> row.alone.isPresent()
                                ? Double.NaN
                                : sieges.get(row.room).measure().timeouts());
    }

    /** No siege was played with one entrance alone, so those rows are blank. */
    private Function<Row, Estimate> ofWholeRoom(Function<PairedSieges, Estimate> figure) {
        List<Estimate> byRoom = IntStream.range(0, rooms.size())
                .mapToObj(this::withFirst)
                .map(figure)
                .toList();
        return row -> row.alone.isPresent() ? BLANK : byRoom.get(row.room);
    }

    private PairedSieges withFirst(int room) {
        return new PairedSieges(sieges.get(0), sieges.get(room));
    }

    private Content siegesAsText() {
        List<String> lines = new ArrayList<>(sieges.isEmpty() ? List.of() : List.of(""));
        for (int room = 0; room < sieges.size(); room++) {
            lines.add(rooms.get(room).label + " held "
                    + SiegeWords.held(
                            sieges.get(room).measure(), sieges.get(room).scenario()));
        }
        IntStream.range(1, sieges.size()).mapToObj(this::difference).forEach(lines::add);
        return Results.lines(lines.toArray(String[]::new));
    }

    private String difference(int room) {
        String which =
                rooms.size() == 2 ? "Second minus first" : rooms.get(room).label + " minus " + rooms.get(0).label;
        return which + ", on the same " + Figures.count(withFirst(room).runs(), "seed") + ": "
                + SiegeWords.gain(withFirst(room)) + ".";
    }

    private Json json() {
        Json.Members root = Json.object().with("files", Json.array(rooms.size(), this::json));
        if (!sieges.isEmpty()) {
            root = root.with(
                    "timeouts",
                    Json.ofWhole(Timeouts.of(sieges.stream().map(Batch::measure).toList())
                            .count()));
        }
        return sieges.size() == 2 ? root.with("difference", json(withFirst(1))) : root;
    }

    private static Json json(PairedSieges pair) {
        return Results.held(pair.ticks(), pair.waves())
                .with("seed", Json.ofWhole(pair.first().runs().get(0).seed()))
                .with("runs", pair.runs());
    }

    private Json json(int place) {
        Room room = rooms.get(place);
        Json figures = Json.array(
                ModelFigures.of(room.analysis, models, workers),
                model -> Json.object()
                        .with("model", model.model().key())
                        .withAll(json(model.whole()))
                        .with("entrances", Json.array(model.entrances(), CompareReport::json)));
        Json.Members file = Json.object().with("file", room.label).with("models", figures);
        if (!sieges.isEmpty()) {
            file = file.withAll(new SiegeReport(sieges.get(place), workers).overview());
            file = place > 0 ? file.with("difference", json(withFirst(place))) : file;
        }
        return file.withAll(Results.origin(room.analysis.scenario()));
    }

    private static Json.Members json(ModelFigures.Reach reach) {
        return Json.object()
                .with("cells", reach.cells())
                .with("total", reach.total())
                .with("max", reach.max())
                .with("farthest", reach.farthest());
    }

    private BufferedImage picture() {
        List<Summary> summaries = rooms.stream()
                .flatMap(room -> models.stream().map(model -> Summary.of(model.in(room.analysis, workers))))
                .toList();
        ColourScale scale = ColourScale.covering(Layer.Unit.HEAT, summaries, logHeat);
        List<Panel> panels = new ArrayList<>();
        for (Room room : rooms) {
            Scenario scenario = room.analysis.scenario();
            for (Layer model : models) {
                Scores scores = room.analysis.scoredBy(model).scores(workers);
                String heading = (rooms.size() > 1 ? room.label + ": " : "") + model.key();
                String caption = Panel.captionOf(Layer.Unit.HEAT, summaries.get(panels.size()));
                panels.add(new Panel(
                        heading,
                        caption,
                        scenario,
                        scores.danger(),
                        scale,
                        RankReport.marked(scores.ranking(MARKED_POSITIONS))));
            }
        }
        return Picture.of(
                rooms.size() > 1
                        ? "Danger maps of " + Figures.count(rooms.size(), "room")
                        : Results.title(rooms.get(0).analysis.scenario(), "danger maps"),
                sieges.size() == 2
                        ? difference(1)
                        : "All on one colour scale. Numbers are the best hold positions when safety reads that map.",
                panels);
    }
}
