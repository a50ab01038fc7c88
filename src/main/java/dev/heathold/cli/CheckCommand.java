package dev.heathold.cli;

import dev.heathold.analysis.Analysis;
import dev.heathold.files.FileException;
import dev.heathold.files.Opened;
import dev.heathold.report.CheckReport;
import dev.heathold.report.CheckReport.Checked;
import dev.heathold.report.Format;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description = {"Find errors and likely slips in rooms.", "Formats: table, json."},
        footer = "  heathold check --strict levels/*.json")
final class CheckCommand extends Subcommand {
    @Parameters(arity = "1..*", paramLabel = "FILE", description = "The rooms to check.")
    List<Path> files = new ArrayList<>();

    @Option(names = "--strict", order = 1, description = "Fail on a warning too.")
    boolean strict;

    @Mixin
    OutputOptions output = new OutputOptions();

    @Override
    public Integer call() {
        Format format = output.settle(CheckReport.FORMATS, files, cli.terminal);
        List<Checked> checked = files.stream().map(this::check).toList();
        output.write(new CheckReport(checked).as(format), cli);
        boolean failed = checked.stream().anyMatch(file -> file.error() != null || (strict && file.warningCount() > 0));
        return failed ? Cli.FAILURE : Cli.SUCCESS;
    }

    private Checked check(Path file) {
        try {
            Opened opened = room.openQuietly(file, cli.terminal);
            FlagWords.of(opened.notes()).forEach(note -> cli.terminal.say(opened.name() + ": " + note));
            return new Checked(
                    file.toString(),
                    null,
                    FlagWords.of(opened.warnings()),
                    Analysis.of(opened.scenario()).warnings(cli.workers()));
        } catch (FileException unreadable) {
            cli.fail(unreadable);
            return new Checked(file.toString(), FlagWords.of(unreadable), List.of(), List.of());
        }
    }
}
