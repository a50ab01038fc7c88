package dev.heathold.cli;

import dev.heathold.analysis.checks.CheckResult;
import dev.heathold.files.RuleFile;
import dev.heathold.files.io.Content;
import dev.heathold.report.Format;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "completion",
        description = "Print a script with which bash and zsh complete commands and flags.",
        footerHeading = "%nIn ~/.bashrc or ~/.zshrc:%n",
        footer = "  source <(heathold completion)")
final class CompletionCommand implements Callable<Integer> {
    @ParentCommand
    Cli cli;

    @Override
    public Integer call() {
        CommandLine line = Cli.described(cli.catalogue);
        for (CommandLine command : line.getSubcommands().values()) {
            List<Format> formats = command.getCommand() instanceof ExperimentCommand experiment
                    ? experiment.declared.formats
                    : command.getCommand() instanceof CheckCommand ? CheckResult.FORMATS : List.of(Format.SCENARIO);
            offer(
                    command.getCommandSpec(),
                    "--format",
                    formats.stream().map(Format::key).toList());
            offer(command.getCommandSpec(), "--rules", RuleFile.BUNDLED);
        }
        new OutputOptions().write(Content.ofText(out -> out.write(AutoComplete.bash("heathold", line))), cli);
        return Cli.SUCCESS;
    }

    /** The script keeps each list under its label, so the flag's name serves as that. Where no word fits, the shell offers files. */
    private static void offer(CommandSpec command, String flag, List<String> words) {
        OptionSpec option = command.findOption(flag);
        if (option != null) {
            command.remove(option)
                    .add(option.toBuilder()
                            .paramLabel(flag)
                            .completionCandidates(words)
                            .build());
        }
    }
}
