package dev.heathold.report;

import dev.heathold.analysis.Calibration;
import dev.heathold.format.Content;
import dev.heathold.format.json.Json;
import dev.heathold.format.json.JsonPrinter;
import dev.heathold.format.scenario.ScenarioWriter;
import dev.heathold.render.Figures;
import dev.heathold.scenario.Criterion;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Weights fitted to some rooms' rules. As a scenario, it is the room with them, or for several rooms their rule file. */
public record CalibrationReport(List<Room> rooms, Calibration calibration) implements Report {
    public static final List<Format> FORMATS = List.of(Format.TABLE, Format.JSON, Format.SCENARIO, Format.RULES);

    /** One of the rooms as it was, with what to call it. */
    public record Room(String label, Scenario scenario) {}

    @Override
    public Content as(Format format) {
        Scenario fitted = calibration.applyTo(rooms.get(0).scenario);
        return switch (format) {
            case TABLE -> text();
            case JSON -> JsonPrinter.document(json().withAll(Results.origin(fitted)));
            case SCENARIO -> rooms.size() == 1 ? ScenarioWriter.write(fitted) : ScenarioWriter.writeRules(fitted);
            case RULES -> ScenarioWriter.writeRules(fitted);
            default -> throw Results.unsupported(format);
        };
    }

    /** Returns what the fit gained, in a sentence. */
    public String headline() {
        return "The score's rank correlation with survival goes from " + Figures.fixed(calibration.before(), 2) + " to "
                + Figures.fixed(calibration.after(), 2)
                + ", on "
                + Figures.count(
                        calibration.rooms().stream()
                                .mapToInt(Calibration.Fit::cells)
                                .sum(),
                        "cell") + " and "
                + Figures.count(calibration.sampling().runs(), "seed") + " that it wasn't fitted on."
                + (calibration.isBetter() ? "" : " That is worse, so the weights stay as they were.");
    }

    private Content text() {
        Content weights = new Table<>(List.of(Criterion.values()))
                .text("criterion", Criterion::key)
                .number("before", 2, criterion -> rooms.get(0).scenario.get(Settings.weightOf(criterion)))
                .number("fitted", 2, criterion -> calibration.weights().getOrDefault(criterion, 0.0))
                .asText();
        Content byRoom = new Table<>(IntStream.range(0, rooms.size()).boxed().toList())
                .text("file", place -> rooms.get(place).label)
                .number("before", 2, place -> calibration.rooms().get(place).before())
                .number("after", 2, place -> calibration.rooms().get(place).after())
                .asText();
        return (rooms.size() > 1 ? weights.then(Results.lines("")).then(byRoom) : weights)
                .then(Results.lines("", headline()));
    }

    private Json.Members json() {
        Json.Members weights = Json.object();
        for (Map.Entry<Criterion, Double> weight : calibration.weights().entrySet()) {
            weights = weights.with(weight.getKey().key(), weight.getValue());
        }
        return Json.object()
                .with("before", calibration.before())
                .with("after", calibration.after())
                .with("improved", Json.of(calibration.isBetter()))
                .with("weights", weights)
                .with(
                        "files",
                        Json.array(
                                rooms.size(),
                                place -> Json.object()
                                        .with("file", rooms.get(place).label)
                                        .with(
                                                "before",
                                                calibration.rooms().get(place).before())
                                        .with(
                                                "after",
                                                calibration.rooms().get(place).after())
                                        .with(
                                                "cells",
                                                calibration.rooms().get(place).cells())))
                .with("seed", Json.ofWhole(calibration.sampling().seed()))
                .with("runs", calibration.sampling().runs())
                .with("freshSeed", Json.ofWhole(calibration.sampling().freshSeed()))
                .with("timeouts", Json.ofWhole(calibration.timeouts().count()));
    }
}
