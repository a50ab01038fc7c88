package dev.heathold.cli;

import dev.heathold.analysis.Analysis;
import dev.heathold.format.Content;
import dev.heathold.report.Format;
import dev.heathold.report.SiegeReport;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "simulate",
        description = {
            "Besiege a room, and say how many waves its defenders hold.",
            "Formats: table, csv, json, and gif, which films the first run."
        },
        footer = {
            "  heathold simulate scenarios/two-entrances.json --runs 1000",
            "  heathold simulate room.json --set simulation.chase=heat -o siege.gif"
        })
final class SimulateCommand extends RoomCommand {
    @Mixin
    RunOptions runs = new RunOptions();

    @Override
    List<Format> formats() {
        return SiegeReport.FORMATS;
    }

    @Override
    Content result(Format format) {
        SiegeReport report = new SiegeReport(runs.besiege(file, Analysis.of(openWithEntrances()), cli), cli.workers());
        if (format == Format.GIF) {
            report.lines().forEach(cli.terminal::say);
        }
        return report.as(format);
    }
}
