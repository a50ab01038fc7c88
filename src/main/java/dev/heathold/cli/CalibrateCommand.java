package dev.heathold.cli;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Calibration;
import dev.heathold.analysis.Sampling;
import dev.heathold.files.FileException;
import dev.heathold.report.CalibrationReport;
import dev.heathold.report.Format;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Weighting;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "calibrate",
        description = {
            "Fit the score's weights to a game's rules, from a small sample of sieges.",
            "Formats: table, json; scenario, which is the room with those weights; and rules, a rule file. Several rooms give a rule file."
        },
        footer = {
            "  heathold calibrate room.json --format scenario -o calibrated.json",
            "  heathold calibrate levels/*.tmx --rules game.json --format rules -o fitted.json"
        })
final class CalibrateCommand extends Subcommand {
    @Parameters(arity = "1..*", paramLabel = "FILE", description = "One room, or several with the same rules.")
    List<Path> files = new ArrayList<>();

    @Option(
            names = "--sample",
            paramLabel = "N",
            order = 22,
            description = "Cells of each room to fit on, and as many to judge on; by default, 200.")
    int cells = Calibration.SMALL.cells();

    @Mixin
    OutputOptions output = new OutputOptions();

    @Mixin
    RunOptions runs = new RunOptions();

    @Override
    public Integer call() {
        Format format = output.settle(CalibrationReport.FORMATS, files, cli);
        Sampling sampling = runs.sampling(Arguments.inRange("--sample", cells, 4, Integer.MAX_VALUE));
        List<CalibrationReport.Room> rooms = files.stream()
                .map(file -> new CalibrationReport.Room(file.toString(), room.openWithEntrances(file, cli)))
                .toList();
        Scenario first = rooms.get(0).scenario();
        rooms.stream()
                .filter(other -> !Weighting.haveSameRules(first, other.scenario()))
                .forEach(
                        other -> cli.terminal.say(
                                other.label()
                                        + ": warning: its rules differ from the first room's, and one set of weights is fitted to both. --rules gives all the same"));
        Calibration calibration;
        try {
            calibration = Calibration.of(
                    rooms.stream().map(each -> Analysis.of(each.scenario())).toList(), sampling, cli.workers());
        } catch (IllegalArgumentException unfit) {
            throw new FileException(
                    files.size() == 1 ? files.get(0) : Path.of("these rooms"), String.valueOf(unfit.getMessage()));
        }
        cli.warnOf(calibration.timeouts(), first);
        CalibrationReport report = new CalibrationReport(rooms, calibration);
        if (format == Format.SCENARIO || format == Format.RULES) {
            cli.terminal.say(report.headline());
        }
        output.write(report.as(format), cli);
        if (format == Format.TABLE && calibration.isBetter()) {
            cli.terminal.say(
                    "To keep these weights, add --format " + (files.size() == 1 ? "scenario" : "rules") + " -o FILE.");
        }
        return Cli.SUCCESS;
    }
}
