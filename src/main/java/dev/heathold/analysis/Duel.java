package dev.heathold.analysis;

import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Batch;
import dev.heathold.sim.Estimate;
import java.util.List;
import java.util.Optional;

/** Two rooms besieged on the same seeds. */
public record Duel(Batch first, Batch second) {
    /** Returns a room ready for a siege: as it is, or with a defender on its best cell. Empty if it has neither. */
    public static Optional<Scenario> manned(Analysis analysis) {
        Scenario scenario = analysis.scenario();
        if (!scenario.defenders().isEmpty()) {
            return Optional.of(scenario);
        }
        return analysis.scores().ranking(1).stream()
                .findFirst()
                .map(best -> scenario.withDefenders(List.of(Defender.standingOn(best.cell()))));
    }

    /** Returns how many ticks longer the second room held. */
    public Estimate gain() {
        return second.gainOver(first);
    }

    /** Returns whether the interval leaves out "no difference". */
    public boolean isDecided() {
        return first.runs().size() > 1 && (gain().low() > 0 || gain().high() < 0);
    }
}
