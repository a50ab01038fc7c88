package dev.heathold.cli;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Fortification;
import dev.heathold.analysis.Material;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.Supplies;
import dev.heathold.files.FileException;
import dev.heathold.format.Content;
import dev.heathold.grid.Rect;
import dev.heathold.report.Format;
import dev.heathold.report.FortifyReport;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Setting;
import dev.heathold.scenario.SettingValue;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "fortify",
        description = {
            "Find the cells to build on that help the team most, by racing sieges. No entrance is ever cut off from it.",
            "Formats: table, csv, json, png, and scenario, which is the fortified room."
        },
        footer = {
            "  heathold fortify scenarios/office.json --budget 6 --with cover -o advice.png",
            "  heathold fortify room.json --budget 4 --with barrier --barrier health=30 --format scenario -o boarded.json"
        })
final class FortifyCommand extends RoomCommand {
    @Option(names = "--budget", paramLabel = "K", order = 0, description = "The most cells to build; by default, 3.")
    int budget = 3;

    @Option(
            names = "--with",
            paramLabel = "MATERIAL",
            order = 1,
            description = "One of wall, cover, rough and barrier; by default, wall.")
    Material material = Material.WALL;

    @Option(
            names = "--area",
            paramLabel = "X,Y,W,H",
            order = 2,
            description = "Build only inside this rectangle; by default, in those of --within, if given. Repeatable.")
    List<Rect> areas = new ArrayList<>();

    @Option(names = "--move-team", order = 3, description = "Let the team move too.")
    boolean movesTeam;

    @Option(
            names = "--barrier",
            split = ",",
            paramLabel = "KEY=VALUE",
            order = 4,
            description = "Change the barrier from health=10,seeThrough=true,door=false.")
    List<String> barrier = new ArrayList<>();

    @Mixin
    TeamOption team = new TeamOption();

    @Mixin
    RunOptions runs = new RunOptions();

    @Mixin
    BotOptions bots = new BotOptions();

    @Override
    List<Format> formats() {
        return FortifyReport.FORMATS;
    }

    @Override
    Content result(Format format) {
        if (!barrier.isEmpty() && material != Material.BARRIER) {
            throw new WrongCall("--barrier needs --with barrier.");
        }
        Supplies supplies = new Supplies(
                material,
                Arguments.inRange("--budget", budget, 1, Supplies.MAX_BUDGET),
                areas.isEmpty() ? room.within : areas,
                movesTeam,
                barrier.stream()
                        .<SettingValue<?>>map(FortifyCommand::barrierValue)
                        .toList());
        Sampling sampling = runs.sampling();
        Analysis manned = team.manned(
                file,
                Analysis.of(openWithEntrances()).withBot(bots.one()),
                OptionalInt.of(Fortification.USUAL_TEAM),
                cli);
        Fortification advice;
        try {
            TeamOption.sayCost(Fortification.workload(manned, supplies, sampling, cli.workers()), cli);
            advice = Fortification.of(manned, supplies, sampling, cli.workers());
        } catch (IllegalArgumentException refused) {
            throw new FileException(file, String.valueOf(refused.getMessage()));
        }
        cli.warnOf(advice.timeouts(), advice.room());
        FortifyReport report = new FortifyReport(advice);
        if (format == Format.SCENARIO || format == Format.CSV) {
            report.sentences().forEach(cli.terminal::say);
        }
        return report.as(format);
    }

    private static SettingValue<?> barrierValue(String text) {
        String[] parts = text.split("=", 2);
        Setting<?> setting = Barrier.SETTINGS.stream()
                .filter(known -> parts.length == 2 && known.name().equals(parts[0].strip()))
                .findFirst()
                .orElseThrow(() -> new WrongCall("--barrier " + text + " must be KEY=VALUE, with one of "
                        + Barrier.SETTINGS.stream().map(Setting::name).collect(Collectors.joining(", ")) + "."));
        return WrongCall.unless("--barrier", () -> setting.parse(parts[1], setting.name()));
    }
}
