package dev.heathold.cli;

import dev.heathold.catalogue.Launch;
import dev.heathold.grid.Workers;
import java.util.Optional;

/** How the command line opens the editor without knowing it. */
@FunctionalInterface
public interface EditorLauncher {
    /** Runs the editor until it is closed. Returns why it couldn't start, if so. */
    Optional<String> run(Launch launch, Workers workers);
}
