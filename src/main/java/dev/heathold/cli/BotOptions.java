package dev.heathold.cli;

import dev.heathold.analysis.experiment.WrongCall;
import dev.heathold.bots.NamedBot;
import dev.heathold.code.BotHost;
import dev.heathold.code.CompiledSource;
import dev.heathold.files.FileException;
import dev.heathold.files.json.Json;
import dev.heathold.report.Format;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that run a user's code. Nothing in a file does. */
final class BotOptions {

    private static final double MAX_SECONDS = 1e6;

    @Option(
            names = "--bot",
            paramLabel = "FILE.java",
            order = 25,
            description = "Compile this bot, and play it in place of the scenario's tactic.")
    List<Path> sources = new ArrayList<>();

    @Option(
            names = "--bot-command",
            paramLabel = "CMD",
            order = 26,
            description = "Likewise, for a program that talks JSON lines.")
    List<String> commands = new ArrayList<>();

    @Option(
            names = "--bot-timeout",
            paramLabel = "SECONDS",
            order = 27,
            description = "How long a bot may take over a tick; by default, 10.")
    double seconds = BotHost.PATIENCE.toMillis() / 1000.0;

    private @Nullable BotHost host;

    /** Returns the bot's commands and its code, which for a program is whatever files its command names. */
    String identity() {
        StringBuilder code = new StringBuilder(String.join("", commands));
        for (Path file : sources.isEmpty() ? filesInCommands() : CompiledSource.withNeighbours(sources.get(0))) {
            try {
                code.append(Files.readString(file, StandardCharsets.ISO_8859_1));
            } catch (IOException failure) {
                throw FileException.of(file, "read", failure);
            }
        }
        return code.toString();
    }

    /** What follows a redirection is the program's log. */
    private List<Path> filesInCommands() {
        return commands.stream()
                .flatMap(command -> BotHost.filesOf(command.split(">", 2)[0]).stream())
                .toList();
    }

    boolean isUsed() {
        return !sources.isEmpty() || !commands.isEmpty();
    }

    /** Runs the call's command where no bot can hang it, and ends the bots' programs afterwards. */
    int hosting(Supplier<Integer> command, CallFiles files) {
        sources.forEach(source -> files.reads(source, "the bot"));
        commands.stream()
                .flatMap(line -> BotHost.filesOf(line).stream())
                .forEach(word -> files.reads(word, "a file of the bot's command"));
        if (!(seconds >= 0.1 && seconds <= MAX_SECONDS)) {
            throw new WrongCall("--bot-timeout must be from 0.1 to 1000000 seconds, not " + Json.digitsOf(seconds));
        }
        try (BotHost opened = new BotHost(Duration.ofMillis(Math.round(seconds * 1000)))) {
            host = opened;
            // A program that is stuck doesn't notice its input closing when Heathold is interrupted.
            Thread onExit = new Thread(opened::close);
            Runtime.getRuntime().addShutdownHook(onExit);
            try {
                return opened.guard(command);
            } finally {
                removeHook(onExit);
            }
        }
    }

    private static void removeHook(Thread hook) {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException exiting) {
            // The hook is running.
        }
    }

    NamedBot compile(Path source) {
        if (Format.extensionOf(source).matches("py|js|sh|rb|exe")) {
            throw new WrongCall(source + " is no Java file. Play a program with --bot-command \"CMD\"");
        }
        return Objects.requireNonNull(host).compile(source);
    }

    /** Returns every bot that was given, the Java ones first. */
    List<NamedBot> all() {
        if (commands.stream().anyMatch(String::isBlank)) {
            throw new WrongCall("--bot-command needs a command, such as \"python3 kiter.py\"");
        }
        return Stream.concat(
                        sources.stream().map(this::compile),
                        commands.stream()
                                .map(command -> Objects.requireNonNull(host).launch(command)))
                .toList();
    }

    /** Returns the one bot that was given, or null. */
    @Nullable
    NamedBot one() {
        if (sources.size() + commands.size() > 1) {
            throw new WrongCall("this command plays one bot. To compare several, use tournament");
        }
        return isUsed() ? all().get(0) : null;
    }
}
