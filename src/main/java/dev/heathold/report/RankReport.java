package dev.heathold.report;

import dev.heathold.analysis.Layer;
import dev.heathold.analysis.RefinedRanking;
import dev.heathold.format.Content;
import dev.heathold.format.json.Json;
import dev.heathold.format.json.JsonPrinter;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Field;
import dev.heathold.render.Panel;
import dev.heathold.render.Picture;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Units;
import dev.heathold.scenario.Weighting;
import dev.heathold.sim.Measure;
import dev.heathold.tactics.Hilltop;
import dev.heathold.tactics.Position;
import dev.heathold.tactics.Scores;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Ranked hold positions.
 *
 * @param refined their measures, if simulation ranked them
 * @param alike for each, how many cells it stands for; or nothing
 */
public record RankReport(
        Scores scores, List<Position> positions, Optional<RefinedRanking> refined, List<Integer> alike, boolean logHeat)
        implements Report {
    public static final List<Format> FORMATS = List.of(Format.TABLE, Format.CSV, Format.JSON, Format.PNG, Format.TMX);

    /** How many positions a ranking lists unless told. */
    public static final int DEFAULT_TOP = 10;

    /** What a refined ranking's tiers mean. */
    public static final String TIERS = "Positions of one tier are within noise of its first.";

    /** More markers than this would hide the map. */
    private static final int MAX_MARKED = 99;

    public RankReport(Scores scores, List<Position> positions, boolean logHeat) {
        this(scores, positions, Optional.empty(), List.of(), logHeat);
    }

    public RankReport(Scores scores, RefinedRanking refined, boolean logHeat) {
        this(scores, refined.positions(), Optional.of(refined), List.of(), logHeat);
    }

    public static RankReport ofHilltops(Scores scores, List<Hilltop> tops, boolean logHeat) {
        return new RankReport(
                scores,
                tops.stream().map(Hilltop::position).toList(),
                Optional.empty(),
                tops.stream().map(Hilltop::cells).toList(),
                logHeat);
    }

    @Override
    public Content as(Format format) {
        return switch (format) {
            case TABLE -> table(false).asText().then(refined.isPresent() ? Results.lines("", TIERS) : Results.lines());
            case CSV -> table(true).asCsv();
            case JSON -> JsonPrinter.document(json());
            case PNG -> Results.png(this::picture);
            case TMX -> TiledExport.of(scores.scenario(), positions);
            default -> throw Results.unsupported(format);
        };
    }

    /** Returns the cells that a map numbers. */
    public static List<Cell> marked(List<Position> positions) {
        return positions.stream().limit(MAX_MARKED).map(Position::cell).toList();
    }

    private Table<Position> table(boolean forCsv) {
        Table<Position> table = new Table<>(positions)
                .number("rank", 0, Position::rank)
                .number("x", 0, position -> position.cell().x())
                .number("y", 0, position -> position.cell().y())
                .number("score", 3, Position::score)
                .number("danger", 3, Position::danger);
        addRatings(table, scores.criteria());
        Results.withSourceColumns(table, scores.scenario(), Position::cell);
        if (refined.isPresent()) {
            table.estimate("meanWaves", "waves", 2, position -> heldBy(position).waves());
            Units units = Units.of(scores.scenario());
            if (forCsv) {
                table.estimate(
                        "meanHeld", "held", 1, position -> heldBy(position).ticks());
                table.number("timeouts", 0, position -> heldBy(position).timeouts());
            } else {
                table.number(
                        units.timeName(),
                        1,
                        position -> units.time(heldBy(position).ticks().mean()));
            }
            table.number("tier", 0, this::tierOf);
        }

        return alike.isEmpty() ? table : table.number("cells", 0, position -> alike.get(position.rank() - 1));
    }

    private void addRatings(Table<Position> table, List<String> criteria) {
        for (String criterion : criteria) {
            Field ratings = scores.ratings(criterion);
            table.number(criterion, 2, position -> ratings.get(position.cell()));
        }
    }

    private int tierOf(Position position) {
        return refined.orElseThrow().tiers().get(position.rank() - 1);
    }

    private Measure heldBy(Position position) {
        return refined.orElseThrow().held().get(position.rank() - 1);
    }

    private Json json() {
        Scenario scenario = scores.scenario();
        return Json.object()
                .with("model", scores.model())
                .with("weighting", Weighting.of(scenario).name().toLowerCase(Locale.ROOT))
                .with("candidates", scores.candidateCount())
                .with("sealed", scores.sealedCount())
                .with(
                        "positions",
                        Json.array(
                                positions,
                                position -> json(scenario, position, ratingsOf(position))
                                        .withAll(measureOf(position))))
                .withAll(refined.map(found -> Results.freshSeeds(found.sampling())
                                .with("timeouts", Json.ofWhole(found.timeouts().count())))
                        .orElseGet(Json::object))
                .withAll(Results.origin(scenario));
    }

    private Json.Members measureOf(Position position) {
        Json.Members measure =
                refined.isPresent() ? Results.held(heldBy(position)).with("tier", tierOf(position)) : Json.object();
        return alike.isEmpty() ? measure : measure.with("cells", alike.get(position.rank() - 1));
    }

    private Stream<Map.Entry<String, Double>> ratingsOf(Position position) {
        return scores.criteria().stream()
                .map(criterion -> Map.entry(criterion, scores.ratings(criterion).get(position.cell())));
    }

    static Json.Members json(Scenario scenario, Position position, Stream<Map.Entry<String, Double>> ratings) {
        Json criteria = new Json.Members(
                ratings.map(rating -> new Json.Member(rating.getKey(), Json.of(rating.getValue()), 0))
                        .toList(),
                0);
        return Json.object()
                .with("rank", position.rank())
                .withAll(Results.place(scenario, position.cell()))
                .with("score", position.score())
                .with("danger", position.danger())
                .with("criteria", criteria);
    }

    private BufferedImage picture() {

        return Picture.of(
                Results.title(scores.scenario(), "hold positions"),
                refined.isPresent()
                        ? "Numbered by the waves that a lone defender held them in simulation."
                        : "Numbered from the best, on the danger map and on the score that ranks them.",
                List.of(
                        panel("danger: " + scores.model(), Layer.Unit.HEAT, scores.danger()),
                        panel("score", Layer.Unit.RATING, scores.field())));
    }

    private Panel panel(String heading, Layer.Unit unit, Field field) {
        return Panel.alone(heading, scores.scenario(), field, unit, logHeat, marked(positions));
    }
}
