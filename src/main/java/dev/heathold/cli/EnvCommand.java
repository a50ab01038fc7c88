package dev.heathold.cli;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.experiment.Typed;
import dev.heathold.analysis.experiment.WrongCall;
import dev.heathold.analysis.places.Manning;
import dev.heathold.code.agents.Window;
import dev.heathold.files.FileException;
import dev.heathold.learning.Arena;
import dev.heathold.learning.EnvironmentServer;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Tactic;
import dev.heathold.tactics.Team;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "env",
        description = {
            "Step sieges for the Python package, as environments to learn in.",
            "The package starts it, and talks to it in binary on standard input and output. It ends when its input does."
        },
        footer = "  python -c 'import heathold; print(heathold.team_env(\"office\").reset(seed=1))'")
final class EnvCommand extends Subcommand {
    private static final int MAX_ENVIRONMENTS = 65_536;

    @Parameters(arity = "1..*", paramLabel = "FILE", description = "The rooms that episodes are played in.")
    List<Path> files = new ArrayList<>();

    @Option(
            names = "--size",
            paramLabel = "K",
            order = 1,
            description = "The team's size; by default, that of the file's, or else four.")
    Optional<Integer> size = Optional.empty();

    @Option(names = "--quick", order = 2, description = "Where a team has to be placed, go by the score alone.")
    boolean isQuick;

    @Option(
            names = "--tactic",
            paramLabel = "N=TACTIC",
            order = 3,
            description = "Have a tactic play a defender, from 0, in place of an agent. Repeatable.")
    Map<Integer, String> tactics = new LinkedHashMap<>();

    @Option(
            names = "--teacher",
            paramLabel = "TACTIC",
            order = 4,
            description = "Say at each step what this tactic would do.")
    Optional<String> teacher = Optional.empty();

    @Option(
            names = "--envs",
            paramLabel = "N",
            order = 5,
            description = "How many sieges to step at once; by default, 1.")
    int count = 1;

    @Option(
            names = "--radius",
            paramLabel = "R",
            order = 6,
            description = "How many cells an agent's window reaches; by default, 4.")
    int radius = 4;

    @Option(names = "--film", order = 7, description = "Show each tick's shots and bites in the pictures.")
    boolean isFilmed;

    @Override
    public Integer call() {
        if (cli.isServed() || cli.terminal.outIsScreen()) {
            throw new WrongCall("env is for the Python package to start. Try heathold.team_env(ROOM) there.");
        }
        EnvironmentServer.Options options = new EnvironmentServer.Options(
                Typed.inRange("--envs", count, 1, MAX_ENVIRONMENTS),
                Typed.inRange("--radius", radius, 1, Window.MAX_RADIUS),
                teacher.map(name -> tactic("--teacher", name)),
                isFilmed);
        // Nobody watches it, and what it says is handed on to Python as messages.
        cli.progress.close();
        List<Scenario> rooms = files.stream()
                .map(file -> room.openWithEntrances(file, room.ruleSet(), cli))
                .toList();
        List<Arena> arenas = IntStream.range(0, files.size())
                .mapToObj(place -> arena(files.get(place), rooms.get(place)))
                .toList();
        try {
            new EnvironmentServer(arenas, options, cli.workers()).serve(cli.terminal.in(), cli.terminal.out());
        } catch (IllegalArgumentException refused) {
            throw new WrongCall(refused.getMessage() + ".");
        } catch (IOException gone) {
            // Both streams lead to the parent, which has ended.
        }
        return Cli.SUCCESS;
    }

    private Arena arena(Path file, Scenario opened) {
        try {
            Scenario manned = Manning.manned(
                            Analysis.of(opened),
                            size.map(members -> OptionalInt.of(Typed.inRange("--size", members, 1, Team.MAX_SIZE)))
                                    .orElse(OptionalInt.empty()),
                            isQuick ? Sampling.Effort.QUICK : Sampling.Effort.USUAL,
                            cli.workers())
                    .scenario();
            return new Arena(file.toString(), withTactics(manned), radius);
        } catch (IllegalArgumentException refused) {
            throw new FileException(file, String.valueOf(refused.getMessage()));
        }
    }

    private Scenario withTactics(Scenario manned) {
        List<Defender> team = new ArrayList<>(manned.defenders());
        tactics.forEach((number, name) -> team.set(
                Typed.inRange("the defender of --tactic", number, 0, team.size() - 1),
                team.get(number).withRoute(List.of()).with(Settings.TACTIC.is(tactic("--tactic", name)))));
        return manned.withTeam(team);
    }

    private static Tactic tactic(String flag, String name) {
        return WrongCall.unless(flag, () -> Typed.oneOf(name, List.of(Tactic.values()), Tactic::key));
    }
}
