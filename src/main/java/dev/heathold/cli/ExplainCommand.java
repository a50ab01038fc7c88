package dev.heathold.cli;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Explanation;
import dev.heathold.format.Content;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.report.ExplainReport;
import dev.heathold.report.Format;
import dev.heathold.scenario.Scenario;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "explain",
        description = {"Say why a cell scores as it does.", "Formats: table, json."},
        footer = "  heathold explain scenarios/two-corners.json 1,1")
final class ExplainCommand extends RoomCommand {
    @Parameters(index = "1", paramLabel = "X,Y", description = "The cell's column and row, from 0 at the top left.")
    Cell cell;

    @Mixin
    ScoringOptions scoring = new ScoringOptions();

    @Override
    List<Format> formats() {
        return ExplainReport.FORMATS;
    }

    @Override
    Content result(Format format) {
        Analysis analysis = scoring.analyse(openWithEntrances(), cli.terminal);
        Scenario scenario = analysis.scenario();
        Grid grid = scenario.grid();
        if (!grid.contains(cell)) {
            throw new WrongCall(cell + " is off the map. Use x from 0 to " + (grid.width() - 1) + " and y from 0 to "
                    + (grid.height() - 1) + ".");
        }
        return new ExplainReport(scenario, Explanation.of(analysis, cell, cli.workers())).as(format);
    }
}
