package dev.heathold.format.importers;

import dev.heathold.files.Remark;
import dev.heathold.scenario.Scenario;
import java.util.BitSet;
import java.util.List;

/**
 * All that was made of one file.
 *
 * @param outside the floor beyond what the level paints, by its place in reading order. Nobody changes it
 */
public record Reading(
        Scenario scenario,
        boolean imported,
        boolean hasComments,
        List<Remark> notes,
        List<Remark> warnings,
        BitSet outside) {}
