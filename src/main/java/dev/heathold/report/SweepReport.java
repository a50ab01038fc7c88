package dev.heathold.report;

import dev.heathold.analysis.Sweep;
import dev.heathold.analysis.Timeouts;
import dev.heathold.analysis.Variation;
import dev.heathold.format.Content;
import dev.heathold.format.json.Json;
import dev.heathold.format.json.JsonPrinter;
import dev.heathold.format.scenario.ScenarioWriter;
import dev.heathold.render.Figures;
import dev.heathold.render.HeatGrid;
import dev.heathold.render.KeyAxis;
import dev.heathold.render.LineChart;
import dev.heathold.render.PointChart;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Setting;
import dev.heathold.sim.Estimate;
import dev.heathold.sim.Measure;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A sweep's rows, or one shard's, and how much each key matters. */
public record SweepReport(Sweep sweep, List<Sweep.Row> rows) implements Report {
    public static final List<Format> FORMATS = List.of(Format.TABLE, Format.CSV, Format.JSON, Format.PNG);

    static final String WAVES_HELD = "Waves held";

    @Override
    public Content as(Format format) {
        return switch (format) {
            case TABLE ->
                Results.lines(caption(), "")
                        .then(table().asText())
                        .then(Results.lines(ranking().toArray(String[]::new)));
            case CSV -> table().asCsv();
            case JSON -> JsonPrinter.document(json());
            case PNG ->
                Results.png(() -> chart(key -> key)
                        .picture(
                                hasRooms()
                                        ? "Sweep"
                                        : Results.title(sweep.rooms().get(0), "sweep"),
                                chartCaption(),
                                ranking()));
            default -> throw Results.unsupported(format);
        };
    }

    public Timeouts timeouts() {
        return Timeouts.of(rows.stream().map(Sweep.Row::measure).toList());
    }

    private boolean hasRooms() {
        return sweep.roomNames().size() > 1;
    }

    private String caption() {
        return (rows.size() < sweep.size() ? rows.size() + " of " : "") + Figures.count(sweep.size(), "point")
                + ", each on the same " + Figures.count(sweep.sampling().runs(), "seed") + " from "
                + sweep.sampling().seed() + ".";
    }

    private String chartCaption() {
        int keys = sweep.variations().size();
        boolean overRooms = keys > 1 ? hasRooms() : sweep.roomNames().size() > LineChart.MAX_LINES;
        return caption()
                + (keys > 2
                        ? " Means over the other keys" + (overRooms ? " and the rooms." : ".")
                        : overRooms ? " Means over the rooms." : keys == 1 ? " Bars are 95% intervals." : "")
                + (timeouts().count() > 0 ? " " + Figures.count(timeouts().count(), "time-out") + "." : "");
    }

    /** Returns a line for each key, under a heading, if there is more than one to rank. */
    public List<String> ranking() {
        List<Sweep.Influence> influences = sweep.influences(rows);
        return influences.size() < 2
                ? List.of()
                : Stream.concat(
                                Stream.of("", "What matters most:"),
                                influences.stream()
                                        .map(influence -> influence.variation().key()
                                                + " moves the result by " + Figures.fixed(influence.swing(), 2)
                                                + " waves, and explains "
                                                + Figures.percent(influence.share()) + " of its variance."))
                        .toList();
    }

    private Table<Sweep.Row> table() {
        Table<Sweep.Row> table = new Table<>(rows);
        if (hasRooms()) {
            table.text("file", row -> sweep.roomNames().get(sweep.roomAt(row.point())));
        }
        IntStream.range(0, sweep.variations().size())
                .forEach(place -> table.text(
                        sweep.variations().get(place).key(),
                        row -> sweep.valuesAt(row.point()).get(place)));
        return withMeasure(table, Sweep.Row::measure);
    }

    static <R> Table<R> withMeasure(Table<R> table, Function<R, Measure> measureOf) {
        return table.estimate(
                        "meanWaves", "waves", 2, row -> measureOf.apply(row).waves())
                .number("winRate", 2, row -> measureOf.apply(row).winRate())
                .number("timeouts", 0, row -> measureOf.apply(row).timeouts());
    }

