package dev.heathold.cli;

import dev.heathold.scenario.Model;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The flag that chooses the scoring model. */
final class ModelOption {
    @Option(
            names = "--model",
            paramLabel = "MODEL",
            order = 1,
            description = "The danger map that safety reads: openness, conserved, diffusion or linear.")
    Optional<Model> model = Optional.empty();

    Scenario applyTo(Scenario scenario) {
        return model.map(chosen -> scenario.with(Settings.SCORING_MODEL, chosen))
                .orElse(scenario);
    }
}
