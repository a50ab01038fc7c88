package dev.heathold.cli;

import dev.heathold.format.Content;
import dev.heathold.report.Format;
import dev.heathold.scenario.Scenario;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** A command that makes one result of one room. */
abstract class RoomCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "FILE", description = "A scenario, or any map that Heathold imports.")
    Path file;

    @Mixin
    OutputOptions output = new OutputOptions();

    /** Returns the formats on offer, the default first. */
    abstract List<Format> formats();

    abstract Content result(Format format);

    Scenario openWithEntrances() {
        return room.openWithEntrances(file, cli);
    }

    /** Returns the files that the result must not take the place of. */
    List<Path> inputs() {
        return List.of(file);
    }

    @Override
    public final Integer call() {
        output.write(result(output.settle(formats(), inputs(), cli)), cli);
        return Cli.SUCCESS;
    }
}
