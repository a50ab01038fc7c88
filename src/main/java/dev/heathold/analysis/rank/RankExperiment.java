package dev.heathold.analysis.rank;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Layer;
import dev.heathold.analysis.RefinedRanking;
import dev.heathold.analysis.experiment.Declaration;
import dev.heathold.analysis.experiment.Experiment;
import dev.heathold.analysis.experiment.LayerLook;
import dev.heathold.analysis.experiment.Parameter;
import dev.heathold.analysis.experiment.Parameters;
import dev.heathold.analysis.experiment.Request;
import dev.heathold.analysis.experiment.SiegeNotes;
import dev.heathold.analysis.experiment.WrongCall;
import dev.heathold.files.LevelCopy;
import dev.heathold.files.RemarkKind;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Field;
import dev.heathold.grid.kernel.Summary;
import dev.heathold.render.ColourScale;
import dev.heathold.render.Figures;
import dev.heathold.report.Format;
import dev.heathold.report.PictureWriter;
import dev.heathold.report.Result;
import dev.heathold.report.Table;
import dev.heathold.report.TiledExport;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Weighting;
import dev.heathold.tactics.Hilltop;
import dev.heathold.tactics.Position;
import dev.heathold.tactics.Scores;
import dev.heathold.tactics.scoring.Candidates;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Ranked hold positions. */
public final class RankExperiment implements Experiment {
    public static final int USUAL_TOP = 10;
    public static final Parameter<Integer> TOP =
            Parameter.whole("top", "N", USUAL_TOP, 1, Integer.MAX_VALUE, "How many to list");
    public static final Parameter<Boolean> ALL =
            Parameter.flag("all", "List every candidate, with no regard to spacing.");
    public static final Parameter<Boolean> DISTINCT =
            Parameter.flag("distinct", "List each place once: the best cell of each hill of the score.");
    private static final Parameter<Boolean> REFINE =
            Parameter.flag("refine", "Simulate the most promising cells, and list them by waves held.");
    private static final Parameter<Optional<Path>> MERGE = Parameter.optional(
            "merge",
            "COPY",
            "Also write a copy of the Tiled map or LDtk project, with the positions as a layer.",
            Path::of);

    @Override
    public Declaration declaration() {
        return new Declaration("Refined ranking", "List the best positions to hold.")
                .taking(
                        TOP,
                        ALL,
                        DISTINCT,
                        REFINE,
                        MERGE,
                        Parameters.MODEL,
                        Parameters.RUNS,
                        Parameters.SEED,
                        Parameters.LOG_HEAT)
                .that(Declaration.Trait.READS_PLUGINS)
                .alsoWriting(Format.TMX)
                .on(Declaration.Page.MORE, "Refine the ranking")
                .presetTo(REFINE, "true")
                .asIn(
                        "scenarios/two-entrances.json",
                        "room.json --model openness --top 5 -o positions.csv",
                        "scenarios/office.json --refine",
                        "level1.tmx --merge level1-ranked.tmx");
    }

    /** Returns the cells that a map numbers. */
    public static List<Cell> marked(List<Position> positions) {
        return positions.stream()
                .limit(PictureWriter.MAX_MARKED)
                .map(Position::cell)
                .toList();
    }

