package dev.heathold.analysis.review;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Camps;
import dev.heathold.analysis.Doors;
import dev.heathold.analysis.Jam;
import dev.heathold.analysis.Layer;
import dev.heathold.analysis.Review;
import dev.heathold.analysis.ReviewPair;
import dev.heathold.analysis.experiment.Conditions;
import dev.heathold.analysis.experiment.Declaration;
import dev.heathold.analysis.experiment.Experiment;
import dev.heathold.analysis.experiment.LayerLook;
import dev.heathold.analysis.experiment.Parameters;
import dev.heathold.analysis.experiment.Request;
import dev.heathold.analysis.experiment.SiegeNotes;
import dev.heathold.analysis.places.Manning;
import dev.heathold.grid.Cell;
import dev.heathold.render.Figures;
import dev.heathold.render.PaperMap;
import dev.heathold.report.Fields;
import dev.heathold.report.Format;
import dev.heathold.report.Result;
import dev.heathold.report.RoomDifferences;
import dev.heathold.report.Section;
import dev.heathold.report.Table;
import dev.heathold.report.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A level's review, or those of a level before and after a change. */
public final class ReviewExperiment implements Experiment {
    /** The last reviews by their analyses, so that a room which was reviewed and then pinned isn't reviewed again. */
    private volatile Map<Analysis, Review> known = Map.of();

    @Override
    public Declaration declaration() {
        return new Declaration(
                        "Review",
                        "Say how long the team holds, where players will camp or run circles, where zombies jam and which door is the killer.")
                .taking(Parameters.SIZE, Parameters.REFINE, Parameters.SIEGE_RUNS, Parameters.SEED)
                .of(Declaration.Rooms.PAIR)
                .that(Declaration.Trait.PLAYS_A_BOT)
                .on(Declaration.Page.REVIEW, "Review the level")
                .asIn("office -o review.html", "before.json after.json --size 2 -o change.html");
    }

