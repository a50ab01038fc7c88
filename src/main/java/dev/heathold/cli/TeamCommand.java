package dev.heathold.cli;

import dev.heathold.analysis.Analysis;
import dev.heathold.files.FileException;
import dev.heathold.format.Content;
import dev.heathold.render.Figures;
import dev.heathold.report.Format;
import dev.heathold.report.TeamReport;
import dev.heathold.tactics.Scores;
import dev.heathold.tactics.Team;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "team",
        description = {
            "Choose positions for a team, and say which approaches each covers.",
            "Formats: table, csv, json, png, and scenario, which is the room with the team in it."
        },
        footer = {
            "  heathold team scenarios/office.json --size 3",
            "  heathold team room.json --size 3 --refine --format scenario -o manned.json"
        })
final class TeamCommand extends RoomCommand {
    @Option(names = "--size", paramLabel = "K", required = true, order = 0, description = "How many defenders.")
    int size;

    @Option(names = "--refine", order = 2, description = "Improve the team by simulation.")
    boolean refine;

    @Mixin
    ModelOption model = new ModelOption();

    @Mixin
    RunOptions runs = new RunOptions();

    @Override
    List<Format> formats() {
        return TeamReport.FORMATS;
    }

    @Override
    Content result(Format format) {
        Arguments.inRange("--size", size, 1, Team.MAX_SIZE);
        runs.warnIfUnused(refine, "--refine", cli.terminal);
        Analysis analysis = new Analysis(model.applyTo(openWithEntrances()), cli.workers());
        Scores scores = analysis.scores();
        if (scores.candidates().count() < size) {
            throw new FileException(
                    file,
                    "a team of " + size + " doesn't fit: entrances reach "
                            + Figures.count(scores.candidates().count(), "free cell") + " in the area to hold");
        }
        TeamReport report = TeamReport.of(analysis, size, refine ? Optional.of(runs.sampling()) : Optional.empty());
        if (format == Format.SCENARIO || format == Format.CSV) {
            report.measure().ifPresent(cli.terminal::say);
        }
        return report.as(format);
    }
}
