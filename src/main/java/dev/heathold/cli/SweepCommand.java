package dev.heathold.cli;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.Sweep;
import dev.heathold.analysis.Variation;
import dev.heathold.bots.NamedBot;
import dev.heathold.files.FileException;
import dev.heathold.format.Destination;
import dev.heathold.format.RelativePaths;
import dev.heathold.render.Figures;
import dev.heathold.report.Format;
import dev.heathold.report.SweepReport;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "sweep",
        description = {
            "Play every combination of some values on the same seeds, and rank the keys by how much they matter.",
            "A sweep has up to " + Sweep.MAX_POINTS
                    + " points. With -o, one that was stopped goes on when it is run again.",
            "Formats: table, csv, json, png."
        },
        footer = {
            "  heathold sweep scenarios/office.json --size 3 --vary simulation.zombie.speed=0.2..1:0.1",
            "  heathold sweep room.json --vary size=1..4 --vary tactic=hold,kite,squad -o sweep.png"
        })
final class SweepCommand extends Subcommand {
    @Parameters(arity = "1..*", paramLabel = "FILE", description = "One room, or several.")
    List<Path> files = new ArrayList<>();

    @Option(
            names = "--vary",
            required = true,
            paramLabel = "KEY=VALUES",
            order = 0,
            description = "Any key of --set, or tactic, or size, with A,B,C or LO..HI:STEP. Repeatable.")
    List<String> varied = new ArrayList<>();

    @Option(names = "--shard", paramLabel = "I/N", order = 1, description = "Play only part I of N, counted from 1.")
    String shard = "1/1";

    @Option(
            names = "--journal",
            paramLabel = "FILE",
            order = 2,
            description = "Keep finished rows here, and don't play those that it has. Repeat it to join shards.")
    List<Path> journals = new ArrayList<>();

    @Mixin
    TeamOption team = new TeamOption();

    @Mixin
    RunOptions runs = new RunOptions();

    @Mixin
    BotOptions bots = new BotOptions();

    @Mixin
    OutputOptions output = new OutputOptions();

    @Override
    public Integer call() {
        Format format = output.settle(SweepReport.FORMATS, files, cli);
        journals.forEach(journal -> output.beside("--journal", journal, cli.files));
        output.file
                .filter(result -> journals.stream().anyMatch(journal -> RelativePaths.isSameFile(journal, result)))
                .ifPresent(result -> {
                    throw new WrongCall("-o " + result + " is a journal. Choose another name.");
                });
        Sweep sweep = sweep();
        List<Integer> points = pointsOf(sweep);
        if (format == Format.PNG && points.size() < sweep.size()) {
            throw new WrongCall(
                    "a picture needs the whole sweep. Give each shard a --journal, and then name them all in one call without --shard.");
        }
        // A journal that nobody asked for lasts only until the result is safe.
        List<Path> places = !journals.isEmpty()
                ? journals
                : output.file.stream()
                        .filter(file -> !Destination.of(file).isDescriptor()
                                && (Files.notExists(file) || Files.isRegularFile(file)))
                        .map(file -> file.resolveSibling(file.getFileName() + ".journal"))
                        .toList();
        List<SweepJournal> kept = places.stream()
                .map(file -> new SweepJournal(file, sweep, botIdentity()))
                .toList();
        SweepReport report = new SweepReport(sweep, rowsOf(sweep, points, kept));
        report.rows().stream()
                .filter(row -> row.measure().timeouts() > 0)
                .findFirst()
                .ifPresent(row -> cli.warnOf(report.timeouts(), sweep.scenarioAt(row.point())));
        output.write(report.as(format), cli);
        if (journals.isEmpty()) {
            kept.forEach(SweepJournal::remove);
        }
        return Cli.SUCCESS;
    }

    private Sweep sweep() {
        List<Variation> variations = WrongCall.unless(
                "--vary", () -> varied.stream().map(Variation::parse).toList());
        Sampling sampling = runs.sampling();
        NamedBot bot = bots.one();
        boolean variesSize = variations.stream().anyMatch(Variation::isOfSize);
        if (variesSize && team.size.isPresent()) {
            throw new WrongCall("--size has no use while the team's size is varied. Drop one of them.");
        }
        List<Sweep.Room> rooms = new ArrayList<>();
        for (Path file : files) {
            Analysis opened = Analysis.of(room.openWithEntrances(file, cli)).withBot(bot);
            rooms.add(new Sweep.Room(
                    file.toString(), variesSize ? opened : team.manned(file, opened, OptionalInt.empty(), cli)));
        }
        return WrongCall.unless("--vary", () -> Sweep.of(rooms, variations, sampling, cli.workers()));
    }

    private List<Integer> pointsOf(Sweep sweep) {
        if (!shard.matches("\\d{1,9}/\\d{1,9}")) {
            throw new WrongCall("--shard must be I/N, such as 2/8, not " + shard + ".");
        }
        String[] parts = shard.split("/", -1);
        return WrongCall.unless("--shard", () -> sweep.shard(Integer.parseInt(parts[0]), Integer.parseInt(parts[1])));
    }

    private String botIdentity() {
        try {
            return bots.sources.isEmpty()
                    ? String.join("", bots.commands)
                    : Files.readString(bots.sources.get(0), StandardCharsets.ISO_8859_1);
        } catch (IOException failure) {
            throw FileException.of(bots.sources.get(0), "read", failure);
        }
    }

    /** Takes what rows the journals have, and plays the rest into the first. */
    private List<Sweep.Row> rowsOf(Sweep sweep, List<Integer> points, List<SweepJournal> kept) {
        Map<Integer, Sweep.Row> rows = new TreeMap<>();
        kept.forEach(journal -> journal.read().forEach(row -> rows.put(row.point(), row)));
        List<Integer> missing =
                points.stream().filter(point -> !rows.containsKey(point)).toList();
        if (missing.size() < points.size()) {
            cli.terminal.say("Resuming: " + (points.size() - missing.size()) + " of "
                    + Figures.count(points.size(), "point") + " came from the journal.");
        }
        if (!missing.isEmpty()) {
            Optional<SweepJournal> journal = kept.stream().findFirst();
            journal.ifPresent(first -> first.start(rows.values()));
            TeamOption.sayCost(sweep.workload(missing), cli);
            sweep.play(missing, cli.workers(), row -> {
                rows.put(row.point(), row);
                journal.ifPresent(first -> first.add(row));
            });
        }
        return points.stream().map(rows::get).toList();
    }
}
