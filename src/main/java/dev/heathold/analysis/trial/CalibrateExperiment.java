package dev.heathold.analysis.trial;

import dev.heathold.analysis.Calibration;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.experiment.Declaration;
import dev.heathold.analysis.experiment.Experiment;
import dev.heathold.analysis.experiment.Parameter;
import dev.heathold.analysis.experiment.Parameters;
import dev.heathold.analysis.experiment.Request;
import dev.heathold.analysis.experiment.SiegeNotes;
import dev.heathold.render.Figures;
import dev.heathold.report.Fields;
import dev.heathold.report.Format;
import dev.heathold.report.Result;
import dev.heathold.report.Table;
import dev.heathold.report.Words;
import dev.heathold.scenario.Criterion;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Weighting;
import dev.heathold.sim.Estimate;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Weights fitted to some rooms' rules. As a scenario, it is the room with them, or for several rooms their rule file. */
public final class CalibrateExperiment implements Experiment {
    private static final Parameter<Integer> CELLS = Parameter.whole(
            "sample",
            "N",
            Calibration.SMALL.cells(),
            4,
            Integer.MAX_VALUE,
            "Cells of each room to fit on, and as many to judge on");

    @Override
    public Declaration declaration() {
        return new Declaration(
                        "Calibration",
                        "Fit the score's weights to a game's rules, from a small sample of sieges. Several rooms give a rule file.")
                .taking(CELLS, Parameters.RUNS, Parameters.SEED)
                .of(Declaration.Rooms.SEVERAL)
                .alsoWriting(Format.SCENARIO, Format.RULES)
                .on(Declaration.Page.RESEARCH, "Calibrate the weights")
                .asIn(
                        "room.json --format scenario -o calibrated.json",
                        "levels/*.tmx --rules game.json --format rules -o fitted.json");
    }

    @Override
    public Result run(Request request) {
        List<Request.Room> rooms = request.rooms;
        Scenario first = rooms.get(0).scenario();
        rooms.stream()
                .filter(other -> !Weighting.haveSameRules(first, other.scenario()))
                .forEach(
                        other -> request.note(
                                other,
                                "warning: its rules differ from the first room's, and one set of weights is fitted to both. --rules gives all the same"));
        Sampling sampling =
                new Sampling(request.sampling().seed(), request.sampling().runs(), request.get(CELLS));
        Calibration fit =
                Calibration.of(rooms.stream().map(Request.Room::analysis).toList(), sampling, request.workers);
        Result result = new Result("calibration", fit.applyTo(first))
                .say("The score's rank correlation with survival "
                        + Words.bound(SiegeNotes.boundOf(fit.timeouts(), Estimate.Bound.UNKNOWN)) + "goes from "
                        + Figures.fixed(fit.before(), 2) + " to "
                        + Figures.fixed(fit.after(), 2) + ", on "
                        + Figures.count(
                                fit.rooms().stream()
                                        .mapToInt(Calibration.Fit::cells)
                                        .sum(),
                                "cell") + " and " + Figures.count(sampling.runs(), "seed")
                        + " that it wasn't fitted on."
                        + (fit.isBetter() ? "" : " That is worse, so the weights stay as they were."));
        request.forALoneDefender(result);
        result.changes.add(Result.Change.of("calibrate", fit::applyTo));
        result.isTakenIn = Optional.of(room -> Weighting.haveSameRules(first, room));
        if (rooms.size() > 1) {
            result.writes(Format.SCENARIO, () -> result.as(Format.RULES));
        }
        if (fit.isBetter() && request.host.format().filter(Format.TABLE::equals).isPresent()) {
            request.host.say(
                    "To keep these weights, add --format " + (rooms.size() == 1 ? "scenario" : "rules") + " -o FILE.");
        }
        List<Integer> files = IntStream.range(0, rooms.size()).boxed().toList();
        return SiegeNotes.cutShort(
                        result.put("before", fit.before())
                                .put("after", fit.after())
                                .put(Fields.bound("after", SiegeNotes.boundOf(fit.timeouts(), Estimate.Bound.UNKNOWN)))
                                .put("improved", fit.isBetter())
                                .put("weights", fit.weights()),
                        fit.timeouts())
                .table(new Table<>("", List.of(Criterion.values()))
                        .text("criterion", Criterion::key)
                        .number("before", 2, criterion -> first.get(Settings.weightOf(criterion)))
                        .number("fitted", 2, criterion -> fit.weights().getOrDefault(criterion, 0.0)))
                .table(new Table<>("files", files)
                        .showing(rooms.size() > 1 ? files : List.of())
                        .text("file", room -> rooms.get(room).name())
                        .number("before", 2, room -> fit.rooms().get(room).before())
                        .number("after", 2, room -> fit.rooms().get(room).after())
                        .json("cells", room -> fit.rooms().get(room).cells()))
                .put(SiegeNotes.seeds(sampling))
                .put("freshSeed", sampling.freshSeed());
    }
}
