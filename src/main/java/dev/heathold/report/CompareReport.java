package dev.heathold.report;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Duel;
import dev.heathold.analysis.Layer;
import dev.heathold.analysis.ModelFigures;
import dev.heathold.analysis.ModelFigures.Reach;
import dev.heathold.analysis.Summary;
import dev.heathold.format.Content;
import dev.heathold.format.json.Json;
import dev.heathold.format.json.JsonPrinter;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Field;
import dev.heathold.render.ColourScale;
import dev.heathold.render.Figures;
import dev.heathold.render.Panel;
import dev.heathold.render.Picture;
import dev.heathold.scenario.Model;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Batch;
import dev.heathold.sim.Estimate;
import dev.heathold.tactics.Scores;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Several models on one room, or on two.
 *
 * @param sieges a batch for each room, on the same seeds; or none
 */
public record CompareReport(List<Room> rooms, List<Model> models, List<Batch> sieges, boolean logHeat)
        implements Report {
    public static final List<Format> FORMATS = List.of(Format.TABLE, Format.CSV, Format.JSON, Format.PNG);

    private static final int MARKED_POSITIONS = 5;

    /** One of the rooms, with what to call it. */
    public record Room(String label, Analysis analysis) {}

    private record Row(Room room, Model model, String source, Reach reach) {}

    @Override
    public Content as(Format format) {
        return switch (format) {
            case TABLE -> table(false).asText().then(siegesAsText());
            case CSV -> table(true).asCsv();
            case JSON -> JsonPrinter.document(json(), 4);
            case PNG -> Results.png(this::picture);
            default -> throw Results.unsupported(format);
        };
    }

    private Table<Row> table(boolean forCsv) {
        List<Row> rows = new ArrayList<>();
        for (Room room : rooms) {
            for (ModelFigures figures : ModelFigures.of(room.analysis, models)) {
                rows.add(new Row(room, figures.model(), "all entrances", figures.whole()));
                for (int entrance = 0; entrance < figures.entrances().size(); entrance++) {
                    String source = room.analysis.scenario().entranceLabel(entrance) + " alone";
                    rows.add(new Row(
                            room, figures.model(), source, figures.entrances().get(entrance)));
                }
            }
        }
        Table<Row> table = new Table<>(rows);
        if (rooms.size() > 1) {
            table.text("file", row -> row.room.label);
        }
        table.text("model", row -> row.model.key())
                .text("from", Row::source)
                .number("cells", 0, row -> row.reach.cells())
                .number("total", 4, row -> row.reach.total())
                .number("max", 3, row -> row.reach.max())
                .number("farthest", 1, row -> row.reach.farthest());
        return forCsv && !sieges.isEmpty() ? withSiegeColumns(table) : table;
    }

    private Table<Row> withSiegeColumns(Table<Row> table) {
        List<Estimate> held = sieges.stream().map(Batch::held).toList();
        List<Estimate> gains =
                sieges.stream().map(batch -> batch.gainOver(sieges.get(0))).toList();
        return table.estimate("meanHeld", "held", row -> held.get(rooms.indexOf(row.room)))
                .estimate("difference", "difference", row -> gains.get(rooms.indexOf(row.room)));
    }

    private Content siegesAsText() {
        List<String> lines = new ArrayList<>();
        for (int place = 0; place < sieges.size(); place++) {
            Batch batch = sieges.get(place);
            lines.add(rooms.get(place).label + " held "
                    + SiegeReport.inWords(batch.held(), batch.runs().size()));
        }
        duel().ifPresent(duel -> lines.add(verdict(duel)));
        return lines.isEmpty() ? Results.lines() : Results.lines("").then(Results.lines(lines.toArray(String[]::new)));
    }

    private Optional<Duel> duel() {
        return sieges.size() == 2 ? Optional.of(new Duel(sieges.get(0), sieges.get(1))) : Optional.empty();
    }

    /** Returns the paired difference in a sentence. */
    public static String verdict(Duel duel) {
        int runs = duel.first().runs().size();
        return "Second minus first, on the same " + Figures.count(runs, "seed") + ": "
                + SiegeReport.inWords(duel.gain(), runs) + (duel.isDecided() ? "." : ", which could be chance.");
    }

    private Json json() {
        Json.Members root = Json.object().with("files", Json.array(rooms, this::json));
        return duel().map(duel -> root.with(
                        "difference",
                        Results.held(duel.gain())
                                .with(
                                        "seed",
                                        Json.ofWhole(duel.first().runs().get(0).seed()))
                                .with("runs", duel.first().runs().size())))
                .orElse(root);
    }

    private Json json(Room room) {
        Json figures = Json.array(
                ModelFigures.of(room.analysis, models),
                model -> Json.object()
                        .with("model", model.model().key())
                        .withAll(json(model.whole()))
                        .with("entrances", Json.array(model.entrances(), CompareReport::json)));
        return Json.object()
                .with("file", room.label)
                .with("models", figures)
                .withAll(
                        sieges.isEmpty()
                                ? Json.object()
                                : new SiegeReport(sieges.get(rooms.indexOf(room)), room.analysis.workers()).overview())
                .withAll(Results.origin(room.analysis.scenario()));
    }

    private static Json.Members json(Reach reach) {
        return Json.object()
                .with("cells", reach.cells())
                .with("total", reach.total())
                .with("max", reach.max())
                .with("farthest", reach.farthest());
    }

    private BufferedImage picture() {
        List<Summary> summaries = rooms.stream()
                .flatMap(room -> models.stream().map(model -> Summary.of(room.analysis.danger(model))))
                .toList();
        ColourScale scale = ColourScale.covering(Layer.Unit.HEAT, summaries, logHeat);
        List<Panel> panels = new ArrayList<>();
        for (Room room : rooms) {
            Scenario scenario = room.analysis.scenario();
            for (Model model : models) {
                Field danger = room.analysis.danger(model);
                List<Cell> best = RankReport.marked(
                        Scores.of(scenario, danger, room.analysis.workers()).ranking(MARKED_POSITIONS));
                String heading = (rooms.size() > 1 ? room.label + ": " : "") + model.key();
                String caption = Panel.captionOf(Layer.Unit.HEAT, summaries.get(panels.size()));
                panels.add(new Panel(heading, caption, scenario, danger, scale, best));
            }
        }
        return Picture.of(
                rooms.size() > 1
                        ? "Danger maps of two rooms"
                        : Results.title(rooms.get(0).analysis.scenario(), "danger maps"),
                duel().map(CompareReport::verdict)
                        .orElse(
                                "All on one colour scale. Numbers are the best hold positions when safety reads that map."),
                panels);
    }
}
