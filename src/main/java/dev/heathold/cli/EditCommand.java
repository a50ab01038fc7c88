package dev.heathold.cli;

import dev.heathold.code.Plugin;
import dev.heathold.files.Opened;
import dev.heathold.grid.Progress;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "edit",
        description = "Open the editor.",
        footer = {"  heathold edit", "  heathold edit scenarios/office.json"})
final class EditCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "FILE", description = "The room to open; by default, the start page.")
    Optional<Path> file = Optional.empty();

    @Mixin
    PluginOption plugins = new PluginOption();

    @Override
    public Integer call() {
        return launch(cli, file.map(path -> room.open(path, cli)), plugins.plugins());
    }

    static int launch(Cli cli, Optional<Opened> opened, List<Plugin> plugins) {
        Optional<String> failure = cli.editor.run(opened, plugins, cli.workers().reportingTo(Progress.NONE));
        failure.ifPresent(reason -> cli.terminal.say("heathold: " + reason
                + " The other commands work without one, as in: heathold rank scenarios/two-entrances.json"));
        return failure.isPresent() ? Cli.FAILURE : Cli.SUCCESS;
    }
}
