package dev.heathold.cli;

import dev.heathold.analysis.Analysis;
import dev.heathold.code.Plugin;
import dev.heathold.scenario.Scenario;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flag that adds a user's own criteria and heat models. */
final class PluginOption {
    @Option(
            names = "--plugin",
            paramLabel = "FILE.java",
            order = 10,
            description = "Compile and run a file's own criteria and heat models. Repeatable.")
    List<Path> files = new ArrayList<>();

    private @Nullable List<Plugin> compiled;

    List<Plugin> plugins() {
        if (compiled == null) {
            compiled = files.stream().map(Plugin::compile).toList();
        }
        return compiled;
    }

    Analysis analyse(Scenario scenario) {
        Analysis analysis = Analysis.of(scenario);
        for (Plugin plugin : plugins()) {
            analysis = plugin.applyTo(analysis);
        }
        return analysis;
    }
}
