package dev.heathold.files.importers;

import dev.heathold.files.Remark;
import dev.heathold.scenario.Scenario;
import java.nio.file.Path;
import java.util.List;

/**
 * All that was made of one file.
 *
 * @param files the other files that were read for it, such as tilesets
 */
public record Reading(
        Scenario scenario,
        boolean imported,
        boolean hasComments,
        List<Remark> notes,
        List<Remark> warnings,
        List<Path> files) {}
