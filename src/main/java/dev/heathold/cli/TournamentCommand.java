package dev.heathold.cli;

import dev.heathold.analysis.Contestant;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.Tournament;
import dev.heathold.bots.NamedBot;
import dev.heathold.files.FileException;
import dev.heathold.report.Format;
import dev.heathold.report.TournamentReport;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Spelling;
import dev.heathold.tactics.Team;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "tournament",
        description = {
            "Play tactics and bots over rooms and rule sets on the same seeds, and give each one's gain over the first.",
            "--rules takes a list here. --bot and --bot-command may be repeated, and join the tactics.",
            "Formats: table, csv, json, png."
        },
        footer = {
            "  heathold tournament scenarios/office.json --tactics hold,kite,squad --rules horde",
            "  heathold tournament a.json b.json --tactics hold,Mine.java --rules horde,rounds -o gains.png"
        })
final class TournamentCommand extends Subcommand {
    @Parameters(arity = "1..*", paramLabel = "FILE", description = "One room, or several.")
    List<Path> files = new ArrayList<>();

    @Option(
            names = "--tactics",
            split = ",",
            paramLabel = "TACTIC",
            order = 0,
            description =
                    "Some of hold, fallback, focus, kite, squad, planner and FILE.java; by default, the first five.")
    List<String> tactics = new ArrayList<>();

    @Option(
            names = "--size",
            paramLabel = "K",
            order = 1,
            description = "Place a team of this many, as is done with 4 in a room that has no defender.")
    Optional<Integer> size = Optional.empty();

    @Option(names = "--refine", order = 2, description = "Start from the team that team --refine finds for hold.")
    boolean refine;

    @Mixin
    RunOptions runs = new RunOptions();

    @Mixin
    BotOptions bots = new BotOptions();

    @Mixin
    OutputOptions output = new OutputOptions();

    @Override
    public Integer call() {
        Format format = output.settle(TournamentReport.FORMATS, files, cli);
        Sampling sampling = runs.sampling();
        size.ifPresent(count -> Arguments.inRange("--size", count, 1, Team.MAX_SIZE));
        List<Contestant> contestants = contestants();
        // Every file is read before any time is spent on a team.
        List<Tournament.Arena> read = new ArrayList<>();
        for (RoomOptions game : room.forEachRuleSet()) {
            files.forEach(file -> read.add(new Tournament.Arena(
                    file.toString(), String.join("", game.rules), game.openWithEntrances(file, cli))));
        }
        Tournament tournament = Tournament.play(
                read.stream().map(arena -> manned(arena)).toList(), contestants, sampling, cli.workers());
        cli.warnOf(
                tournament.timeouts(),
                Collections.max(
                                tournament.matches(),
                                Comparator.comparingInt(match -> match.measure().timeouts()))
                        .arena()
                        .scenario());
        output.write(new TournamentReport(tournament).as(format), cli);
        return Cli.SUCCESS;
    }

    private List<Contestant> contestants() {
        List<Contestant> all = new ArrayList<>();
        if (tactics.isEmpty()) {
            Tournament.USUAL_TACTICS.forEach(tactic -> all.add(Contestant.of(tactic)));
        }
        tactics.stream().map(String::strip).distinct().forEach(name -> all.add(contestant(name)));
        bots.all().forEach(bot -> all.add(Contestant.of(bot)));
        if (all.size() < 2) {
            throw new WrongCall("a tournament needs two tactics or more, as in --tactics hold,squad");
        }
        return all;
    }

    private Contestant contestant(String name) {
        if (name.contains(".")) {
            cli.files.reads(FileNames.path(name), "a bot");
            NamedBot bot = bots.compile(FileNames.path(name));
            boolean sharesItsName = tactics.stream()
                            .distinct()
                            .filter(other -> other.endsWith(bot.name()))
                            .count()
                    > 1;
            return Contestant.of(sharesItsName ? new NamedBot(name, bot) : bot);
        }
        List<String> known = Settings.TACTIC.range().choices();
        if (!known.contains(name.toLowerCase(Locale.ROOT))) {
            throw new WrongCall("--tactics: there is no tactic \"" + name + "\". Did you mean "
                    + Spelling.nearest(name, known) + "?");
        }
        return Contestant.of(Settings.TACTIC.parse(name).value());
    }

    private Tournament.Arena manned(Tournament.Arena arena) {
        if (size.isEmpty() && !refine && !arena.scenario().defenders().isEmpty()) {
            return arena;
        }
        try {
            Tournament.Arena manned = arena.withTeam(
                    size.map(OptionalInt::of).orElse(OptionalInt.empty()),
                    refine ? Optional.of(Sampling.DEFAULT) : Optional.empty(),
                    cli.workers());
            cli.terminal.say(
                    arena.room() + (arena.rules().isEmpty() ? "" : ", " + arena.rules()) + ": the team starts on "
                            + TeamOption.cellsOfTeamIn(manned.scenario())
                            + ".");
            return manned;
        } catch (IllegalArgumentException noRoom) {
            throw new FileException(Path.of(arena.room()), String.valueOf(noRoom.getMessage()));
        }
    }
}
