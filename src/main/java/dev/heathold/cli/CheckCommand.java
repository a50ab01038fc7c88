package dev.heathold.cli;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Expectation;
import dev.heathold.analysis.checks.CheckResult;
import dev.heathold.analysis.checks.CheckResult.Checked;
import dev.heathold.analysis.experiment.Declaration;
import dev.heathold.analysis.experiment.Host;
import dev.heathold.analysis.experiment.Request;
import dev.heathold.analysis.experiment.WrongCall;
import dev.heathold.analysis.review.ReviewExperiment;
import dev.heathold.files.FileException;
import dev.heathold.files.Opened;
import dev.heathold.files.importers.LevelFolder;
import dev.heathold.render.Figures;
import dev.heathold.report.Format;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "check",
        description = {
            "Find errors and likely slips in rooms, and hold their figures to bands.",
            "Formats: table, json."
        },
        footer = {
            "  heathold check --strict levels/*.json",
            "  heathold check levels --all-levels --expect waves=8..12 --expect dominance=..1.2"
        })
final class CheckCommand extends Subcommand {
    /** The figures are the review's, so they take its flags. */
    private static final Declaration SAMPLING = new ReviewExperiment().declaration();

    @Parameters(arity = "1..*", paramLabel = "FILE", description = "The rooms to check, or folders of them.")
    List<Path> files = new ArrayList<>();

    @Option(names = "--strict", order = 1, description = "Fail on a warning too.")
    boolean strict;

    @Option(
            names = "--expect",
            paramLabel = "KEY=LO..HI",
            order = 2,
            description =
                    "Fail if a room's waves, winRate or dominance leaves a band. Either end may be left out. Repeatable.")
    List<String> bands = new ArrayList<>();

    @Option(
            names = "--all-levels",
            order = 3,
            description = "Check every level of an LDtk project, and every section of a text.")
    boolean allLevels;

    private final Flags flags = new Flags();

    @Spec
    void addSamplingFlags(CommandSpec command) {
        flags.addTo(command, SAMPLING.parameters);
    }

    @Mixin
    OutputOptions output = new OutputOptions();

    @Override
    public Integer call() {
        Request sampling = new Request(SAMPLING, List.of(), flags.typed(), new Host() {}, cli.workers());
        List<Expectation> expected = bands.stream().map(CheckCommand::band).toList();
        if (allLevels && !room.imports.level.isEmpty()) {
            throw new WrongCall("--all-levels and --level don't go together. Give one.");
        } else if (expected.isEmpty() && SAMPLING.parameters.stream().anyMatch(sampling::isGiven)) {
            cli.terminal.say(
                    "warning: nothing is simulated without --expect, so --size, --runs and --seed have no effect");
        }
        List<Path> found =
                files.stream().flatMap(file -> levelsUnder(file).stream()).toList();
        Format format = output.settle(CheckResult.FORMATS, found, cli);
        List<Checked> checked = new ArrayList<>();
        for (Path file : found) {
            List<String> levels = allLevels ? room.imports.levelsIn(file) : List.of();
            for (String level : levels) {
                room.imports.level = level;
                checked.add(check(file, level, expected, sampling));
                room.imports.level = "";
            }
            if (levels.isEmpty()) {
                checked.add(check(file, "", expected, sampling));
            }
        }
        output.write(CheckResult.of(checked).as(format), cli);
        return checked.stream().anyMatch(file -> file.hasFailed() || (strict && file.warningCount() > 0))
                ? Cli.FAILURE
                : Cli.SUCCESS;
    }

    private static Expectation band(String text) {
        try {
            return Expectation.parse(text);
        } catch (IllegalArgumentException refused) {
            throw new WrongCall("--expect " + text + ": " + refused.getMessage() + ".");
        }
    }

    private List<Path> levelsUnder(Path path) {
        if (!Files.isDirectory(path)) {
            return List.of(path);
        }
        LevelFolder folder = LevelFolder.of(path);
        if (!folder.passedOver().isEmpty()) {
            cli.terminal.say(path + ": passed over "
                    + Figures.count(folder.passedOver().size(), "file") + " that may be no level, such as "
                    + folder.passedOver().get(0) + ". Name one to check it.");
        }
        if (folder.levels().isEmpty()) {
            throw new FileException(
                    path, "there is no scenario in this folder, and no Tiled, LDtk, Godot or Moving AI map");
        }
        return folder.levels();
    }

    private Checked check(Path file, String level, List<Expectation> expected, Request sampling) {
        try {
            Opened opened = room.openQuietly(file, room.ruleSet(), cli);
            FlagWords.of(opened.notes()).forEach(note -> cli.terminal.say(opened.name() + ": " + note));
            Analysis analysis = Analysis.of(opened.scenario());
            return new Checked(
                    file.toString(),
                    level,
                    Optional.empty(),
                    FlagWords.of(opened.warnings()),
                    analysis.warnings(cli.workers()),
                    expected.isEmpty() ? Optional.empty() : Optional.of(gate(analysis, expected, sampling)));
        } catch (FileException unreadable) {
            cli.fail(unreadable);
            return new Checked(
                    file.toString(),
                    level,
                    Optional.of(FlagWords.of(unreadable)),
                    List.of(),
                    List.of(),
                    Optional.empty());
        }
    }

    private CheckResult.Gate gate(Analysis analysis, List<Expectation> expected, Request sampling) {
        try {
            return new CheckResult.Gate(
                    Expectation.check(expected, analysis, sampling.size(), sampling.sampling(), cli.workers()),
                    Optional.empty());
        } catch (IllegalArgumentException refused) {
            return new CheckResult.Gate(List.of(), Optional.of(String.valueOf(refused.getMessage())));
        }
    }
}
