package dev.heathold.heat;

import dev.heathold.grid.Field;
import dev.heathold.grid.Workers;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.scenario.Model;
import dev.heathold.scenario.Scenario;

/** Turns a scenario's entrances into a danger map, by the scenario's settings for that model. */
public interface HeatModel {
    /** Returns one of the built-in models. */
    static HeatModel of(Model model) {
        return (scenario, workers) -> {
            Scheduler.of(workers).count(Scheduler.Work.DANGER_MAP);
            return DangerMap.once(model, scenario, workers);
        };
    }

    /** Returns the heat of each walkable cell, from 0 up. An entrance's own cells have about its strength. */
    Field danger(Scenario scenario, Workers workers);

    /** As {@link #danger(Scenario, Workers)}, on the calling thread. */
    default Field danger(Scenario scenario) {
        return danger(scenario, Workers.single());
    }
}