    @Override
    public Result run(Request request) {
        boolean all = request.get(ALL);
        boolean distinct = request.get(DISTINCT);
        boolean logHeat = request.get(Parameters.LOG_HEAT);
        if (all && (request.isGiven(TOP) || distinct)) {
            throw new WrongCall("--all and " + (distinct ? "--distinct" : "--top") + " don't go together. Give one.");
        }
        request.simulatesOnlyWith("--refine", request.get(REFINE));
        request.get(MERGE).ifPresent(copy -> checkMerge(copy, request));
        Analysis analysis = request.scored();
        Scenario room = analysis.scenario();
        Scores scores = analysis.scores(request.workers);
        int listed = Math.min(all ? Integer.MAX_VALUE : request.get(TOP), scores.candidateCount());
        double spacing = all ? 0 : room.get(Settings.SPACING);
        if (scores.sealedCount() > 0) {
            request.host.say(
                    "Left out " + Figures.count(scores.sealedCount(), "sealed cell") + " that no entrance reaches.");
        }
        if (listed == 0) {
            request.note(request.room(), "there is no position to rank: " + Candidates.whyNone(room));
        }
        Optional<RefinedRanking> refined = Optional.of(request.sampling())
                .filter(sampling -> request.get(REFINE))
                .map(sampling -> distinct
                        ? RefinedRanking.distinct(analysis, listed, sampling, request.workers)
                        : RefinedRanking.of(analysis, listed, spacing, sampling, request.workers));
        List<Hilltop> tops = distinct && refined.isEmpty() ? scores.distinct(listed) : List.of();
        List<Position> positions = refined.map(RefinedRanking::positions)
                .orElseGet(() ->
                        distinct ? tops.stream().map(Hilltop::position).toList() : scores.ranking(listed, spacing));
        Table<Position> table = table(scores, positions);
        if (!tops.isEmpty()) {
            table.number("cells", 0, position -> tops.get(position.rank() - 1).cells());
        }
        Result result = new Result("hold positions", room)
                .put("model", scores.model())
                .put("weighting", Weighting.of(room).name().toLowerCase(Locale.ROOT))
                .put("candidates", scores.candidateCount())
                .put("sealed", scores.sealedCount());
        refined.ifPresent(found -> {
            table.measure(position -> found.held().get(position.rank() - 1))
                    .number("tier", 0, position -> found.tiers().get(position.rank() - 1));
            SiegeNotes.cutShort(result, found.timeouts())
                    .put(SiegeNotes.freshSeeds(
                            found.sampling(), found.sampling().finalRuns()))
                    .say(
                            positions.isEmpty()
                                    ? "There is no position to rank."
                                    : "Positions of one tier are within noise of its first.");
        });
        request.get(MERGE)
                .ifPresent(copy -> levelCopy(scores, positions, logHeat)
                        .write(copy, request.host.inputs())
                        .forEach(remark ->
                                request.host.say((remark.kind() == RemarkKind.TAKEN ? "" : "warning: ") + remark)));
        return result.table(table)
                .writes(Format.TMX, () -> TiledExport.of(room, positions))
                .maps(
                        refined.isPresent()
                                ? "Numbered by the waves that a lone defender held them in simulation."
                                : "Numbered from the best, on the danger map and on the score that ranks them.",
                        () -> List.of(
                                LayerLook.panel(
                                        "danger: " + scores.model(),
                                        room,
                                        scores.danger(),
                                        Layer.Unit.HEAT,
                                        logHeat,
                                        marked(positions)),
                                LayerLook.panel(
                                        "score", room, scores.field(), Layer.Unit.RATING, logHeat, marked(positions))));
    }

    public static Table<Position> table(Scores scores, List<Position> positions) {
        Table<Position> table = new Table<>("positions", positions)
                .number("rank", 0, Position::rank)
                .place(scores.scenario(), position -> Optional.of(position.cell()))
                .number("score", 3, Position::score)
                .number("danger", 3, Position::danger)
                .notOnCard();
        for (String criterion : scores.criteria()) {
            Field ratings = scores.ratings(criterion);
            table.number(criterion, 2, position -> ratings.get(position.cell()))
                    .under("criteria")
                    .notOnCard();
        }
        return table;
    }

    private static void checkMerge(Path copy, Request request) {
        if (!LevelCopy.isPossible(request.room().scenario())) {
            throw new WrongCall(
                    "--merge needs the file of a Tiled map or an LDtk project, or a scenario that is linked to one. For any other room, use -o positions.tmx.");
        }
        var unused = request.host.beside("--merge", copy);
    }

    /** Returns a ranking as a copy of the level that it was made for. */
    public static LevelCopy levelCopy(Scores scores, List<Position> positions, boolean logHeat) {
        Field danger = scores.danger();
        ColourScale scale = LayerLook.scale(Layer.Unit.HEAT, List.of(Summary.of(danger)), logHeat);
        return LevelCopy.of(
                        scores.scenario(),
                        positions.stream()
                                .map(position -> new LevelCopy.Marker(position.cell(), TiledExport.figuresOf(position)))
                                .toList())
                .withHeat(cell -> Double.isNaN(danger.get(cell)) ? 0 : scale.colourOf(danger.get(cell)));
    }
}
