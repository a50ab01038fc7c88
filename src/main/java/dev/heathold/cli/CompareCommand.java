package dev.heathold.cli;

import dev.heathold.analysis.Layer;
import dev.heathold.bots.NamedBot;
import dev.heathold.report.CompareReport;
import dev.heathold.report.Format;
import dev.heathold.sim.Batch;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "compare",
        description = {
            "Compare the heat models on a room, or several rooms.",
            "Gives each model's cells reached, total heat and farthest reach.",
            "With --runs, it also besieges the rooms on the same seeds, and gives each one's difference from the first.",
            "Formats: table, csv, json, png."
        },
        footer = {
            "  heathold compare scenarios/hall-and-corridor.json",
            "  heathold compare before.json after.json --models conserved -o both.png",
            "  heathold compare before.json after.json --runs 500"
        })
final class CompareCommand extends Subcommand {
    @Parameters(arity = "1..*", paramLabel = "FILE", description = "One room, or several.")
    List<Path> files = new ArrayList<>();

    @Option(
            names = "--models",
            split = ",",
            paramLabel = "MODEL",
            order = 1,
            description = "Some of openness, conserved, diffusion and linear; by default, all.")
    List<String> models = new ArrayList<>();

    @Mixin
    PluginOption plugins = new PluginOption();

    @Mixin
    OutputOptions output = new OutputOptions();

    @Mixin
    ColourOptions colours = new ColourOptions();

    @Mixin
    RunOptions runs = new RunOptions();

    @Mixin
    BotOptions bots = new BotOptions();

    @Override
    public Integer call() {
        Format format = output.settle(CompareReport.FORMATS, files, cli);
        List<CompareReport.Room> rooms = files.stream()
                .map(file ->
                        new CompareReport.Room(file.toString(), plugins.analyse(room.openWithEntrances(file, cli))))
                .toList();
        List<Layer> offered = rooms.get(0).analysis().models();
        List<Layer> compared = models.isEmpty()
                ? offered
                : models.stream()
                        .map(key -> PluginOption.named("--models", key, offered))
                        .distinct()
                        .toList();
        List<Batch> sieges = new ArrayList<>();
        NamedBot bot = bots.oneIf(runs.runs.isPresent(), "--runs", cli.terminal);
        for (int place = 0; place < files.size() && runs.runs.isPresent(); place++) {
            sieges.add(
                    runs.besiege(files.get(place), rooms.get(place).analysis().withBot(bot), cli));
        }
        output.write(new CompareReport(rooms, compared, sieges, colours.logHeat(), cli.workers()).as(format), cli);
        return Cli.SUCCESS;
    }
}
