package dev.heathold.cli;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.ChosenTeam;
import dev.heathold.files.FileException;
import dev.heathold.format.Content;
import dev.heathold.report.Format;
import dev.heathold.report.TeamReport;
import dev.heathold.scenario.Scenario;
import dev.heathold.tactics.Lineup;
import dev.heathold.tactics.Team;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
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
            "  heathold team room.json --roles sniper,medic,medic",
            "  heathold team room.json --size 3 --refine --format scenario -o manned.json"
        })
final class TeamCommand extends RoomCommand {
    @Option(
            names = "--size",
            paramLabel = "K",
            order = 0,
            description = "How many defenders. The file's own keep their names and weapons.")
    Optional<Integer> size = Optional.empty();

    @Option(
            names = "--roles",
            split = ",",
            paramLabel = "ROLE",
            order = 1,
            description = "A role for each member. With a larger --size, the rest have none.")
    List<String> roles = new ArrayList<>();

    @Option(names = "--refine", order = 2, description = "Improve the team by simulation.")
    boolean refine;

    @Mixin
    ScoringOptions scoring = new ScoringOptions();

    @Mixin
    RunOptions runs = new RunOptions();

    @Mixin
    BotOptions bots = new BotOptions();

    @Override
    List<Format> formats() {
        return TeamReport.FORMATS;
    }

    @Override
    Content result(Format format) {
        if (size.isEmpty() && roles.isEmpty()) {
            throw new WrongCall("say who is in the team, with --size K or --roles A,B,C.");
        }
        int count = Arguments.inRange(
                "--size", size.orElse(roles.size()), Math.max(1, Math.min(Team.MAX_SIZE, roles.size())), Team.MAX_SIZE);
        runs.warnIfUnused(refine, "--refine", cli.terminal);
        Analysis analysis = scoring.analyse(openWithEntrances(), cli.terminal)
                .withBot(bots.oneIf(refine, "--refine", cli.terminal));
        Lineup lineup = lineup(analysis.scenario(), count);
        ChosenTeam chosen;
        try {
            chosen = ChosenTeam.of(
                    analysis, lineup, refine ? Optional.of(runs.sampling()) : Optional.empty(), cli.workers());
        } catch (IllegalArgumentException noRoom) {
            throw new FileException(file, String.valueOf(noRoom.getMessage()));
        }
        chosen.refined().ifPresent(refined -> cli.warnOf(refined.timeouts(), analysis.scenario()));

        TeamReport report = new TeamReport(chosen);
        if (format == Format.SCENARIO || format == Format.CSV) {
            report.measure().ifPresent(cli.terminal::say);
        }
        return report.as(format);
    }

    private Lineup lineup(Scenario scenario, int count) {
        try {
            return roles.isEmpty()
                    ? Lineup.of(scenario, count)
                    : Lineup.ofRoles(
                            scenario,
                            Stream.concat(roles.stream().map(String::strip), Stream.generate(() -> ""))
                                    .limit(count)
                                    .toList());
        } catch (IllegalArgumentException refused) {
            throw new WrongCall((roles.isEmpty() ? "--size: " : "--roles: ") + refused.getMessage());
        }
    }
}
