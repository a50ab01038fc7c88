package dev.heathold.cli;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.MapEdit;
import dev.heathold.analysis.Nerf;
import dev.heathold.analysis.Sampling;
import dev.heathold.files.FileException;
import dev.heathold.format.Content;
import dev.heathold.grid.Cell;
import dev.heathold.report.Format;
import dev.heathold.report.NerfReport;
import dev.heathold.tactics.Lineup;
import dev.heathold.tactics.Team;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "nerf",
        description = {
            "Find the few small edits that most weaken the room's best spot, and say where players would go then.",
            "Formats: table, csv, json, png, and scenario, which is the room with every edit made."
        },
        footer = {
            "  heathold nerf scenarios/office.json",
            "  heathold nerf room.json --at 35,24 --with open,widen --format scenario -o fairer.json"
        })
final class NerfCommand extends RoomCommand {
    @Option(
            names = "--at",
            paramLabel = "X,Y",
            order = 0,
            description = "Weaken the spot on this cell, in place of the best one.")
    Optional<Cell> at = Optional.empty();

    @Option(names = "--edits", paramLabel = "N", order = 1, description = "The most edits; by default, 3.")
    int edits = Nerf.Aim.DOMINANT.edits();

    @Option(
            names = "--with",
            split = ",",
            paramLabel = "EDIT",
            order = 2,
            description = "Some of open, widen, entrance, cover, rough and barrier; by default, all.")
    List<MapEdit.Kind> kinds = new ArrayList<>();

    @Option(
            names = "--size",
            paramLabel = "K",
            order = 3,
            description = "The team's size; by default, that of the file's, or 4.")
    Optional<Integer> size = Optional.empty();

    @Mixin
    RunOptions runs = new RunOptions();

    @Mixin
    BotOptions bots = new BotOptions();

    @Override
    List<Format> formats() {
        return NerfReport.FORMATS;
    }

    @Override
    Content result(Format format) {
        Nerf.Aim aim = new Nerf.Aim(
                at,
                Arguments.inRange("--edits", edits, 1, Nerf.MAX_EDITS),
                kinds.isEmpty() ? Nerf.Aim.DOMINANT.kinds() : Set.copyOf(kinds));
        size.ifPresent(count -> Arguments.inRange("--size", count, 1, Team.MAX_SIZE));
        Sampling sampling = runs.sampling();
        Analysis analysis = Analysis.of(openWithEntrances()).withBot(bots.one());
        Nerf nerf;
        try {
            Lineup lineup = size.map(count -> Lineup.of(analysis.scenario(), count))
                    .orElseGet(() -> Nerf.lineupOf(analysis.scenario()));
            TeamOption.sayCost(Nerf.workload(analysis, lineup, aim, sampling, cli.workers()), cli);
            nerf = Nerf.of(analysis, lineup, aim, sampling, cli.workers());
        } catch (IllegalArgumentException refused) {
            throw new FileException(file, String.valueOf(refused.getMessage()));
        }
        cli.warnOf(nerf.timeouts(), nerf.room());
        NerfReport report = new NerfReport(nerf);
        if (format == Format.SCENARIO || format == Format.CSV) {
            report.sentences().forEach(cli.terminal::say);
        }
        return report.as(format);
    }
}
