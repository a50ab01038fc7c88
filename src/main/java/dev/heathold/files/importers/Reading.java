package dev.heathold.files.importers;

import dev.heathold.files.Remark;
import dev.heathold.files.scenario.Episode;
import dev.heathold.scenario.Scenario;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * All that was made of one file.
 *
 * @param files the other files that were read for it, such as tilesets
 * @param episode a siege that was saved with the room
 */
public record Reading(
        Scenario scenario,
        boolean imported,
        boolean hasComments,
        List<Remark> notes,
        List<Remark> warnings,
        List<Path> files,
        Optional<Episode> episode) {}
