package dev.heathold.editor.model;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Duel;
import dev.heathold.analysis.Layer;
import dev.heathold.analysis.RefinedRanking;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.Summary;
import dev.heathold.analysis.Survival;
import dev.heathold.analysis.Trial;
import dev.heathold.editor.document.Pieces;
import dev.heathold.grid.Workers;
import dev.heathold.render.Figures;
import dev.heathold.render.Panel;
import dev.heathold.report.CompareReport;
import dev.heathold.report.Format;
import dev.heathold.report.LayerReport;
import dev.heathold.report.RankReport;
import dev.heathold.report.Report;
import dev.heathold.report.SiegeReport;
import dev.heathold.report.TeamReport;
import dev.heathold.report.TrialReport;
import dev.heathold.scenario.Model;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Batch;
import dev.heathold.sim.Estimate;
import dev.heathold.tactics.Position;
import dev.heathold.tactics.Scores;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Puts each experiment's result into words, and pairs it with the command line's report of it. */
final class Verdicts {
    private Verdicts() {}

    static Verdict ofTeam(TeamReport report, Scenario manned) {
        List<Verdict.Row> rows = new ArrayList<>(List.of(Verdict.Row.of(null, "Cell", "Covers")));
        report.team()
                .members()
                .forEach(member ->
                        rows.add(Verdict.Row.of(member.cell(), member.cell().toString(), report.covers(member))));
        return new Verdict(
                "Team",
                manned,
                report.measure().stream().toList(),
                rows,
                List.of(export("The team", "team", TeamReport.FORMATS, (workers, log) -> report)));
    }

    static Verdict ofSieges(Analysis now, Batch batch) {
        return new Verdict("Sieges", now.scenario(), summary(now, batch), List.of(), List.of(sieges(batch)));
    }

    static Verdict ofDuel(Analysis before, Analysis now, Duel duel) {
        int runs = duel.first().runs().size();
        List<String> lines = List.of(
                CompareReport.verdict(duel).replace("Second minus first", "Now minus before"),
                "Held before: " + SiegeReport.inWords(duel.first().held(), runs));
        return new Verdict(
                "Sieges",
                now.scenario(),
                Pieces.joined(lines, summary(now, duel.second())),
                List.of(),
                List.of(
                        sieges(duel.second()),
                        export(
                                "Paired sieges",
                                "paired",
                                CompareReport.FORMATS,
                                (workers, log) -> new CompareReport(
                                        Exports.pair(before, now),
                                        List.of(Model.values()),
                                        List.of(duel.first(), duel.second()),
                                        log))));
    }

    /** The report lines up its figures with spaces, which only suits a terminal. */
    private static List<String> summary(Analysis room, Batch batch) {
        Stream<String> standIn = room.scenario().defenders().isEmpty()
                ? Stream.of("There is no defender, so one stood on the top-ranked cell.")
                : Stream.empty();
        String table = String.join("\n", new SiegeReport(batch, room.workers()).summary());
        Stream<String> lines =
                table.replaceAll("\n +", "; ").replaceAll(" {2,}", ": ").lines();
        return Stream.concat(lines.sorted(Comparator.comparing(line -> !line.startsWith("Held"))), standIn)
                .toList();
    }

    private static Exports.Export sieges(Batch batch) {
        return export("The sieges", "sieges", SiegeReport.FORMATS, (workers, log) -> new SiegeReport(batch, workers));
    }

    static Verdict ofSurvival(Analysis analysis, Survival survival, Sampling sampling) {
        Summary summary = Summary.of(survival.field());
        String line = "A lone defender holds " + Panel.captionOf(Layer.Unit.TICKS, summary) + " ticks, by "
                + Figures.count(sampling.runs(), "siege") + " on "
                + (survival.isSampled()
                        ? "a sample of " + Figures.count(sampling.cells(), "cell") + "."
                        : "each cell.");
        return new Verdict(
                "Survival map",
                analysis.scenario(),
                List.of(line),
                List.of(),
                List.of(export(
                        "The survival layer",
                        "survival",
                        LayerReport.FORMATS,
                        (workers, log) -> format -> new LayerReport(
                                        analysis.scenario(),
                                        Layer.SURVIVAL,
                                        format == Format.PNG ? survival.filledIn() : survival.field(),
                                        () -> Exports.marked(analysis),
                                        log,
                                        Optional.of(sampling))
                                .as(format))));
    }

    static Verdict ofRanking(Scores scores, RefinedRanking refined) {
        List<Verdict.Row> rows = new ArrayList<>(List.of(Verdict.Row.of(null, "#", "Cell", "Ticks held", "Score")));
        for (Position position : refined.positions()) {
            Estimate held = refined.held().get(position.rank() - 1);
            rows.add(Verdict.Row.of(
                    position.cell(),
                    Integer.toString(position.rank()),
                    position.cell().toString(),
                    Figures.fixed(held.mean(), 0) + " ± " + Figures.fixed(held.high() - held.mean(), 0),
                    Figures.fixed(position.score(), 3)));
        }
        return new Verdict(
                "Refined ranking",
                scores.scenario(),
                List.of(),
                rows,
                List.of(export(
                        "The refined ranking",
                        "refined",
                        RankReport.FORMATS,
                        (workers, log) -> new RankReport(scores, refined, log))));
    }

    static Verdict ofTrial(Scores scores, Trial trial) {
        List<Verdict.Row> rows = new ArrayList<>(List.of(Verdict.Row.of(null, "Guess", "Spearman", "Pick", "Of best")));
        trial.predictors()
                .forEach(guess -> rows.add(Verdict.Row.of(
                        guess.pick(),
                        guess.name(),
                        Figures.fixed(guess.spearman(), 2),
                        Objects.toString(guess.pick(), "-"),
                        Figures.percent(guess.ofBest()))));
        String best = "The best cell, " + trial.best() + ", holds "
                + SiegeReport.inWords(trial.bestHeld(), trial.sampling().finalRuns()) + ".";
        return new Verdict(
                "Trial",
                scores.scenario(),
                List.of(best),
                rows,
                List.of(export(
                        "The trial", "trial", TrialReport.FORMATS, (workers, log) -> new TrialReport(scores, trial))));
    }

    private static Exports.Export export(
            String label, String suffix, List<Format> formats, BiFunction<Workers, Boolean, Report> report) {
        return new Exports.Export(label, suffix, formats, report);
    }
}
