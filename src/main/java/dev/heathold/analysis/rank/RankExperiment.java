package dev.heathold.analysis.rank;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Layer;
import dev.heathold.analysis.RefinedRanking;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.Timeouts;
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
import dev.heathold.report.TiledExport;
import dev.heathold.report.Words;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Weighting;
import dev.heathold.sim.Measure;
import dev.heathold.tactics.Lineup;
import dev.heathold.tactics.Position;
import dev.heathold.tactics.Scores;
import dev.heathold.tactics.Team;
import dev.heathold.tactics.scoring.Candidates;
import dev.heathold.tactics.scoring.Guns;
import dev.heathold.tactics.scoring.Hills;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Ranked hold positions. */
public final class RankExperiment implements Experiment {
    public static final int USUAL_TOP = 10;
    static final String TOO_LARGE =
            "one siege here takes more work than the whole budget, so this is by the score alone. A refined search has a larger one";

    public static final Parameter<Integer> TOP =
            Parameter.whole("top", "N", USUAL_TOP, 1, Integer.MAX_VALUE, "How many to list");
    public static final Parameter<Boolean> ALL =
            Parameter.flag("all", "List every candidate, with no regard to spacing.");
    public static final Parameter<Boolean> DISTINCT =
            Parameter.flag("distinct", "List each place once: the best cell of each hill of the score.");
    public static final Parameter<Optional<Integer>> SIZE = Parameter.optionalWhole(
            "size",
            "K",
            1,
            Team.MAX_SIZE,
            "List places for a team of this size, one in each zone, in place of single cells.");
    private static final Parameter<Optional<Path>> MERGE = Parameter.optional(
            "merge",
            "COPY",
            "Also write a copy of the Tiled map or LDtk project, with the positions as a layer.",
            Path::of);

