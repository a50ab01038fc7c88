package dev.heathold.cli;

import dev.heathold.analysis.Analysis;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Weighting;
import java.util.Optional;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that say what a room is scored by. */
final class ScoringOptions {
    @Option(
            names = "--model",
            paramLabel = "MODEL",
            order = 1,
            description = "The danger map that safety reads: openness, conserved, diffusion, linear or a plugin's.")
    Optional<String> model = Optional.empty();

    @Mixin
    PluginOption plugins = new PluginOption();

    Analysis analyse(Scenario scenario, Terminal terminal) {
        if (Weighting.of(scenario) == Weighting.STALE) {
            terminal.say("The rules have changed since the weights were calibrated. To fit them again, use calibrate.");
        }
        Analysis analysis = plugins.analyse(scenario);
        return model.map(key -> analysis.scoredBy(PluginOption.named("--model", key, analysis.models())))
                .orElse(analysis);
    }
}
