package dev.heathold.cli;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Workload;
import dev.heathold.analysis.experiment.Declaration;
import dev.heathold.analysis.experiment.Experiment;
import dev.heathold.analysis.experiment.Host;
import dev.heathold.analysis.experiment.Parameter;
import dev.heathold.analysis.experiment.Parameters;
import dev.heathold.analysis.experiment.Request;
import dev.heathold.analysis.experiment.SiegeNotes;
import dev.heathold.analysis.experiment.Typed;
import dev.heathold.bots.NamedBot;
import dev.heathold.files.FileException;
import dev.heathold.files.io.Content;
import dev.heathold.files.io.Destination;
import dev.heathold.report.Format;
import dev.heathold.report.Result;
import dev.heathold.report.TerminalMap;
import dev.heathold.tactics.scoring.OwnScoring;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** The command of any experiment. Its flags and its help follow from the declaration. */
final class ExperimentCommand implements Callable<Integer>, Host {
    /** A job of fewer seconds isn't worth a word beforehand. */
    private static final double LONG_SECONDS = 5;

    final CommandSpec spec = CommandSpec.wrapWithoutInspection(this);
    private final WatchOption watch = new WatchOption();
    private final Cli cli;
    private final Experiment experiment;
    final Declaration declared;
    private final RoomOptions room = new RoomOptions();
    private final OutputOptions output = new OutputOptions();
    private final BotOptions bots = new BotOptions();
    private final PluginOption plugins = new PluginOption();
    private final Flags flags = new Flags();
    private final PositionalParamSpec files;
    private Optional<Format> format = Optional.empty();
    private long startedAt;
    private int sectionsShown;

    ExperimentCommand(String name, Experiment experiment, Cli cli) {
        this.cli = cli;
        this.experiment = experiment;
        declared = experiment.declaration();
        spec.name(name)
                .usageMessage()
                .description(
                        declared.description,
                        declared.formats.stream().map(Format::key).collect(Collectors.joining(", ", "Formats: ", ".")))
                .sortOptions(false)
                .width(100)
                .abbreviateSynopsis(true)
                .footerHeading("%nExamples:%n")
                .footer(declared.examples.stream()
                        .map(call -> "  heathold " + name + " " + call)
                        .toArray(String[]::new));
        PositionalParamSpec.Builder rooms = PositionalParamSpec.builder()
                .paramLabel("FILE")
                .type(List.class)
                .auxiliaryTypes(Path.class)
                .required(true);
        files = switch (declared.rooms) {
            case ONE ->
                rooms.index("0")
                        .arity("1")
                        .hideParamSyntax(true)
                        .description("A scenario, or any map that Heathold imports.")
                        .build();
            case PAIR ->
                rooms.index("0..1")
                        .arity("1..2")
                        .description("A room, or the same room before and after a change.")
                        .build();
            case SEVERAL ->
                rooms.arity("1..*").description("One room, or several.").build();
        };
        spec.add(files);
        flags.addTo(spec, declared.parameters);
        if (declared.traits.contains(Declaration.Trait.READS_PLUGINS)) {
            spec.addMixin("plugins", CommandSpec.forAnnotatedObject(plugins));
        }
        if (comparesPlayers() || declared.traits.contains(Declaration.Trait.PLAYS_A_BOT)) {
            spec.addMixin("bots", CommandSpec.forAnnotatedObject(bots));
        }
        if (declared.traits.contains(Declaration.Trait.REPLAYS)) {
            spec.addMixin("watch", CommandSpec.forAnnotatedObject(watch));
        }
        spec.addMixin("output", CommandSpec.forAnnotatedObject(output))
                .addMixin("room", CommandSpec.forAnnotatedObject(room));
    }

    private boolean comparesPlayers() {
        return declared.traits.contains(Declaration.Trait.COMPARES_PLAYERS);
    }

    @Override
    public Integer call() {
        return bots.isUsed() || comparesPlayers() ? bots.hosting(this::run, cli.files) : run();
    }

