package dev.heathold.analysis;

import dev.heathold.grid.Distance;
import dev.heathold.grid.Field;
import dev.heathold.grid.Workers;
import dev.heathold.heat.HeatModel;
import dev.heathold.scenario.Model;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.tactics.Scores;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;

/** One scenario's maps and scores, each worked out when first asked for. Several threads may ask at once. */
public final class Analysis {
    private final Scenario scenario;
    private final Workers workers;
    private final ConcurrentMap<Model, Memo<Field>> dangers = new ConcurrentHashMap<>();
    private final Memo<Field> distance = new Memo<>();
    private final Memo<Scores> scores = new Memo<>();

    public Analysis(Scenario scenario, Workers workers) {
        this.scenario = scenario;
        this.workers = workers;
    }

    public Scenario scenario() {
        return scenario;
    }

    public Workers workers() {
        return workers;
    }

    public Field danger(Model model) {
        return dangers.computeIfAbsent(model, absent -> new Memo<>())
                .get(() -> HeatModel.of(model).danger(scenario, workers));
    }

    /** Returns the walk from each cell to the nearest entrance. */
    public Field distance() {
        return distance.get(() -> Distance.from(scenario.grid(), scenario.entranceCells()));
    }

    public Scores scores() {
        return scores.get(() -> Scores.of(scenario, danger(scenario.get(Settings.SCORING_MODEL)), workers));
    }
}
