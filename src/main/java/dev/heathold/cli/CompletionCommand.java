package dev.heathold.cli;

import dev.heathold.files.io.Content;
import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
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
        new OutputOptions()
                .write(
                        Content.ofText(out -> out.write(AutoComplete.bash("heathold", Cli.described(cli.catalogue)))),
                        cli);
        return Cli.SUCCESS;
    }
}