    @Override
    public Result run(Request request) {
        Request.Room room = request.rooms.get(0);
        Review first = Optional.ofNullable(known.get(room.analysis()))
                .filter(old -> request.rooms.size() > 1
                        && old.sampling().equals(request.sampling())
                        && old.size()
                                == Manning.lineup(room.analysis(), request.size(), request.workers)
                                        .size())
                .orElseGet(() -> review(room, request.size(), request));
        known = Map.of(room.analysis(), first);
        if (request.rooms.size() == 1) {
            return request.conditions(resultOf(first), first.manned());
        }
        Review second = review(
                request.room(), ReviewPair.sizeAfter(first, request.room().scenario(), request.size()), request);
        known = Stream.of(
                        Map.entry(room.analysis(), first),
                        Map.entry(request.room().analysis(), second))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue, (old, newer) -> newer));
        return request.conditions(
                resultOf(ReviewPair.of(first, second, request.workers)),
                List.of(first.manned(), second.manned()),
                List.of());
    }

    private static Review review(Request.Room room, OptionalInt size, Request request) {
        return request.in(
                room,
                () -> Review.of(
                        room.analysis(),
                        size,
                        request.sampling(),
                        request.workers,
                        request.rooms.size() == 1 ? new EarlyAnswers(request.host) : ReviewStep.Watcher.NONE));
    }

    public static Result resultOf(Review review) {
        ReviewSections sections = new ReviewSections(review, List.of(review));
        Camps camps = review.camps();
        Result result = described(new Result("level review", review.room()), review, Optional.empty())
                .put("size", review.size())
                .put(SiegeNotes.seeds(review.sampling()));
        result.sections.addAll(sections.all());
        List<Section> answered = result.sections.stream()
                .filter(section -> section.table.isPresent())
                .toList();
        SiegeNotes.cutShort(result, review.timeouts())
                .put(Fields.measure(review.held()))
                .put(Fields.estimate(
                        "winRate",
                        "winRate",
                        Optional.of(review.ramp().winRate()).filter(rate -> sections.isFinite())))
                .put(Fields.estimate(
                        "healthLeft",
                        "healthLeft",
                        Optional.of(review.ramp().healthLeft()).filter(left -> sections.isFinite())))
                .put(Fields.estimate("dominance", camps.dominance()))
                .put("dominated", camps.isDominated())
                .put("killer", review.doors().killer().map(Doors.Door::entrance))
                .put(new Table<>("answers", answered)
                        .json("question", section -> section.question)
                        .json("answer", section -> section.answer));
        Stream.of(
                        sections.camps(),
                        sections.ramp(),
                        sections.stages(),
                        sections.jams(),
                        sections.sizes(),
                        sections.loops())
                .forEach(section -> result.put(section.table.orElseThrow()));
        result.put(sections.entrances());
        result.put(sections.ways())
                .put("killerWay", review.doors().killerWay().map(review.doors().ways()::indexOf));
        review.botName().ifPresent(name -> result.put("bot", name));
        return result.put(Fields.defenders(review.manned()));
    }

    private static Result resultOf(ReviewPair pair) {
        List<Review> both = List.of(pair.before(), pair.after());
        List<Cell> changed = pair.changedCells();
        List<String> differences =
                RoomDifferences.between(pair.before().room(), pair.after().room());
        Result result = new Result("before and after", pair.after().room())
                .say("The change is worth "
                        + pair.gainInPlace()
                                .map(gain -> Words.judged(gain) + " with the team where it stood, and ")
                                .orElse("")
                        + Words.judged(pair.gainPlacedAgain()) + " with the team on its best place before and after."
                        + (pair.gainInPlace().isEmpty() ? " It can't stand where it stood." : ""));
        RoomDifferences.inBrief(pair.before().room(), pair.after().room()).ifPresent(result::say);
        described(result, pair.after(), Optional.of(pair.before()));
        Section changes = new Section(
                        "",
                        "",
                        "What changed?",
                        changed.isEmpty()
                                ? "No cell changed."
                                : Figures.count(changed.size(), "cell") + " changed, framed in pink.")
                .with(new Table<>("", differences).text("Other differences", line -> line));
        both.forEach(review -> changes.withMap(
                changes.maps.isEmpty() ? "Before" : "After",
                () -> new PaperMap(review.manned(), "The map, with changed cells framed", false)
                        .plain()
                        .team()
                        .changed(changed)
                        .svg()));
        result.sections.add(changes);
        List<Section> earlier = new ReviewSections(pair.before(), both).all();
        for (Section section : new ReviewSections(pair.after(), both).all()) {
            section.before = earlier.stream()
                    .filter(old -> old.question.equals(section.question))
                    .findFirst();
            result.sections.add(section);
        }
        return SiegeNotes.cutShort(
                        result.ofSeveralRooms(result.title)
                                .put(Fields.estimate("gainInPlace", "gainInPlace", pair.gainInPlace()))
                                .put(Fields.estimate("gainPlacedAgain", pair.gainPlacedAgain())),
                        pair.before().timeouts().plus(pair.after().timeouts()))
                .put("changedCells", changed)
                .put("differences", differences)
                .put("before", resultOf(pair.before()).asJson())
                .put("after", resultOf(pair.after()).asJson())
                .writes(Format.CSV, () -> resultOf(pair.after()).as(Format.CSV));
    }

    /** Adds the method, the figures in large type, the map and the team. */
    private static Result described(Result result, Review review, Optional<Review> before) {
        String team = review.keepsTeam()
                ? "the room's team of " + review.size()
                : Conditions.teamOf(review.size()) + " in the "
                        + review.camps().best().zone().name();
        result.say("The team's figures are over "
                + Figures.count(review.sampling().runs(), "siege") + " from seed "
                + review.sampling().seed() + (review.sampling().runs() > 1 ? ", and each ± is a 95% interval." : "."));
        result.figures.add(SiegeNotes.figure(
                review.held(),
                review.room(),
                team,
                before.map(old -> SiegeNotes.inBrief(old.held())).orElse("")));
        result.figures.add(figure(
                "waves in the best camp, and its lead over the next",
                each -> SiegeNotes.inBrief(each.camps().best().held()) + ", "
                        + Words.bound(each.camps().dominance())
                        + Figures.fixed(each.camps().dominance().mean(), 2) + "×",
                review,
                before,
                review.camps().isDominated()));
        result.figures.add(figure(
                "zombies in the longest queue",
                each -> Figures.fixed(
                        each.jams().isEmpty() ? 0 : each.jams().get(0).queue().mean(), 0),
                review,
                before,
                review.jams().stream().anyMatch(Jam::isJammed)));
        result.figures.add(figure(
                "killer door",
                each -> ReviewAnswers.killerInBrief(each).orElse("none"),
                review,
                before,
                ReviewAnswers.killerInBrief(review).isPresent()));
        result.sieges = Optional.of(new Result.Sieges(review.manned(), review.runs));

        return result.maps(
                "",
                () -> List.of(LayerLook.panel(
                        "zones, with their best places",
                        review.manned(),
                        review.camps().zones().field(),
                        Layer.Unit.ZONE,
                        false,
                        review.camps().ranked().stream()
                                .map(camp -> camp.cells().get(0))
                                .toList())));
    }

    private static Result.KeyFigure figure(
            String meaning, Function<Review, String> of, Review review, Optional<Review> before, boolean standsOut) {
        return new Result.KeyFigure(
                of.apply(review), meaning, "", before.map(of).orElse(""), standsOut);
    }
}
