package dev.heathold.cli;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.RefinedRanking;
import dev.heathold.files.LevelCopy;
import dev.heathold.files.RemarkKind;
import dev.heathold.format.AtomicFile;
import dev.heathold.format.Content;
import dev.heathold.format.RelativePaths;
import dev.heathold.render.Figures;
import dev.heathold.report.Format;
import dev.heathold.report.RankReport;
import dev.heathold.report.RankedLevel;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.tactics.Candidates;
import dev.heathold.tactics.Scores;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "rank",
        description = {"List the best positions to hold.", "Formats: table, csv, json, png, tmx."},
        footer = {
            "  heathold rank scenarios/two-entrances.json",
            "  heathold rank room.json --model openness --top 5 -o positions.csv",
            "  heathold rank scenarios/office.json --refine",
            "  heathold rank level1.tmx --merge level1-ranked.tmx"
        })
final class RankCommand extends RoomCommand {
    @Option(names = "--top", paramLabel = "N", order = 2, description = "How many to list; by default, 10.")
    Optional<Integer> top = Optional.empty();

    @Option(names = "--all", order = 3, description = "List every candidate, with no regard to spacing.")
    boolean all;

    @Option(
            names = "--distinct",
            order = 3,
            description = "List each place once: the best cell of each hill of the score.")
    boolean distinct;

    @Option(
            names = "--refine",
            order = 4,
            description = "Simulate the most promising cells, and list them by waves held.")
    boolean refine;

    @Option(
            names = "--merge",
            paramLabel = "COPY",
            order = 42,
            description = "Also write a copy of the Tiled map or LDtk project, with the positions as a layer.")
    Optional<Path> merge = Optional.empty();

    @Mixin
    RunOptions runs = new RunOptions();

    @Mixin
    ScoringOptions scoring = new ScoringOptions();

    @Mixin
    ColourOptions colours = new ColourOptions();

    @Override
    List<Format> formats() {
        return RankReport.FORMATS;
    }

    @Override
    Content result(Format format) {
        if (all && (top.isPresent() || distinct)) {
            throw new WrongCall("--all and " + (distinct ? "--distinct" : "--top") + " don't go together. Give one.");
        }
        int limit = Arguments.inRange("--top", top.orElse(RankReport.DEFAULT_TOP), 1, Integer.MAX_VALUE);
        runs.warnIfUnused(refine, "--refine", cli.terminal);
        Analysis analysis = scoring.analyse(openWithEntrances(), cli.terminal);
        merge.ifPresent(copy -> checkMerge(copy, analysis.scenario()));
        Scores scores = analysis.scores(cli.workers());
        int listed = all ? scores.candidateCount() : Math.min(limit, scores.candidateCount());
        double spacing = all ? 0 : analysis.scenario().get(Settings.SPACING);
        int sealed = scores.sealedCount();
        if (sealed > 0) {
            cli.terminal.say("Left out " + Figures.count(sealed, "sealed cell") + " that no entrance reaches.");
        }
        if (listed == 0) {
            cli.terminal.say("There is no position to rank: " + Candidates.whyNone(analysis.scenario()) + ".");
        }
        if (distinct && !refine) {
            return finish(RankReport.ofHilltops(scores, scores.distinct(listed), colours.logHeat()), format);
        } else if (!refine) {
            return finish(new RankReport(scores, scores.ranking(listed, spacing), colours.logHeat()), format);
        }
        RefinedRanking refined = distinct
                ? RefinedRanking.distinct(analysis, listed, runs.sampling(), cli.workers())
                : RefinedRanking.of(analysis, listed, spacing, runs.sampling(), cli.workers());
        cli.warnOf(refined.timeouts(), analysis.scenario());
        return finish(new RankReport(scores, refined, colours.logHeat()), format);
    }

    private void checkMerge(Path copy, Scenario scenario) {
        if (!LevelCopy.isPossible(scenario)) {
            throw new WrongCall(
                    "--merge needs the file of a Tiled map or an LDtk project, or a scenario that is linked to one. For any other room, use -o positions.tmx.");
        } else if (RelativePaths.isSameFile(copy, file)
                || output.file.map(RelativePaths::whole).equals(Optional.of(RelativePaths.whole(copy)))) {
            throw new WrongCall("--merge " + copy + " is the input or the output. Choose another name.");
        }
        AtomicFile.checkWritable(copy);
    }

    private Content finish(RankReport report, Format format) {

        merge.ifPresent(copy -> RankedLevel.of(report)
                .write(copy, cli.files.inputs())
                .forEach(remark -> cli.terminal.say((remark.kind() == RemarkKind.TAKEN ? "" : "warning: ") + remark)));
        return report.as(format);
    }
}
