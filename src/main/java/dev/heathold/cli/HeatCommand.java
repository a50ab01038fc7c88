package dev.heathold.cli;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Costs;
import dev.heathold.analysis.Layer;
import dev.heathold.analysis.Layers;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.SiegeLayer;
import dev.heathold.analysis.SiegeMaps;
import dev.heathold.analysis.Survival;
import dev.heathold.format.Content;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Field;
import dev.heathold.report.Format;
import dev.heathold.report.LayerReport;
import dev.heathold.report.RankReport;
import dev.heathold.scenario.Scenario;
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
            return Layers.BUILT_IN.all().stream().map(Layer::key).iterator();
        }
    }

    @Option(
            names = "--layer",
            paramLabel = "LAYER",
            order = 1,
            completionCandidates = LayerKeys.class,
            description = "One of ${COMPLETION-CANDIDATES}. By default, the scoring model.")
    Optional<String> asked = Optional.empty();

    @Mixin
    PluginOption plugins = new PluginOption();

    @Option(
            names = "--top",
            paramLabel = "N",
            order = 2,
            description =
                    "How many of the best positions a picture numbers; by default, 10. With 0, nothing is ranked.")
    int top = RankReport.DEFAULT_TOP;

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
        Arguments.inRange("--top", top, 0, Integer.MAX_VALUE);
        Analysis analysis = plugins.analyse(openWithEntrances());
        Scenario scenario = analysis.scenario();
        Layer layer = PluginOption.named(
                "--layer",
                asked.orElse(analysis.scoringModel()),
                analysis.layers().all());
        Optional<SiegeLayer> ofSieges = SiegeLayer.of(layer);
        runs.warnIfUnused(
                layer.equals(Layer.SURVIVAL) || ofSieges.isPresent(),
                "--layer survival, traffic, jams, kills or damage",
                cli.terminal);
        LayerReport report = layer.equals(Layer.SURVIVAL)
                ? survival(analysis, format)
                : ofSieges.isPresent()
                        ? besieged(analysis, ofSieges.get())
                        : new LayerReport(
                                scenario,
                                layer,
                                layer.in(analysis, cli.workers()),
                                () -> numbered(analysis, layer),
                                colours.logHeat());
        return output.isForTheEye(cli.terminal) ? report.forTerminal(cli.terminal.columns()) : report.as(format);
    }

    private List<Cell> numbered(Analysis analysis, Layer layer) {
        if (top == 0) {
            return List.of();
        } else if (Costs.isSlowToRank(analysis.scenario()) && layer.unitIn(analysis.scenario()) != Layer.Unit.RATING) {
            cli.terminal.say(
                    "Ranking the positions that the picture numbers is slow on this map. To leave them out, add --top 0.");
        }
        return RankReport.marked(analysis.scores(cli.workers()).ranking(top));
    }

    private LayerReport survival(Analysis analysis, Format format) {
        Sampling sampling = sample.sampling(runs);
        Survival survival = sample.measure(analysis, sampling, cli);
        cli.warnOf(survival.timeouts(), analysis.scenario());
        Field field = format == Format.PNG || output.isForTheEye(cli.terminal) ? survival.filledIn() : survival.field();
        return new LayerReport(
                analysis.scenario(),
                Layer.SURVIVAL,
                field,
                () -> numbered(analysis, Layer.SURVIVAL),
                colours.logHeat(),
                Optional.of(new LayerReport.Simulated(sampling, survival.timeouts())));
    }

    private LayerReport besieged(Analysis analysis, SiegeLayer layer) {
        SiegeMaps maps = SiegeMaps.of(analysis, runs.sampling(), cli.workers());
        if (analysis.scenario().defenders().isEmpty()) {
            cli.terminal.say(file + ": there is no defender, so "
                    + (maps.manned().defenders().isEmpty()
                            ? "nothing was besieged, since no entrance reaches a free cell."
                            : "a team stands where the score puts it, at "
                                    + maps.manned().defenders().get(0).at() + "."));
        }
        cli.warnOf(maps.timeouts(), analysis.scenario());
        return LayerReport.of(layer, maps, runs.sampling());
    }
}
