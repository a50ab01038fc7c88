package dev.heathold.editor.model;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Calibration;
import dev.heathold.analysis.ChosenTeam;
import dev.heathold.analysis.Layer;
import dev.heathold.analysis.PairedSieges;
import dev.heathold.analysis.RefinedRanking;
import dev.heathold.analysis.RefinedTeam;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.SiegeSummary;
import dev.heathold.analysis.Summary;
import dev.heathold.analysis.Survival;
import dev.heathold.analysis.Timeouts;
import dev.heathold.analysis.Trial;
import dev.heathold.editor.document.Pieces;
import dev.heathold.render.Figures;
import dev.heathold.render.Panel;
import dev.heathold.report.CalibrationReport;
import dev.heathold.report.CompareReport;
import dev.heathold.report.EventLog;
import dev.heathold.report.Format;
import dev.heathold.report.LayerReport;
import dev.heathold.report.RankReport;
import dev.heathold.report.RoomDifferences;
import dev.heathold.report.SiegeReport;
import dev.heathold.report.SiegeWords;
import dev.heathold.report.TeamReport;
import dev.heathold.report.TrialReport;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.sim.Batch;
import dev.heathold.sim.Estimate;
import dev.heathold.sim.Outcome;
import dev.heathold.sim.Tally;
import dev.heathold.tactics.Position;
import dev.heathold.tactics.Scores;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Puts each experiment's result into words, and pairs it with the command line's report of it. */
final class ResultCards {
    private ResultCards() {}

    static ResultCard ofTeam(ChosenTeam chosen) {
        TeamReport report = new TeamReport(chosen);
        List<ResultCard.Line> table = new ArrayList<>(List.of(ResultCard.Line.of(null, "Cell", "Covers")));
        chosen.team()
                .members()
                .forEach(member -> table.add(
                        ResultCard.Line.of(member.cell(), member.cell().toString(), report.coversInBrief(member))));
        Timeouts timeouts = chosen.refined().map(RefinedTeam::timeouts).orElse(new Timeouts(0, 0));
        return new ResultCard(
                "Team",
                chosen.manned(),
                warned(report.measure().stream().toList(), timeouts, chosen.manned()),
                table,
                List.of(new Exports.Export("The team", "team", TeamReport.FORMATS, (workers, log) -> report)));
    }

    static ResultCard ofSieges(Analysis now, Batch batch) {
        List<String> lines = warned(summary(batch), Timeouts.of(List.of(batch.measure())), now.scenario());
        return new ResultCard(
                "Sieges",
                now.scenario(),
                headline(now, batch),
                lines,
                totals(batch),
                List.of(sieges(batch), events(batch)));
    }

    private static Optional<ResultCard.Headline> headline(Analysis now, Batch batch) {
        int size = now.scenario().defenders().size();
        return Optional.of(ResultCard.Headline.of(
                batch.measure(),
                batch.scenario(),
                size == 0 ? "one on the top-ranked cell" : "the room's team of " + size));
    }

    private static List<ResultCard.Line> totals(Batch batch) {
        List<ResultCard.Line> table =
                new ArrayList<>(List.of(ResultCard.Line.of(null, "In a run", "Shots", "Kills", "Wounds")));
        for (int place = 0; place < batch.scenario().defenders().size(); place++) {
            int defender = place;
            Function<Tally, String> mean = tally -> Figures.fixed(
                    (double) batch.total(defender, tally) / batch.runs().size(), 1);
            table.add(ResultCard.Line.of(
                    batch.scenario().defenders().get(defender).at(),
                    batch.scenario().defenderLabel(defender),
                    mean.apply(Tally.SHOTS),
                    mean.apply(Tally.KILLS),
                    mean.apply(Tally.WOUNDS)));
        }
        return table;
    }

    private static Exports.Export events(Batch batch) {
        return new Exports.Export(
                "The sieges' events",
                "events",
                List.of(Format.JSONL),
                (workers, log) -> format -> new EventLog(batch, workers).content());
    }

    static ResultCard ofPair(Analysis before, Analysis now, PairedSieges pair) {
        List<String> lines = new ArrayList<>(List.of(
                "Now minus before, on the same " + Figures.count(pair.runs(), "seed") + ": " + SiegeWords.gain(pair)
                        + ".",
                "Held before: " + SiegeWords.held(pair.first().measure(), before.scenario())));
        RoomDifferences.inBrief(before.scenario(), now.scenario()).ifPresent(lines::add);
        return new ResultCard(
                "Sieges",
                now.scenario(),
                headline(now, pair.second()),
                warned(Pieces.joined(lines, summary(pair.second())), pair.timeouts(), now.scenario()),
                List.of(),
                List.of(
                        sieges(pair.second()),
                        new Exports.Export(
                                "Paired sieges",
                                "paired",
                                CompareReport.FORMATS,
                                (workers, log) -> new CompareReport(
                                        Exports.pair(before, now),
                                        now.models(),
                                        List.of(pair.first(), pair.second()),
                                        log,
                                        workers))));
    }

