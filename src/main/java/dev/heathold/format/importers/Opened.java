package dev.heathold.format.importers;

import dev.heathold.scenario.Scenario;
import java.nio.file.Path;
import java.util.List;

/**
 * A file that has been read.
 *
 * @param imported whether it was another tool's file, which must never be saved over
 * @param hasComments whether saving over it would drop comments
 * @param notes what was taken for what, in an import
 * @param warnings what was doubtful, or left out
 */
public record Opened(
        Path path,
        Scenario scenario,
        boolean imported,
        boolean hasComments,
        List<String> notes,
        List<String> warnings) {
    public Opened withScenario(Scenario changed) {
        return new Opened(path, changed, imported, hasComments, notes, warnings);
    }
}
