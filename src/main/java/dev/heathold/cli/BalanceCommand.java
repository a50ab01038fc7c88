package dev.heathold.cli;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Balance;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.Target;
import dev.heathold.analysis.Variation;
import dev.heathold.format.Content;
import dev.heathold.report.BalanceReport;
import dev.heathold.report.Format;
import java.util.List;
import java.util.OptionalInt;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "balance",
        description = {
            "Find the value of one key at which the team's result hits a target, and confirm it on fresh seeds.",
            "Formats: table, csv, json, png, and scenario, which is the room with that value."
        },
        footer = {
            "  heathold balance room.json --vary simulation.zombie.speed=0.1..1 --target waves=12",
            "  heathold balance room.json --vary simulation.defender.accuracy=0.2..1 --target winRate=0.6"
        })
final class BalanceCommand extends RoomCommand {
    @Option(
            names = "--vary",
            required = true,
            paramLabel = "KEY=LO..HI",
            order = 0,
            description = "Any key of --set that takes a number, or size.")
    String varied = "";

    @Option(
            names = "--target",
            required = true,
            paramLabel = "FIGURE=N",
            order = 1,
            description = "Such as waves=12, or winRate=0.6.")
    String aim = "";

    @Mixin
    TeamOption team = new TeamOption();

    @Mixin
    RunOptions runs = new RunOptions();

    @Mixin
    BotOptions bots = new BotOptions();

    @Override
    List<Format> formats() {
        return BalanceReport.FORMATS;
    }

    @Override
    Content result(Format format) {
        Variation range = WrongCall.unless("--vary", () -> Variation.parse(varied));
        Target target = WrongCall.unless("--target", () -> Target.parse(aim));
        Sampling sampling = runs.sampling();
        Analysis opened = Analysis.of(openWithEntrances()).withBot(bots.one());
        Analysis manned = range.isOfSize() ? opened : team.manned(file, opened, OptionalInt.empty(), cli);
        TeamOption.sayCost(
                WrongCall.unless(
                        "--vary " + varied + " --target " + aim,
                        () -> Balance.workload(manned, range, target, sampling, cli.workers())),
                cli);
        Balance balance = Balance.of(manned, range, target, sampling, cli.workers());
        cli.warnOf(balance.timeouts(), balance.balanced());
        BalanceReport report = new BalanceReport(balance);
        if (format == Format.SCENARIO || format == Format.CSV) {
            cli.terminal.say(report.headline());
        }
        if (format != Format.TABLE) {
            report.doubts().forEach(doubt -> cli.terminal.say("warning: " + doubt));
        }
        return report.as(format);
    }
}
