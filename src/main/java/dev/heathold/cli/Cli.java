package dev.heathold.cli;

import dev.heathold.analysis.experiment.Typed;
import dev.heathold.analysis.experiment.WrongCall;
import dev.heathold.bots.BotException;
import dev.heathold.catalogue.Catalogue;
import dev.heathold.catalogue.Launch;
import dev.heathold.files.FileException;
import dev.heathold.files.importers.Examples;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Rect;
import dev.heathold.grid.Workers;
import dev.heathold.report.Format;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.words.Spelling;
import dev.heathold.sim.tick.BotFaults;
import dev.heathold.tactics.scoring.OwnScoring;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.UsageMessageSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The command line: its commands, the flags that all share, and what a failure prints. */
@Command(
        name = "heathold",
        description = "Danger maps, ranked hold positions and simulated sieges. With no command, it opens the editor.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  heathold rank two-entrances",
            "  heathold compare hall-and-corridor -o models.png",
            "  heathold review schoolhouse -o review.html",
            "  heathold rank --help"
        })
public final class Cli implements Callable<Integer> {
    static final int SUCCESS = 0;
    static final int FAILURE = 1;
    static final int WRONG_CALL = 2;

    /** Those that are no experiment. */
    private static final List<Class<?>> COMMANDS = List.of(
            EditCommand.class,
            CheckCommand.class,
            ConvertCommand.class,
            ServeCommand.class,
            EnvCommand.class,
            CompletionCommand.class);

    final Catalogue catalogue;

    final Terminal terminal;
    final EditorLauncher editor;
    final ProgressBar progress;
    final CallFiles files = new CallFiles();

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            order = 103,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    @Option(names = "--debug", scope = ScopeType.INHERIT, order = 102, description = "Show a failure's stack trace.")
    boolean debug;

    @Option(
            names = "--threads",
            paramLabel = "N",
            scope = ScopeType.INHERIT,
            order = 101,
            description = "Threads to use; by default, one a core. Results never depend on it.")
    Optional<Integer> threads = Optional.empty();

    private @Nullable Workers workers;

    /** The call of {@code serve} that this one is a request to. */
    private final @Nullable Cli server;

    /** By their number. Requests share their server's, since each pool's threads linger for a while. */
    private final Map<Integer, Workers> pools;

    private Cli(Catalogue catalogue, Terminal terminal, EditorLauncher editor, @Nullable Cli server) {
        this.catalogue = catalogue;
        this.server = server;
        pools = server == null ? new HashMap<>() : server.pools;
        this.terminal = terminal;
        this.editor = editor;
        progress = new ProgressBar(terminal, System::nanoTime);
    }

    /** Runs one call and returns its exit code. */
    public static int run(String[] arguments, Catalogue catalogue, Terminal terminal, EditorLauncher editor) {
        return run(arguments, new Cli(catalogue, terminal, editor, null));
    }

    /** Runs one request to {@code serve}, with flags and results of its own. */
    int serve(String[] arguments, Terminal request) {
        EditorLauncher noEditor = (launch, unused) -> {
            throw new WrongCall("the editor can't be served. Start it by itself, with 'heathold edit'.");
        };
        return run(arguments, new Cli(catalogue, request, noEditor, this));
    }

    boolean isServed() {
        return server != null;
    }

    private static int run(String[] arguments, Cli cli) {
        Optional<String> lost = FileNames.lostLetters(arguments);
        if (lost.isPresent()) {
            return cli.fail(new WrongCall(lost.get()));
        }
        CommandLine line = parserFor(arguments, cli)
                .registerConverter(Path.class, FileNames::path)
                .registerConverter(Cell.class, Arguments.converter(Typed::cell))
                .registerConverter(Rect.class, Arguments.converter(Typed::rect))
                .registerConverter(Defender.class, Arguments.converter(Arguments::defender))
                .registerConverter(
                        Format.class,
                        Arguments.converter(text -> Typed.oneOf(text, List.of(Format.values()), Format::key)))
                .setExpandAtFiles(false)
                .setOut(new PrintWriter(new OutputStreamWriter(cli.terminal.out(), StandardCharsets.UTF_8), true))
                .setParameterExceptionHandler((wrong, ignored) -> cli.refuse(wrong))
                .setExecutionExceptionHandler((failure, command, parsed) -> cli.fail(failure));
        String version = Objects.requireNonNullElse(Cli.class.getPackage().getImplementationVersion(), "(unpackaged)");
        line.getHelpSectionMap().put(UsageMessageSpec.SECTION_KEY_COMMAND_LIST_HEADING, help -> "");
        line.getHelpSectionMap().put(UsageMessageSpec.SECTION_KEY_COMMAND_LIST, CommandList::of);
        line.getCommandSpec().version("heathold " + version);
        line.getCommandSpec()
                .usageMessage()
                .footer(Stream.concat(
                                Stream.of(line.getCommandSpec().usageMessage().footer()),
                                Stream.of(
                                        "", "An example opens by its name: " + String.join(", ", Examples.NAMES) + "."))
                        .toArray(String[]::new));
        try (cli.progress) {
            return line.execute(withNegativeCellsInBrackets(withHelpAsAFlag(arguments), line));
        } catch (OutOfMemoryError full) {
            return cli.fail(full);
        }
    }

