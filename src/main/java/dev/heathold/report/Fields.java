package dev.heathold.report;

import dev.heathold.files.json.Json;
import dev.heathold.files.scenario.ScenarioWriter;
import dev.heathold.grid.Cell;
import dev.heathold.scenario.LevelNotes;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Estimate;
import dev.heathold.sim.Measure;
import java.util.List;
import java.util.Optional;

/** The JSON fields that results have in common. */
public final class Fields {
    private Fields() {}

    /** Returns a mean under a key, and its interval and any bound under names that start with a stem. */
    public static Json.Members estimate(String key, String stem, Optional<Estimate> estimate) {
        Json.Members fields = Json.object()
                .with(key, estimate.map(Estimate::mean))
                .with(
                        stem.equals("held") || stem.equals("value") ? "ci95" : stem + "Ci95",
                        estimate.map(known -> Json.numbers(known.low(), known.high())));
        return fields.withAll(bound(stem, estimate.map(Estimate::bound).orElse(Estimate.Bound.EXACT)));
    }

    /** Returns the field that says a figure is only a bound, or none for a measurement. */
    public static Json.Members bound(String stem, Estimate.Bound bound) {
        return boundOf(bound)
                .map(word -> Json.object().with(stem + "Bound", word))
                .orElse(Json.object());
    }

    public static Json.Members estimate(String key, Estimate estimate) {
        return estimate(key, key, Optional.of(estimate));
    }

    static Optional<String> boundOf(Estimate.Bound bound) {
        return switch (bound) {
            case EXACT -> Optional.empty();
            case AT_LEAST -> Optional.of("atLeast");
            case AT_MOST -> Optional.of("atMost");
            case UNKNOWN -> Optional.of("unknown");
        };
    }

    public static Json.Members held(Estimate waves, Estimate ticks) {
        return estimate("meanWaves", "waves", Optional.of(waves))
                .withAll(estimate("meanHeld", "held", Optional.of(ticks)));
    }

    public static Json.Members measure(Measure held) {
        return held(held.waves(), held.ticks()).with("timeouts", held.timeouts());
    }

    /** Returns a cell, with its centre in an imported level's own units. */
    public static Json.Members place(Scenario room, Cell cell) {
        return new Table<Cell>("", List.of()).place(room, Optional::of).asJson(cell);
    }

    public static Json.Members defenders(Scenario room) {
        return Json.object().with("defenders", new ScenarioWriter(room).defenders());
    }

    /** Returns the fields that say what produced a result. */
    public static Json.Members origin(Scenario room) {
        ScenarioWriter writer = new ScenarioWriter(room);
        Json.Members origin = Json.object()
                .with("scenario", room.name())
                .with("wave", room.wave())
                .with(
                        "changesAtWaves",
                        room.openings().stages().stream().skip(1).toList())
                .with("start", room.playersGround().start())
                .with("sealedEntrances", LevelNotes.sealed(room))
                .with("notes", LevelNotes.of(room))
                .with("entrances", writer.entrances())
                .with("barriers", writer.barriers())
                .withAll(writer.supplies())
                .withAll(writer.labels())
                .with("settings", writer.rules());
        return room.source()
                .map(source -> origin.with("source", ScenarioWriter.source(source)))
                .orElse(origin);
    }
}
