package dev.heathold.cli;

import dev.heathold.code.Plugin;
import dev.heathold.files.Opened;
import dev.heathold.grid.Workers;
import java.util.List;
import java.util.Optional;

/** How the command line opens the editor without knowing it. */
@FunctionalInterface
public interface EditorLauncher {
    /** Runs the editor until it is closed. Returns why it couldn't start, if so. */
    Optional<String> run(Optional<Opened> file, List<Plugin> plugins, Workers workers);
}