    /** Returns a value as the JSON type that its setting has. */
    static Json valueOf(String typed) {
        double number = Setting.parseNumber(typed);
        String word = typed.toLowerCase(Locale.ROOT);
        return Double.isFinite(number)
                ? Json.of(number)
                : word.matches("true|false") ? Json.of(word.equals("true")) : Json.of(word);
    }

    private Json json() {
        List<Scenario> rooms = sweep.rooms();
        return Json.object()
                .with("points", sweep.size())
                .with("seed", Json.ofWhole(sweep.sampling().seed()))
                .with("runs", sweep.sampling().runs())
                .with("timeouts", Json.ofWhole(timeouts().count()))
                .with("rows", Json.array(rows, this::rowJson))
                .with(
                        "keys",
                        Json.array(
                                sweep.influences(rows),
                                influence -> Json.object()
                                        .with("key", influence.variation().key())
                                        .with("swing", influence.swing())
                                        .with("share", influence.share())
                                        .with(
                                                "values",
                                                Json.array(influence.variation().values(), SweepReport::valueOf))
                                        .with("meanWaves", Json.array(influence.means(), Json::of))))
                .with(
                        "files",
                        Json.array(
                                rooms.size(),
                                room -> Json.object()
                                        .with("file", sweep.roomNames().get(room))
                                        .with("defenders", new ScenarioWriter(rooms.get(room)).defenders())
                                        .withAll(Results.origin(rooms.get(room)))));
    }

    private Json rowJson(Sweep.Row row) {
        Json.Members json = Json.object().with("file", sweep.roomNames().get(sweep.roomAt(row.point())));
        List<String> values = sweep.valuesAt(row.point());
        for (int place = 0; place < values.size(); place++) {
            json = json.with(sweep.variations().get(place).key(), valueOf(values.get(place)));
        }
        return json.withAll(Results.held(row.measure()))
                .with("winRate", row.measure().winRate());
    }

    /** Returns a whole sweep's chart. With one room and up to two keys, its points are the sweep's, in order. */
    public PointChart chart(UnaryOperator<String> titleOfKey) {
        List<Variation> keys = sweep.variations();
        if (keys.size() == 1) {
            int steps = keys.get(0).values().size();
            List<LineChart.Line> lines = sweep.roomNames().size() > LineChart.MAX_LINES
                    ? List.of(new LineChart.Line(
                            "",
                            sweep.influences(rows).get(0).means().stream()
                                    .map(mean -> Estimate.of(mean))
                                    .toList()))
                    : IntStream.range(0, sweep.roomNames().size())
                            .mapToObj(room -> new LineChart.Line(
                                    sweep.roomNames().get(room),
                                    rows.subList(room * steps, (room + 1) * steps).stream()
                                            .map(row -> row.measure().waves())
                                            .toList()))
                            .toList();
            return new LineChart(axis(0, titleOfKey), WAVES_HELD, lines, OptionalDouble.empty());
        }
        int[] shown = sweep.influences(rows).stream()
                .limit(2)
                .mapToInt(influence -> keys.indexOf(influence.variation()))
                .sorted()
                .toArray();
        int columns = keys.get(shown[1]).values().size();
        double[] sums = new double[keys.get(shown[0]).values().size() * columns];
        rows.forEach(row -> sums[sweep.stepAt(row.point(), shown[0]) * columns + sweep.stepAt(row.point(), shown[1])] +=
                row.measure().waves().mean());
        return new HeatGrid(
                axis(shown[0], titleOfKey),
                axis(shown[1], titleOfKey),
                WAVES_HELD,
                Arrays.stream(sums)
                        .map(sum -> sum * sums.length / rows.size())
                        .boxed()
                        .toList());
    }

    private KeyAxis axis(int variation, UnaryOperator<String> titleOfKey) {
        return new KeyAxis(
                titleOfKey.apply(sweep.variations().get(variation).key()),
                sweep.variations().get(variation).values());
    }
}
