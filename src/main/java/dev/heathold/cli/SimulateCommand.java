package dev.heathold.cli;

import dev.heathold.analysis.Analysis;
import dev.heathold.format.Content;
import dev.heathold.report.EventLog;
import dev.heathold.report.Format;
import dev.heathold.report.SiegeReport;
import dev.heathold.sim.Batch;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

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

    @Mixin
    BotOptions bots = new BotOptions();

    @Option(
            names = "--events",
            paramLabel = "FILE",
            order = 42,
            description = "Also write every event of every run to this file, as JSON lines.")
    Optional<Path> events = Optional.empty();

    @Override
    List<Format> formats() {
        return SiegeReport.FORMATS;
    }

    @Override
    Content result(Format format) {
        Optional<OutputOptions> log = events.map(path -> output.beside("--events", path, cli.files));
        Batch batch = runs.besiege(file, Analysis.of(openWithEntrances()).withBot(bots.one()), cli);
        log.ifPresent(lines -> lines.write(new EventLog(batch, cli.workers()).content(), cli));
        SiegeReport report = new SiegeReport(batch, cli.workers());
        if (format == Format.GIF) {
            report.lines().forEach(cli.terminal::say);
        }
        return report.as(format);
    }
}
