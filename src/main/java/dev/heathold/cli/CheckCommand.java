package dev.heathold.cli;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Expectation;
import dev.heathold.files.FileException;
import dev.heathold.files.LevelFolder;
import dev.heathold.files.Opened;
import dev.heathold.render.Figures;
import dev.heathold.report.CheckReport;
import dev.heathold.report.CheckReport.Checked;
import dev.heathold.report.Format;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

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

    @Mixin
    ReviewOptions options = new ReviewOptions();

    @Mixin
    OutputOptions output = new OutputOptions();

    @Override
    public Integer call() {
        List<Expectation> expected = bands.stream().map(CheckCommand::band).toList();
        if (allLevels && !room.imports.level.isEmpty()) {
            throw new WrongCall("--all-levels and --level don't go together. Give one.");
        } else if (expected.isEmpty() && options.isUsed()) {
            cli.terminal.say(
                    "warning: nothing is simulated without --expect, so --size, --runs and --seed have no effect");
        }
        List<Path> found =
                files.stream().flatMap(file -> levelsUnder(file).stream()).toList();
        Format format = output.settle(CheckReport.FORMATS, found, cli);
        List<Checked> checked = new ArrayList<>();
        for (Path file : found) {
            List<String> levels = allLevels ? room.imports.levelsIn(file) : List.of();
            for (String level : levels) {
                room.imports.level = level;
                checked.add(check(file, level, expected));
                room.imports.level = "";
            }
            if (levels.isEmpty()) {
                checked.add(check(file, "", expected));
            }
        }
        output.write(new CheckReport(checked).as(format), cli);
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

    private Checked check(Path file, String level, List<Expectation> expected) {
        try {
            Opened opened = room.openQuietly(file, cli);
            FlagWords.of(opened.notes()).forEach(note -> cli.terminal.say(opened.name() + ": " + note));
            Analysis analysis = Analysis.of(opened.scenario());
            Checked checked = new Checked(
                    file.toString(),
                    level,
                    null,
                    FlagWords.of(opened.warnings()),
                    analysis.warnings(cli.workers()),
                    Optional.empty());
            return expected.isEmpty() ? checked : checked.with(gate(analysis, expected));
        } catch (FileException unreadable) {
            cli.fail(unreadable);
            return new Checked(
                    file.toString(), level, FlagWords.of(unreadable), List.of(), List.of(), Optional.empty());
        }
    }

    private CheckReport.Gate gate(Analysis analysis, List<Expectation> expected) {
        try {
            return new CheckReport.Gate(
                    Expectation.check(expected, analysis, options.size(), options.sampling(), cli.workers()), null);
        } catch (IllegalArgumentException refused) {
            return new CheckReport.Gate(List.of(), refused.getMessage());
        }
    }
}