    private static List<String> summary(Batch batch) {
        Scenario room = batch.scenario();
        List<String> lines = new ArrayList<>();
        batch.botName().ifPresent(name -> lines.add("Played by " + name + "."));
        long illegal = IntStream.range(0, room.defenders().size())
                .mapToLong(defender -> batch.total(defender, Tally.ILLEGAL))
                .sum();
        if (illegal > 0) {
            lines.add("Passed over " + Figures.count(illegal, "illegal order") + ".");
        }
        SiegeSummary.of(batch).places().stream()
                .limit(1)
                .forEach(count -> lines.add(
                        "Most often " + room.defenderLabel(count.what().defender()) + " fell first, at "
                                + count.what().at() + ": " + Figures.count(count.runs(), "run") + "."));

        if (batch.count(Outcome.UNREACHABLE) > 0) {
            lines.add("No entrance reaches a defender, so no tick was played.");
        }
        return lines;
    }

    /** The warning goes straight under the main finding, which it weakens. */
    private static List<String> warned(List<String> lines, Timeouts timeouts, Scenario room) {
        List<String> all = new ArrayList<>(lines);
        SiegeWords.warning(timeouts, room)
                .ifPresent(warning -> all.add(Math.min(1, all.size()), Figures.sentence(warning)));
        return all;
    }

    private static Exports.Export sieges(Batch batch) {
        return new Exports.Export(
                "The sieges", "sieges", SiegeReport.FORMATS, (workers, log) -> new SiegeReport(batch, workers));
    }

    static ResultCard ofSurvival(Analysis analysis, Survival survival, Sampling sampling) {
        String line = "A lone defender holds " + Panel.captionOf(survival.unit(), Summary.of(survival.field()))
                + (survival.unit() == Layer.Unit.TICKS ? " ticks" : " waves") + ", by "
                + Figures.count(sampling.runs(), "siege") + " on "
                + (survival.isSampled()
                        ? "a sample of " + Figures.count(sampling.cells(), "cell") + "."
                        : "each cell.");
        return new ResultCard(
                "Survival map",
                analysis.scenario(),
                warned(List.of(line), survival.timeouts(), analysis.scenario()),
                List.of(),
                List.of(new Exports.Export(
                        "The survival layer",
                        "survival",
                        LayerReport.FORMATS,
                        (workers, log) -> format -> new LayerReport(
                                        analysis.scenario(),
                                        Layer.SURVIVAL,
                                        format == Format.PNG ? survival.filledIn() : survival.field(),
                                        () -> Exports.marked(analysis, workers),
                                        log,
                                        Optional.of(new LayerReport.Simulated(sampling, survival.timeouts())))
                                .as(format))));
    }

    static ResultCard ofRanking(Scores scores, RefinedRanking refined) {
        List<ResultCard.Line> table =
                new ArrayList<>(List.of(ResultCard.Line.of(null, "#", "Cell", "Waves held", "Tier", "Score")));
        for (Position position : refined.positions()) {
            Estimate waves = refined.held().get(position.rank() - 1).waves();
            table.add(ResultCard.Line.of(
                    position.cell(),
                    Integer.toString(position.rank()),
                    position.cell().toString(),
                    Figures.fixed(waves.mean(), 2) + " ± " + Figures.fixed(waves.high() - waves.mean(), 2),
                    Integer.toString(refined.tiers().get(position.rank() - 1)),
                    Figures.fixed(position.score(), 3)));
        }
        return new ResultCard(
                "Refined ranking",
                scores.scenario(),
                warned(List.of(RankReport.TIERS), refined.timeouts(), scores.scenario()),
                table,
                List.of(new Exports.Export(
                        "The refined ranking",
                        "refined",
                        RankReport.FORMATS,
                        (workers, log) -> new RankReport(scores, refined, log))));
    }

    static ResultCard ofTrial(Scores scores, Trial trial) {
        List<ResultCard.Line> table =
                new ArrayList<>(List.of(ResultCard.Line.of(null, "Guess", "Spearman", "Pick", "Of best")));
        trial.predictors()
                .forEach(guess -> table.add(ResultCard.Line.of(
                        guess.pick(),
                        guess.name(),
                        Figures.fixed(guess.spearman(), 2),
                        Objects.toString(guess.pick(), "-"),
                        Figures.percent(guess.ofBest()))));
        String best = "The best cell, " + trial.best() + ", holds "
                + SiegeWords.held(trial.bestHeld(), scores.scenario()) + ".";
        return new ResultCard(
                "Trial",
                scores.scenario(),
                warned(List.of(best), trial.timeouts(), scores.scenario()),
                table,
                List.of(new Exports.Export(
                        "The trial", "trial", TrialReport.FORMATS, (workers, log) -> new TrialReport(scores, trial))));
    }

    static ResultCard ofCalibration(Scenario before, Calibration calibration) {
        CalibrationReport report =
                new CalibrationReport(List.of(new CalibrationReport.Room("now", before)), calibration);
        List<ResultCard.Line> table =
                new ArrayList<>(List.of(ResultCard.Line.of(null, "Criterion", "Before", "Fitted")));
        calibration
                .weights()
                .forEach((criterion, weight) -> table.add(ResultCard.Line.of(
                        null,
                        criterion.key(),
                        Figures.fixed(before.get(Settings.weightOf(criterion)), 2),
                        Figures.fixed(weight, 2))));
        return new ResultCard(
                "Calibration",
                calibration.applyTo(before),
                warned(List.of(report.headline()), calibration.timeouts(), before),
                table,
                List.of(new Exports.Export(
                        "The calibration", "calibration", CalibrationReport.FORMATS, (workers, log) -> report)));
    }
}
