package dev.heathold.cli;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.Trial;
import dev.heathold.files.FileException;
import dev.heathold.format.Content;
import dev.heathold.report.Format;
import dev.heathold.report.TrialReport;
import dev.heathold.tactics.Candidates;
import dev.heathold.tactics.Scores;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "trial",
        description = {
            "Test how well the score predicts survival, beside simpler guesses.",
            "Formats: table, csv, json, png."
        },
        footer = {"  heathold trial scenarios/office.json", "  heathold trial room.json --runs 50 -o trial.png"})
final class TrialCommand extends RoomCommand {
    @Option(names = "--refine", order = 2, description = "Also try the pick of rank --refine.")
    boolean refine;

    @Mixin
    ScoringOptions scoring = new ScoringOptions();

    @Mixin
    RunOptions runs = new RunOptions();

    @Mixin
    SampleOption sample = new SampleOption();

    @Override
    List<Format> formats() {
        return TrialReport.FORMATS;
    }

    @Override
    Content result(Format format) {
        Sampling sampling = sample.sampling(runs);
        Analysis analysis = scoring.analyse(openWithEntrances(), cli.terminal);
        Scores scores = analysis.scores(cli.workers());
        if (scores.candidateCount() == 0) {
            throw new FileException(file, "there is nothing to try: " + Candidates.whyNone(analysis.scenario()));
        }
        Trial trial = Trial.of(analysis, sample.measure(analysis, sampling, cli), sampling, refine, cli.workers());
        cli.warnOf(trial.timeouts(), analysis.scenario());
        return new TrialReport(scores, trial).as(format);
    }
}