    private int run() {
        Map<Parameter<?>, List<String>> typed = flags.typed();
        typed.keySet().stream()
                .filter(parameter -> parameter.control == Parameter.Control.AREA)
                .forEach(area -> typed.compute(
                        area,
                        (key, given) -> given == null || given.isEmpty()
                                ? room.within.stream().map(Typed::wordOf).toList()
                                : given));
        List<Path> inputs = files.getValue();
        plugins.files.forEach(plugin -> cli.files.reads(plugin, "a plugin"));
        Format wanted = output.settle(declared.formats, inputs, cli);
        format = Optional.of(wanted);
        NamedBot bot = comparesPlayers() ? null : bots.one();
        // Every file is read before any time is spent on one.
        List<Request.Room> rooms = new ArrayList<>();
        for (Optional<String> ruleSet : comparesPlayers() ? room.ruleSets() : List.of(room.ruleSet())) {
            for (Path file : inputs) {
                Analysis analysis = plugins.analyse(room.openWithEntrances(file, ruleSet, cli));
                rooms.add(new Request.Room(file.toString(), ruleSet.orElse(""), analysis.withBot(bot)));
            }
        }
        Result result = answer(new Request(declared, rooms, typed, this, cli.workers()), inputs);
        result.warnings.forEach(warning -> say("warning: " + warning));
        if (List.of(Format.CSV, Format.SCENARIO, Format.RULES, Format.GIF).contains(wanted)
                && result.onScreen.isEmpty()) {
            // These have no place for a sentence.
            result.said().forEach(this::say);
        }
        output.write(
                result.onScreen
                        .filter(map -> output.isForTheEye(cli.terminal))
                        .map(map -> TerminalMap.of(map.get(), cli.terminal.columns()))
                        .orElseGet(() -> result.as(wanted)),
                cli);
        result.onSaved.run();
        if (watch.wanted.isPresent()) {
            return watch.open(result, cli);
        }
        return Cli.SUCCESS;
    }

    private Result answer(Request request, List<Path> inputs) {
        try {
            experiment.workload(request).ifPresent(workload -> sayCost(workload, request));
            startedAt = System.nanoTime();
            return request.putTo(experiment);
        } catch (IllegalArgumentException refused) {
            String problem = String.valueOf(refused.getMessage());
            throw refused instanceof OwnScoring.RefusedField
                    ? refused
                    : request.rooms.size() == 1
                            ? new FileException(inputs.get(0), problem)
                            : new FileException(0, problem);
        }
    }

    private void sayCost(Workload workload, Request request) {
        double seconds = workload.seconds(System::nanoTime, cli.workers());
        if (seconds >= LONG_SECONDS) {
            say("This takes " + SiegeNotes.cost(workload.sieges(), seconds) + ". Ctrl+C stops it."
                    + (declared.parameters.contains(Parameters.SAMPLE)
                            ? " For a quicker look, add --sample "
                                    + SiegeNotes.suggestedSample(workload.sieges(), request.sampling()) + "."
                            : ""));
        }
    }

    @Override
    public void say(String message) {
        cli.terminal.say(message);
    }

    /** A job that is nearly over prints its answers soon enough. */
    @Override
    public void showSoFar(Result soFar, double shareDone) {
        long nanos = System.nanoTime() - startedAt;
        if (nanos / 1e9 / shareDone >= LONG_SECONDS) {
            soFar.sections.stream()
                    .skip(sectionsShown)
                    .forEach(section -> say("So far: " + section.question + " " + section.answer));
            sectionsShown = soFar.sections.size();
            say(SiegeNotes.timeLeft(nanos, shareDone));
        }
    }

    @Override
    public String howToSet(String key, String value) {
        return ": add --set " + key + "=" + value;
    }

    @Override
    public List<NamedBot> bots() {
        return bots.all();
    }

    @Override
    public NamedBot compile(String javaFile) {
        Path source = FileNames.path(javaFile);
        cli.files.reads(source, "a bot");
        return bots.compile(source);
    }

    @Override
    public Optional<Format> format() {
        return format;
    }

    @Override
    public Optional<Path> output() {
        return output.file.filter(file -> !Destination.of(file).isStream());
    }

    @Override
    public Path input(String name, String what) {
        Path file = FileNames.path(name);
        cli.files.reads(file, what);
        return file;
    }

    @Override
    public Consumer<Content> beside(String flag, Path file) {
        OutputOptions second = output.beside(flag, file, cli.files);
        return content -> second.write(content, cli);
    }

    @Override
    public String botIdentity() {
        return bots.identity();
    }
}
