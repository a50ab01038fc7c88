package dev.heathold.cli;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.Trial;
import dev.heathold.files.FileException;
import dev.heathold.format.Content;
import dev.heathold.report.Format;
import dev.heathold.report.TrialReport;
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
    ModelOption model = new ModelOption();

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
        Analysis analysis = new Analysis(model.applyTo(openWithEntrances()), cli.workers());
        if (analysis.scores().candidates().count() == 0) {
            throw new FileException(
                    file, "there is nothing to try: no entrance reaches a free cell in the area to hold");
        }
        Trial trial = Trial.of(analysis, sample.measure(analysis, sampling, cli.terminal), sampling, refine);
        return new TrialReport(analysis.scores(), trial).as(format);
    }
}
