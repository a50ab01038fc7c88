package dev.heathold.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.ParentCommand;

/** A command that reads rooms. */
@Command(sortOptions = false, usageHelpWidth = 100, abbreviateSynopsis = true, footerHeading = "%nExamples:%n")
abstract class Subcommand implements Callable<Integer> {
    @ParentCommand
    Cli cli;

    @Mixin
    RoomOptions room = new RoomOptions();
}
