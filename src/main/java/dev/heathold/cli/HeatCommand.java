package dev.heathold.cli;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Layer;
import dev.heathold.analysis.Survival;
import dev.heathold.format.Content;
import dev.heathold.grid.Field;
import dev.heathold.report.Format;
import dev.heathold.report.LayerReport;
import dev.heathold.report.RankReport;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "heat",
        description = {"Write one layer of a room.", "Formats: csv, json, png. A terminal gets a coloured map."},
        footer = {
            "  heathold heat room.json --layer openness -o danger.png",
            "  heathold heat city.map --entrance 12,7 --layer distance --format json"
        })
final class HeatCommand extends RoomCommand {
    static final class LayerKeys implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Layer.all().stream().map(Layer::key).iterator();
        }
    }

    @Option(
            names = "--layer",
            paramLabel = "LAYER",
            order = 1,
            completionCandidates = LayerKeys.class,
            description = "One of ${COMPLETION-CANDIDATES}. By default, the scoring model.")
    Optional<Layer> asked = Optional.empty();

    @Mixin
    RunOptions runs = new RunOptions();

    @Mixin
    SampleOption sample = new SampleOption();

    @Mixin
    ColourOptions colours = new ColourOptions();

    @Override
    List<Format> formats() {
        return LayerReport.FORMATS;
    }

    @Override
    Content result(Format format) {
        Scenario scenario = openWithEntrances();
        Analysis analysis = new Analysis(scenario, cli.workers());
        Layer layer = asked.orElseGet(() -> Layer.of(scenario.get(Settings.SCORING_MODEL)));
        runs.warnIfUnused(layer == Layer.SURVIVAL, "--layer survival", cli.terminal);
        LayerReport report = new LayerReport(
                scenario,
                layer,
                layer == Layer.SURVIVAL ? survival(analysis, format) : layer.in(analysis),
                () -> RankReport.marked(analysis.scores().ranking(RankReport.DEFAULT_TOP)),
                colours.logHeat(),
                layer == Layer.SURVIVAL ? Optional.of(sample.sampling(runs)) : Optional.empty());
        return output.isForTheEye(cli.terminal) ? report.forTerminal(cli.terminal.columns()) : report.as(format);
    }

    private Field survival(Analysis analysis, Format format) {
        Survival survival = sample.measure(analysis, sample.sampling(runs), cli.terminal);
        return format == Format.PNG || output.isForTheEye(cli.terminal) ? survival.filledIn() : survival.field();
    }
}