    /** Returns every command with its flags, for the scripts and the pages that are made from them. */
    static CommandLine described(Catalogue catalogue) {
        return parserFor(
                new String[0], new Cli(catalogue, Terminal.system(), (launch, workers) -> Optional.empty(), null));
    }

    /** Reading every command's flags takes longer than ranking a small room, so a call that names one gets only that. */
    private static CommandLine parserFor(String[] arguments, Cli cli) {
        CommandLine line = new CommandLine(cli);
        Function<Class<?>, String> nameOf =
                command -> command.getAnnotation(Command.class).name();
        String first = arguments.length > 0 ? arguments[0] : "";
        boolean isNamed = cli.catalogue.names().contains(first)
                || COMMANDS.stream().map(nameOf).anyMatch(first::equals);
        cli.catalogue.names().stream()
                .filter(name -> !isNamed || name.equals(first))
                .forEach(name -> line.addSubcommand(new ExperimentCommand(name, cli.catalogue.make(name), cli).spec));
        if (!cli.catalogue.names().contains(first)) {
            COMMANDS.stream()
                    .filter(command -> !isNamed || nameOf.apply(command).equals(first))
                    .forEach(line::addSubcommand);
        }
        return line;
    }

    /** Takes "help rank" for "rank --help". */
    private static String[] withHelpAsAFlag(String[] arguments) {
        return arguments.length > 0 && arguments[0].equals("help")
                ? Stream.concat(Stream.of(arguments).skip(1), Stream.of("--help"))
                        .toArray(String[]::new)
                : arguments;
    }

    /** Takes a lone "-1,2" for a cell, which the parser would take for a flag. A flag's value is left alone. */
    private static String[] withNegativeCellsInBrackets(String[] arguments, CommandLine line) {
        String[] marked = arguments.clone();
        for (int i = 1; i < arguments.length && !arguments[i - 1].equals("--"); i++) {
            if (arguments[i].matches("-[\\d.][-+\\d., ]*") && !takesAValue(arguments[i - 1], line)) {
                marked[i] = "(" + arguments[i] + ")";
            }
        }
        return marked;
    }

    private static boolean takesAValue(String flag, CommandLine line) {
        return line.getSubcommands().values().stream()
                .map(command -> command.getCommandSpec().optionsMap().get(flag))
                .anyMatch(option -> option != null && option.arity().min() > 0);
    }

    @Override
    public Integer call() {
        return EditCommand.launch(this, new Launch(Optional.empty(), List.of(), Optional.empty()));
    }

    Workers workers() {
        if (workers == null) {
            int count = threads.or(() -> server == null ? Optional.empty() : server.threads)
                    .orElse(Math.min(Workers.MAX_THREADS, Runtime.getRuntime().availableProcessors()));
            workers = pools.computeIfAbsent(Typed.inRange("--threads", count, 1, Workers.MAX_THREADS), Workers::of)
                    .reportingTo(progress);
        }
        return workers;
    }

    private int refuse(ParameterException wrong) {
        terminal.say("heathold: "
                + (wrong instanceof UnmatchedArgumentException unmatched ? explain(unmatched) : wrong.getMessage()));
        terminal.say("See '" + wrong.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return WRONG_CALL;
    }

    private static String explain(UnmatchedArgumentException wrong) {
        String word = wrong.getUnmatched().get(0);
        CommandLine command = wrong.getCommandLine();
        if (word.startsWith("-")) {
            String flag = word.split("=", 2)[0];
            return "there is no flag " + flag + " here. Did you mean "
                    + Spelling.nearest(
                            flag, command.getCommandSpec().optionsMap().keySet()) + "?";
        } else if (command.getSubcommands().isEmpty()) {
            return "'" + word + "' is one argument too many.";
        }
        String meant = word.contains(".")
                ? "edit " + word
                : Spelling.nearest(word, command.getSubcommands().keySet());
        return "there is no command '" + word + "'. Did you mean " + meant + "?";
    }

    int fail(Throwable failure) {
        if (failure instanceof FileException refused) {
            terminal.say("heathold: " + FlagWords.of(refused));
        } else if (failure instanceof WrongCall || failure instanceof OwnScoring.RefusedField) {
            terminal.say("heathold: " + failure.getMessage());
        } else if (failure instanceof BotException bot) {
            terminal.say("heathold: " + BotFaults.inWords(bot));
        } else if (failure instanceof OutOfMemoryError) {
            terminal.say("heathold: this needs more than the "
                    + (Runtime.getRuntime().maxMemory() >> 20)
                    + " MB of memory that Java has. Give it more, as with HEATHOLD_OPTS=-Xmx4g.");
        } else {
            terminal.say("heathold: a fault in Heathold itself: " + failure + ". --debug shows where.");
        }
        if (debug) {
            failure.printStackTrace(terminal.err());
        }
        return failure instanceof WrongCall ? WRONG_CALL : FAILURE;
    }
}
