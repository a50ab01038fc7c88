package dev.heathold.cli;

import dev.heathold.catalogue.Launch;
import dev.heathold.grid.Progress;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "edit",
        description = "Open the editor.",
        footer = {"  heathold edit", "  heathold edit office"})
final class EditCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "FILE", description = "The room to open; by default, the start page.")
    Optional<Path> file = Optional.empty();

    @Mixin
    PluginOption plugins = new PluginOption();

    @Override
    public Integer call() {
        return launch(
                cli,
                new Launch(
                        file.map(path -> room.open(path, room.ruleSet(), cli)), plugins.plugins(), Optional.empty()));
    }

    static int launch(Cli cli, Launch launch) {
        Optional<String> failure = cli.editor.run(launch, cli.workers().reportingTo(Progress.NONE));
        failure.ifPresent(reason -> cli.terminal.say(
                "heathold: " + reason + " The other commands work without one, as in: heathold rank two-entrances"));
        return failure.isPresent() ? Cli.FAILURE : Cli.SUCCESS;
    }
}
