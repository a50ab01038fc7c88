package dev.heathold.report;

import dev.heathold.analysis.Camps;
import dev.heathold.analysis.Review;
import dev.heathold.analysis.ReviewPair;
import dev.heathold.format.json.Json;
import dev.heathold.format.scenario.ScenarioWriter;
import dev.heathold.grid.Cell;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Estimate;
import dev.heathold.sim.Measure;
import java.util.List;
import java.util.Optional;

/** A review as JSON. Each estimate is a mean, and an interval whose key ends in {@code Ci95}. */
final class ReviewJson {
    private ReviewJson() {}

    static Json.Members of(Review review) {
        Scenario room = review.room();
        Camps camps = review.camps();
        boolean isFinite = new ReviewWords(review).isFinite();
        return Json.object()
                .with("size", review.size())
                .with("seed", Json.ofWhole(review.sampling().seed()))
                .with("runs", review.sampling().runs())
                .withAll(Results.held(review.held().ticks(), review.held().waves()))
                .with("timeouts", Json.ofWhole(review.timeouts().count()))
                .withAll(
                        estimate("winRate", Optional.of(review.ramp().winRate()).filter(rate -> isFinite)))
                .withAll(estimate(
                        "healthLeft", Optional.of(review.ramp().healthLeft()).filter(left -> isFinite)))
                .withAll(estimate("dominance", camps.dominance()))
                .with("dominated", Json.of(camps.isDominated()))
                .with(
                        "killer",
                        review.doors()
                                .killer()
                                .map(door -> Json.of(door.entrance()))
                                .orElse(Json.none()))
                .with(
                        "answers",
                        Json.array(
                                new ReviewWords(review).findings(),
                                finding -> Json.object()
                                        .with("question", finding.question())
                                        .with("answer", finding.answer())))
                .with(
                        "waves",
                        Json.array(
                                review.ramp().waves(),
                                wave -> Json.object()
                                        .with("wave", wave.wave())
                                        .with("runs", wave.runs())
                                        .withAll(estimate("alive", wave.alive()))
                                        .withAll(estimate("healthLost", wave.healthLost()))
                                        .withAll(estimate("mostZombies", wave.mostZombies()))))
                .with(
                        "zones",
                        Json.array(
                                camps.ranked(),
                                camp -> Json.object()
                                        .with("zone", camp.zone().number())
                                        .with("name", camp.zone().name())
                                        .with("area", camp.zone().size())
                                        .withAll(team(room, camp.cells(), camp.held()))
                                        .with(
                                                "doorways",
                                                Json.array(
                                                        camps.zones().doorwaysOf(camp.zone()),
                                                        doorway -> cells(doorway.cells())))))
                .with(
                        "stages",
                        Json.array(
                                review.stages(),
                                stage -> Json.object()
                                        .with("wave", stage.wave())
                                        .withAll(stage.best()
                                                .map(camp -> Json.object()
                                                        .with(
                                                                "zone",
                                                                camp.zone().number())
                                                        .with(
                                                                "name",
                                                                camp.zone().name())
                                                        .withAll(team(room, camp.cells(), camp.held())))
                                                .orElseGet(Json::object))))
                .with(
                        "chokepoints",
                        Json.array(
                                review.jams(),
                                jam -> Json.object()
                                        .with("cells", cells(jam.chokepoint().cells()))
                                        .with("width", jam.chokepoint().width())
                                        .with(
                                                "zones",
                                                Json.array(jam.chokepoint().zones(), number -> Json.of(number)))
                                        .withAll(estimate("traffic", jam.traffic()))
                                        .withAll(estimate("queue", jam.queue()))))
                .with(
                        "entrances",
                        Json.array(
                                review.doors().all(),
                                door -> Json.object()
                                        .with("entrance", door.entrance())
                                        .withAll(new ScenarioWriter(room)
                                                .entrances()
                                                .asArray("entrances")
                                                .get(door.entrance())
                                                .asObject("an entrance"))
                                        .withAll(estimate("biteShare", door.biteShare()))
                                        .withAll(estimate("gainElsewhere", door.gainElsewhere()))
                                        .withAll(estimate("gainGone", door.gainGone()))))
                .with(
                        "teamSizes",
                        Json.array(
                                review.teamSizes(),
                                size -> Json.object()
                                        .with("size", size.size())
                                        .withAll(team(room, size.cells(), size.held()))
                                        .with("winRate", isFinite ? size.held().winRate() : Double.NaN)))
                .with("defenders", new ScenarioWriter(review.manned()).defenders())
                .withAll(review.botName()
                        .map(name -> Json.object().with("bot", name))
                        .orElseGet(Json::object))
                .withAll(new Json.Members(
                        Results.origin(room).members().stream()
                                .filter(member -> !member.key().equals("entrances"))
                                .toList(),
                        0));
    }

    static Json.Members of(ReviewPair pair) {
        return estimate("gainInPlace", pair.gainInPlace())
                .withAll(estimate("gainPlacedAgain", pair.gainPlacedAgain()))
                .with(
                        "timeouts",
                        Json.ofWhole(pair.before().timeouts().count()
                                + pair.after().timeouts().count()))
                .with("changedCells", cells(pair.changedCells()))
                .with(
                        "differences",
                        Json.array(
                                RoomDifferences.between(
                                        pair.before().room(), pair.after().room()),
                                Json::of))
                .with("before", of(pair.before()))
                .with("after", of(pair.after()));
    }

    private static Json.Members team(Scenario room, List<Cell> cells, Measure held) {
        return Results.place(room, cells.get(0)).with("team", cells(cells)).withAll(Results.held(held));
    }

    private static Json cells(List<Cell> cells) {
        return Json.array(cells, ScenarioWriter::cell);
    }

    private static Json.Members estimate(String key, Estimate estimate) {
        return Json.object()
                .with(key, estimate.mean())
                .with(key + "Ci95", Json.numbers(estimate.low(), estimate.high()));
    }

    private static Json.Members estimate(String key, Optional<Estimate> estimate) {
        return estimate.map(known -> estimate(key, known))
                .orElseGet(() -> Json.object().with(key, Json.none()).with(key + "Ci95", Json.none()));
    }
}
