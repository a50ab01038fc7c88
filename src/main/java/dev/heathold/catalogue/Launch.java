package dev.heathold.catalogue;

import dev.heathold.code.Plugin;
import dev.heathold.files.Opened;
import dev.heathold.report.Result;
import java.util.List;
import java.util.Optional;

/**
 * What the editor is to start with.
 *
 * @param siege one to play at once, in its own room
 */
public record Launch(Optional<Opened> file, List<Plugin> plugins, Optional<Result.Match> siege) {}
