package dev.heathold.editor.playback;

import dev.heathold.bots.BotException;
import dev.heathold.bots.NamedBot;
import dev.heathold.code.BotHost;
import dev.heathold.code.CompiledSource;
import dev.heathold.editor.Workspace;
import dev.heathold.editor.files.Dialogs;
import dev.heathold.editor.files.FileStamp;
import dev.heathold.editor.files.RoomFile;
import dev.heathold.editor.state.Jobs;
import dev.heathold.editor.state.Recompute;
import dev.heathold.editor.state.Value;
import dev.heathold.files.FileException;
import dev.heathold.files.io.AtomicFile;
import dev.heathold.render.Figures;
import dev.heathold.sim.tick.BotFaults;
import java.io.File;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.function.Supplier;

/** The bot that a person has chosen to play in place of the room's tactic. It is loaded again when its file is saved. */
public final class BotChoice implements AutoCloseable {
    private static final String EXAMPLE = "/dev/heathold/scenarios/bots/Kiter.java";

    /** The last version that loaded. No room, preference or recovery copy holds it, so only a choice ever runs code. */
    public final Value<Optional<NamedBot>> bot = Value.empty();

    /** What was chosen, whether or not it loaded; or nothing. */
    public final Value<String> name = new Value<>("");

    /** Why the bot didn't load, or how it last failed; or nothing. */
    public final Value<String> problem = new Value<>("");

    private final RoomFile file;
    private final Dialogs dialogs;
    private final Value<String> notice;
    private final Recompute<Loading> loading;
    private final List<BotHost> hosts = new CopyOnWriteArrayList<>();
    private Optional<Function<BotHost, NamedBot>> loader = Optional.empty();
    private List<Path> watched = List.of();
    private List<FileStamp> stamps = List.of();

    private record Loading(Optional<NamedBot> bot, String problem) {}

    public BotChoice(RoomFile file, Jobs jobs, Dialogs dialogs, Value<String> notice) {
        this.file = file;
        this.dialogs = dialogs;
        this.notice = notice;
        loading = new Recompute<>(jobs);
        loading.result.watch(loaded -> loaded.ifPresent(this::take));
    }

    public void chooseFile() {
        dialogs.chooseJava("Choose a bot to compile and run", file.near()).ifPresent(this::useFile);
    }

    /** Saves the example bot for a person to change, and plays it. */
    public void startNew() {
        dialogs.chooseToSave("Save the new bot", "Kiter.java", file.near()).ifPresent(path -> {
            try {
                AtomicFile.write(path, out -> {
                    try (InputStream example = Objects.requireNonNull(BotChoice.class.getResourceAsStream(EXAMPLE))) {
                        example.transferTo(out);
                    }
                });
                useFile(path);
            } catch (FileException refused) {
                Workspace.report(dialogs, refused);
            }
        });
    }

    private void useFile(Path source) {
        use(String.valueOf(source.getFileName()), CompiledSource.withNeighbours(source), host -> host.compile(source));
    }

    /** Each word of the command that names a file is watched. */
    public void useCommand(String command) {
        use(command, BotHost.filesOf(command), host -> host.launch(command));
    }

    public void useNone() {
        loader = Optional.empty();
        loading.clear();
        name.set("");
        problem.set("");
        bot.set(Optional.empty());
    }

    private void use(String newName, List<Path> files, Function<BotHost, NamedBot> newLoader) {
        useNone();
        name.set(newName);
        loader = Optional.of(newLoader);
        watched = files;
        files.forEach(file::spare);
        load(newLoader);
    }

    /** Loads the bot again if its file has changed. */
    public void check() {
        loader.filter(present -> !stamps().equals(stamps)).ifPresent(this::load);
    }

    private List<FileStamp> stamps() {
        return watched.stream().map(FileStamp::of).toList();
    }

    private void load(Function<BotHost, NamedBot> how) {
        stamps = stamps();
        if (hosts.isEmpty() || hosts.get(0).isStuck()) {
            hosts.add(0, new BotHost(BotHost.PATIENCE));
        }
        BotHost host = hosts.get(0);
        String chosen = name.get();
        loading.request(() -> {
            try {
                return new Loading(Optional.of(how.apply(host)), "");
            } catch (FileException refused) {
                return new Loading(
                        Optional.empty(),
                        refused.file()
                                        .map(at -> new File(at).getName())
                                        .filter(at -> !at.equals(chosen))
                                        .map(at -> "In " + at + ". ")
                                        .orElse("")
                                + (refused.line() > 0
                                        ? "Line " + refused.line() + ": " + refused.problem()
                                        : Figures.capitalised(refused.problem()))
                                + ".");
            }
        });
    }

    private void take(Loading loaded) {
        problem.set(
                loaded.problem.isEmpty()
                        ? ""
                        : name.get() + " didn't load. " + loaded.problem
                                + (bot.get().isPresent()
                                        ? " The last version that did still plays."
                                        : " The room's tactic plays meanwhile."));
        if (loaded.bot.isPresent()) {
            bot.set(loaded.bot);
            notice.set("Loaded " + name.get() + ".");
        }
    }

    public void failed(BotException failure) {
        problem.set(Figures.capitalised(BotFaults.inWords(failure)));
    }

    /** Returns a way to do a job that plays sieges, on any thread, so that no bot can hang it. */
    public <T> Function<Supplier<T>, T> guard() {
        return bot.get().isEmpty() ? Supplier::get : hosts.get(0)::guard;
    }

    @Override
    public void close() {
        hosts.forEach(BotHost::close);
    }
}
