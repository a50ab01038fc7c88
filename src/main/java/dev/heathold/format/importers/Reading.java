package dev.heathold.format.importers;

import dev.heathold.files.Remark;
import dev.heathold.scenario.Scenario;
import java.util.List;

/** All that was made of one file. */
public record Reading(
        Scenario scenario, boolean imported, boolean hasComments, List<Remark> notes, List<Remark> warnings) {}
