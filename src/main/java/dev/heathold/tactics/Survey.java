package dev.heathold.tactics;

import dev.heathold.grid.Field;
import dev.heathold.grid.Flood;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Scenario;

/** The facts about a room that the criteria judge. */
record Survey(Scenario scenario, Field danger, Field distance, Field retreat, Candidates candidates, Streams streams) {
    static Survey of(Scenario scenario, Field danger, Workers workers) {
        Nearest nearest = Nearest.of(scenario);
        Candidates candidates = new Candidates(scenario, nearest.distance);
        Streams streams = new Streams(scenario, candidates, workers);
        return new Survey(scenario, danger, nearest.distance, nearest.retreat, candidates, streams);
    }

    Grid grid() {
        return scenario.grid();
    }

    /** What one flood from all entrances gives.  */
    private record Nearest(Field distance, Field retreat) {
        static Nearest of(Scenario scenario) {
            Flood flood = new Flood(scenario.grid())
                    .startFrom(scenario.entranceCells())
                    .finish();
            return new Nearest(flood.freeze(), Escape.stepsOfRetreat(scenario.grid(), flood));
        }
    }
}
