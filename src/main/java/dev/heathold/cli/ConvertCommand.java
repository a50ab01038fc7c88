package dev.heathold.cli;

import dev.heathold.analysis.experiment.WrongCall;
import dev.heathold.files.Opened;
import dev.heathold.files.io.RelativePaths;
import dev.heathold.files.scenario.ScenarioWriter;
import dev.heathold.report.Format;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "convert",
        description = "Write any map that Heathold reads as a scenario file, which stays linked to it.",
        footer = {
            "  heathold convert city.map --entrance 12,7 -o city.json",
            "  heathold convert city.json --refresh -o city.json"
        })
final class ConvertCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "FILE", description = "A scenario, or any map that Heathold imports.")
    Path file;

    @Mixin
    OutputOptions output = new OutputOptions();

    @Option(
            names = "--refresh",
            order = 2,
            description =
                    "Take the linked level's geometry as it is now, and keep what you painted, the rules and the team. -o may then be FILE itself.")
    boolean refresh;

    @Option(names = "--no-link", order = 3, description = "Leave out the link to the level.")
    boolean noLink;

    @Override
    public Integer call() {
        output.settle(List.of(Format.SCENARIO, Format.JSON), refresh ? List.of() : List.of(file), cli);
        room.imports.refreshes = refresh;
        Opened opened = room.open(file, room.ruleSet(), cli);
        if ((opened.hasComments() || opened.episode().isPresent())
                && output.file
                        .filter(target -> RelativePaths.isSameFile(target, file))
                        .isPresent()) {
            throw new WrongCall("-o " + file + " would drop that file's "
                    + (opened.hasComments() ? "comments" : "episode") + ". Choose another name.");
        }
        output.write(
                ScenarioWriter.write(
                        noLink ? opened.scenario().toBuilder().link(null).build() : opened.scenario()),
                cli);
        return Cli.SUCCESS;
    }
}