    @Override
    public Declaration declaration() {
        return new Declaration("Positions", "List the best positions, by the waves that sieges show them to hold.")
                .taking(
                        TOP,
                        ALL,
                        DISTINCT,
                        SIZE,
                        Parameters.QUICK,
                        Parameters.REFINE,
                        MERGE,
                        Parameters.MODEL,
                        Parameters.SEARCH_RUNS,
                        Parameters.SEED,
                        Parameters.LOG_HEAT)
                .that(Declaration.Trait.READS_PLUGINS, Declaration.Trait.PLAYS_A_BOT)
                .alsoWriting(Format.TMX)
                .on(Declaration.Page.NONE, "")
                .asIn(
                        "two-entrances",
                        "room.json --top 5 -o positions.csv",
                        "office --size 4",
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
        if ((all && request.isGiven(TOP))
                || Stream.of(ALL, DISTINCT, SIZE).filter(request::isGiven).count() > 1) {
            throw new WrongCall(Stream.of(ALL, DISTINCT, SIZE, TOP)
                            .filter(request::isGiven)
                            .limit(2)
                            .map(flag -> "--" + flag.key)
                            .collect(Collectors.joining(" and "))
                    + " don't go together. Give one.");
        }
        request.simulatesNothing("with --quick", request.effort() != Sampling.Effort.QUICK);
        request.get(MERGE).ifPresent(copy -> checkMerge(copy, request));
        Analysis analysis = request.scored();
        Scores scores = analysis.scores(request.workers);
        if (scores.sealedCount() > 0 && scores.candidateCount() > 0) {
            request.host.say(
                    "Left out " + Figures.count(scores.sealedCount(), "sealed cell") + " that no entrance reaches.");
        }
        if (scores.candidateCount() == 0) {
            request.note(request.room(), "there is no position to rank: " + Candidates.whyNone(analysis.scenario()));
        }
        if (analysis.bot != null && !request.isGiven(SIZE)) {
            request.host.say(
                    "warning: a single cell is measured for a defender that stands, so the bot has no effect without --size");
        }
        HoldList list = listFor(request);
        request.get(MERGE)
                .ifPresent(copy -> levelCopy(list, request.get(Parameters.LOG_HEAT))
                        .write(copy)
                        .forEach(remark ->
                                request.host.say((remark.kind() == RemarkKind.TAKEN ? "" : "warning: ") + remark)));
        return resultOf(list, request);
    }

    /** Finds the list that a request asks for. */
    public static HoldList listFor(Request request) {
        Analysis analysis = request.scored();
        return request.get(SIZE)
                .map(size -> forATeam(
                        request, analysis, WrongCall.unless("--size", () -> Lineup.of(analysis.scenario(), size))))
                .orElseGet(() -> ofCells(request, analysis));
    }

    private static HoldList forATeam(Request request, Analysis analysis, Lineup lineup) {
        return TeamExperiment.searched(request, analysis, lineup).isPresent()
                ? HoldList.camps(analysis, lineup, request.get(TOP), request.sampling(), request.workers)
                : HoldList.huddles(analysis, lineup, request.get(TOP), request.workers);
    }

    private static HoldList ofCells(Request request, Analysis analysis) {
        Scores scores = analysis.scores(request.workers);
        boolean distinct = request.get(DISTINCT);
        int listed = Math.min(request.get(ALL) ? Integer.MAX_VALUE : request.get(TOP), scores.candidateCount());
        double spacing = request.get(ALL) ? 0 : analysis.scenario().get(Settings.SPACING);
        HoldList scored = distinct ? HoldList.distinct(scores, listed) : HoldList.byScore(scores, listed, spacing);
        if (listed == 0 || request.effort() == Sampling.Effort.QUICK) {
            return scored;
        }
        RefinedRanking measured = distinct
                ? RefinedRanking.distinct(analysis, listed, request.sampling(), request.workers)
                : RefinedRanking.of(analysis, listed, spacing, request.sampling(), request.workers);
        if (measured.positions().isEmpty()) {
            request.note(request.room(), TOO_LARGE);
        }
        return scored.ledBy(measured, distinct ? Math.max(spacing, Hills.LEAST_RADIUS) : spacing);
    }

    private static Result resultOf(HoldList list, Request request) {
        Scores scores = list.scores();
        Scenario room = scores.scenario();
        List<Measure> held = list.measures();
        boolean logHeat = request.get(Parameters.LOG_HEAT);
        Result result = new Result("hold positions", room)
                .put("model", scores.model())
                .put("weighting", Weighting.of(room).name().toLowerCase(Locale.ROOT))
                .put("candidates", scores.candidateCount())
                .put("sealed", scores.sealedCount())
                .put("measured", held.size());
        if (!held.isEmpty()) {
            SiegeNotes.cutShort(result, Timeouts.of(held)).put(SiegeNotes.measuredOn(request.sampling(), held.get(0)));
        }
        if (!list.rows().isEmpty()) {
            int guns = list.isOfTeams() ? 1 : Guns.of(room).members().size();
            result.say(method(list, request.sampling())
                    + (guns > 1 ? " A score is for the pooled fire of the room's " + guns + " defenders." : ""));
        }
        return (list.isOfTeams()
                        ? request.conditions(result, list.rows().get(0).team().size())
                        : request.forALoneDefender(result))
                .table(list.table())
                .writes(Format.TMX, () -> TiledExport.of(room, list.markers()))
                .maps(
                        "",
                        () -> List.of(
                                LayerLook.panel(
                                        "danger: " + scores.model(),
                                        room,
                                        scores.danger(),
                                        Layer.Unit.HEAT,
                                        logHeat,
                                        list.marked()),
                                LayerLook.score(scores, list.marked())));
    }

    /** Says what the order rests on. */
    public static String method(HoldList list, Sampling sampling) {
        List<Measure> held = list.measures();
        if (held.isEmpty()) {
            return "Ranked by the score alone, which sieges may overturn.";
        }
        IntSummaryStatistics runs = held.stream().mapToInt(Measure::runs).summaryStatistics();
        return (list.isOfTeams() ? "Each zone's best place, ranked" : "Ranked") + " by waves held"
                + Words.inEndlessSiege(list.scores().scenario()).replace(" of ", " in ") + ", over "
                + (runs.getMin() < runs.getMax() ? runs.getMin() + " to " : "") + Figures.count(runs.getMax(), "siege")
                + " each."
                + (held.size() < list.rows().size()
                        ? " The budget paid for measuring only the best " + held.size()
                                + ": the rest follow by their score."
                        : "")
                + (held.get(0).runs() < sampling.finalRuns()
                        ? " Sieges here are long, so few were played, and a better place may have been missed."
                        : "");
    }

    private static void checkMerge(Path copy, Request request) {
        if (!LevelCopy.isPossible(request.room().scenario())) {
            throw new WrongCall(
                    "--merge needs the file of a Tiled map or an LDtk project, or a scenario that is linked to one. For any other room, use -o positions.tmx.");
        }
        var unused = request.host.beside("--merge", copy);
        LevelCopy draft = LevelCopy.of(request.room().scenario(), List.of()).withHeat(cell -> 0);
        for (Path file : draft.files(copy)) {
            // Nothing can be in the way in a folder that the copy has yet to make.
            if (Files.isDirectory(file.resolveSibling("."))) {
                unused = request.host.beside("--merge", file);
            }
        }
    }

    /** Returns a ranking as a copy of the level that it was made for. */
    public static LevelCopy levelCopy(HoldList list, boolean logHeat) {
        Field danger = list.scores().danger();
        ColourScale scale = LayerLook.scale(Layer.Unit.HEAT, List.of(Summary.of(danger)), logHeat);
        return LevelCopy.of(list.scores().scenario(), list.markers())
                .withHeat(cell -> Double.isNaN(danger.get(cell)) ? 0 : scale.colourOf(danger.get(cell)));
    }
}
