package dev.heathold.code;

import dev.heathold.bots.Bot;
import dev.heathold.bots.BotException;
import dev.heathold.bots.NamedBot;
import dev.heathold.files.json.Json;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Loads users' bots, holds them to a time limit, and when closed ends the programs that it started. */
public final class BotHost implements AutoCloseable {
    /** How long a bot may take over one tick, unless it is given another limit. */
    public static final Duration PATIENCE = Duration.ofSeconds(10);

    private final Watchdog watchdog;
    private final String limit;
    private final List<Programs> programs = new CopyOnWriteArrayList<>();

    /** A bot that takes longer than this over one tick fails with a {@link BotException}. */
    public BotHost(Duration patience) {
        watchdog = new Watchdog(patience);
        limit = Json.digitsOf(patience.toMillis() / 1000.0) + " s";
    }

    /**
     * Compiles a Java file with a class that implements {@link Bot}.
     *
     * @throws dev.heathold.files.FileException if that fails, with the line at fault
     */
    public NamedBot compile(Path file) {
        return watched(
                String.valueOf(file.getFileName()), CompiledSource.of(file).makerOf(Bot.class));
    }

    /** Returns a bot that a program plays, over JSON lines. The system's shell starts one for each run that is under way at once. */
    public NamedBot launch(String command) {
        // Its code may have changed since those were started.
        programs.stream().filter(old -> old.command.equals(command)).forEach(Programs::endIdle);
        Programs pool = new Programs(command);
        programs.add(pool);
        return watched(command, () -> new ProgramBot(pool));
    }

    /** Returns the files that a command's words name, such as its script. */
    public static List<Path> filesOf(String command) {
        return Stream.concat(Stream.of(command.split("[\\s\"']+", -1)), Stream.of(command.split("[\"']", -1)))
                .distinct()
                .map(File::new)
                .filter(File::isFile)
                .map(File::toPath)
                .toList();
    }

    private NamedBot watched(String name, Supplier<? extends Bot> maker) {
        return new NamedBot(name, () -> new WatchedBot(watchdog, name, limit, maker));
    }

    /**
     * Does a job on a thread of its own, and waits for it. So even a bot that hangs where nothing can stop it, as in an
     * endless stream, ends the wait with a {@link BotException}. Its thread is then lost, and this host does no more jobs.
     */
    public <T> T guard(Supplier<T> job) {
        CompletableFuture<T> result = new CompletableFuture<>();
        Thread thread = Watchdog.daemon(() -> {
            try {
                result.complete(job.get());
            } catch (RuntimeException | Error thrown) {
                result.completeExceptionally(new ExecutionException(thrown));
            }
        });
        if (!isStuck()) {
            thread.start();
        }
        try {
            CompletableFuture.anyOf(result, watchdog.stuck).get();
            if (result.isDone()) {
                return result.get();
            }
            throw new BotException("the bot " + watchdog.stuck.get() + " hung: it gave no answer in " + limit, null);
        } catch (InterruptedException cancelled) {
            thread.interrupt();
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException failed) {
            Throwable thrown = Objects.requireNonNull(
                    Objects.requireNonNull(failed.getCause()).getCause());
            if (thrown instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) thrown;
        }
    }

    /** Returns whether a bot has hung where nothing can stop it. */
    public boolean isStuck() {
        return watchdog.stuck.isDone();
    }

    @Override
    public void close() {
        programs.forEach(Programs::close);
        watchdog.close();
    }
}
