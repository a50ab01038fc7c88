package dev.heathold.cli;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Manning;
import dev.heathold.analysis.Workload;
import dev.heathold.files.FileException;
import dev.heathold.render.Figures;
import dev.heathold.scenario.Scenario;
import dev.heathold.tactics.Team;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import picocli.CommandLine.Option;

/** The flag that places a team before a room is tried out, and the word on what the trying will cost. */
final class TeamOption {
    /** A job of fewer seconds isn't worth a word beforehand. */
    private static final double LONG = 5;

    @Option(
            names = "--size",
            paramLabel = "K",
            order = 10,
            description = "Place a team of this many first, in place of the file's.")
    Optional<Integer> size = Optional.empty();

    /** Returns a room with its own team, or one of the size that was asked for, or else of the usual size, if there is one. */
    Analysis manned(Path file, Analysis room, OptionalInt usual, Cli cli) {
        size.ifPresent(count -> Arguments.inRange("--size", count, 1, Team.MAX_SIZE));
        if (size.isEmpty() && !room.scenario().defenders().isEmpty()) {
            return room;
        }
        try {
            Analysis manned = size.isEmpty() && usual.isEmpty()
                    ? Manning.asSimulated(room, cli.workers())
                    : Manning.withTeam(room, size.orElseGet(usual::getAsInt), cli.workers());
            cli.terminal.say(file + ": " + (size.isEmpty() ? "there is no defender, so " : "") + "the team stands on "
                    + cellsOfTeamIn(manned.scenario())
                    + ".");
            return manned;
        } catch (IllegalArgumentException noRoom) {
            throw new FileException(file, String.valueOf(noRoom.getMessage()));
        }
    }

    static String cellsOfTeamIn(Scenario room) {
        return room.defenders().stream()
                .map(defender -> defender.at().toString())
                .collect(Collectors.joining(", "));
    }

    static void sayCost(Workload workload, Cli cli) {
        double seconds = workload.seconds(System::nanoTime, cli.workers());
        if (seconds >= LONG) {
            cli.terminal.say("This takes about " + Figures.count(workload.sieges(), "siege") + ": up to about "
                    + Figures.duration(seconds) + ". Ctrl+C stops it.");
        }
    }
}
