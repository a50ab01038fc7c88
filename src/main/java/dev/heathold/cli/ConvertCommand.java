package dev.heathold.cli;

import dev.heathold.format.Content;
import dev.heathold.format.scenario.ScenarioWriter;
import dev.heathold.report.Format;
import java.util.List;
import picocli.CommandLine.Command;

@Command(
        name = "convert",
        description = "Write any map that Heathold reads as a scenario file.",
        footer = "  heathold convert city.map --entrance 12,7 -o city.json")
final class ConvertCommand extends RoomCommand {
    @Override
    List<Format> formats() {
        return List.of(Format.SCENARIO, Format.JSON);
    }

    @Override
    Content result(Format format) {
        return ScenarioWriter.write(room.open(file, cli.terminal).scenario());
    }
}
