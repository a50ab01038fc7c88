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
import dev.heathold.scenario.Criterion;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Units;
import dev.heathold.sim.Measure;
import dev.heathold.tactics.Position;
import dev.heathold.tactics.Scores;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Ranked hold positions.
 *
 * @param refined their measures, if simulation ranked them
 */
public record RankReport(Scores scores, List<Position> positions, Optional<RefinedRanking> refined, boolean logHeat)
        implements Report {
    public static final List<Format> FORMATS = List.of(Format.TABLE, Format.CSV, Format.JSON, Format.PNG, Format.TMX);

    /** How many positions a ranking lists unless told. */
    public static final int DEFAULT_TOP = 10;

    /** More markers than this would hide the map. */
    private static final int MAX_MARKED = 99;

    public RankReport(Scores scores, List<Position> positions, boolean logHeat) {
        this(scores, positions, Optional.empty(), logHeat);
    }

    public RankReport(Scores scores, RefinedRanking refined, boolean logHeat) {
        this(scores, refined.positions(), Optional.of(refined), logHeat);
    }

    @Override
    public Content as(Format format) {
        return switch (format) {
            case TABLE -> table(false).asText();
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
        for (Criterion criterion : Criterion.values()) {
            table.number(
                    criterion.key(),
                    2,
                    position -> Objects.requireNonNull(position.criteria().get(criterion)));
        }
        // Scripts count a CSV's columns, so those that came later go last.
        if (forCsv && refined.isPresent()) {
            table.estimate("meanHeld", "held", 1, position -> heldBy(position).ticks());
        }
        Results.withSourceColumns(table, scores.scenario(), Position::cell);
        if (refined.isPresent()) {
            table.estimate("meanWaves", "waves", 2, position -> heldBy(position).waves());
            Units units = Units.of(scores.scenario());
            if (forCsv) {
                table.number("timeouts", 0, position -> heldBy(position).timeouts());
            } else {
                table.number(
                        units.timeName(),
                        1,
                        position -> units.time(heldBy(position).ticks().mean()));
            }
        }
        return table;
    }

    private Measure heldBy(Position position) {
        return refined.orElseThrow().held().get(position.rank() - 1);
    }

    private Json json() {
        Scenario scenario = scores.scenario();
        return Json.object()
                .with("model", scenario.get(Settings.SCORING_MODEL).key())
                .with("candidates", scores.candidateCount())
                .with("sealed", scores.sealedCount())
                .with(
                        "positions",
                        Json.array(
                                positions, position -> json(scenario, position).withAll(measureOf(position))))
                .withAll(refined.map(found -> Results.freshSeeds(found.sampling())
                                .with("timeouts", Json.ofWhole(found.timeouts().count())))
                        .orElseGet(Json::object))
                .withAll(Results.origin(scenario));
    }

    private Json.Members measureOf(Position position) {
        return refined.map(found -> Results.held(found.held().get(position.rank() - 1)))
                .orElseGet(Json::object);
    }

    static Json.Members json(Scenario scenario, Position position) {
        Json.Members criteria = Json.object();
        for (Map.Entry<Criterion, Double> rating : position.criteria().entrySet()) {
            criteria = criteria.with(rating.getKey().key(), rating.getValue());
        }
        return Json.object()
                .with("rank", position.rank())
                .withAll(Results.place(scenario, position.cell()))
                .with("score", position.score())
                .with("danger", position.danger())
                .with("criteria", criteria);
    }

    private BufferedImage picture() {
        Layer danger = Layer.of(scores.scenario().get(Settings.SCORING_MODEL));
        return Picture.of(
                Results.title(scores.scenario(), "hold positions"),
                refined.isPresent()
                        ? "Numbered by the waves that a lone defender held them in simulation."
                        : "Numbered from the best, on the danger map and on the score that ranks them.",
                List.of(
                        panel("danger: " + danger.key(), danger, scores.danger()),
                        panel("score", Layer.SCORE, scores.field())));
    }

    private Panel panel(String heading, Layer layer, Field field) {
        return Panel.alone(
                heading, scores.scenario(), field, layer.unitIn(scores.scenario()), logHeat, marked(positions));
    }
}
