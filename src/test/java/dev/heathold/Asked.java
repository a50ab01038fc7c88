package dev.heathold;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.experiment.Experiment;
import dev.heathold.analysis.experiment.Host;
import dev.heathold.analysis.experiment.Request;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Scenario;
import java.util.List;
import java.util.Map;

/** Puts a question to a room with every parameter at its default, as a front end would. */
public final class Asked {
    private Asked() {}

    public static dev.heathold.report.Result of(Experiment experiment, Scenario room) {
        return of(experiment, room, Workers.single());
    }

    public static dev.heathold.report.Result of(Experiment experiment, Scenario room, Workers workers) {
        return new Request(
                        experiment.declaration(),
                        List.of(new Request.Room("room", "", Analysis.of(room))),
                        Map.of(),
                        new Host() {},
                        workers)
                .putTo(experiment);
    }
}
