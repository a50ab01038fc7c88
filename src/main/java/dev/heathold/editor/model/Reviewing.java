package dev.heathold.editor.model;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Layer;
import dev.heathold.analysis.Review;
import dev.heathold.analysis.ReviewPair;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.SiegeLayer;
import dev.heathold.editor.document.EditedRoom;
import dev.heathold.editor.document.Names;
import dev.heathold.editor.state.Value;
import dev.heathold.render.Figures;
import dev.heathold.report.Format;
import dev.heathold.report.ReviewReport;
import dev.heathold.report.ReviewWords;
import dev.heathold.report.RoomDifferences;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** The level review, of the room and of the pinned one. */
public final class Reviewing {
    /** The title of its card. */
    public static final String TITLE = "Review";

    public final Value<Integer> runs = new Value<>(Review.USUAL.runs());

    /** The last one. It is of a pair if a room that differs was pinned. */
    public final Value<Optional<ReviewReport>> result = Value.empty();

    private final Experiments experiments;
    private final EditedRoom edited;
    private final Rooms rooms;
    private final Panes panes;

    /** The last reviews by their analyses, so that a room which was reviewed and then pinned isn't reviewed again. */
    private Map<Analysis, Review> known = Map.of();

    /** A pane that shows a finding's layer in place of its own. */
    private record Loan(MapPane pane, Layer own, Layer shown) {}

    private Optional<Loan> loan = Optional.empty();

    Reviewing(Experiments experiments, EditedRoom edited, Rooms rooms, Panes panes) {
        this.experiments = experiments;
        this.edited = edited;
        this.rooms = rooms;
        this.panes = panes;
        edited.onReplace(() -> {
            known = Map.of();
            putLayerBack();
        });
    }

    public void review() {
        Analysis now = rooms.now.get();
        Optional<Analysis> before = rooms.before
                .get()
                .filter(pinned -> !pinned.scenario().equals(now.scenario())
                        && !pinned.scenario().openEntrances().isEmpty());
        Sampling sampling = new Sampling(experiments.seed.get(), runs.get(), Sampling.ALL_CELLS);
        Optional<Review> kept =
                before.map(known::get).filter(old -> old.sampling().equals(sampling));
        experiments.start(
                "Reviewing",
                now,
                1,
                workers -> before.map(pinned ->
                                kept.orElseGet(() -> Review.of(pinned, OptionalInt.empty(), sampling, workers)))
                        .map(first -> ReviewReport.of(ReviewPair.of(
                                first,
                                Review.of(
                                        now,
                                        ReviewPair.sizeAfter(first, now.scenario(), OptionalInt.empty()),
                                        sampling,
                                        workers),
                                workers)))
                        .orElseGet(() -> ReviewReport.of(Review.of(now, OptionalInt.empty(), sampling, workers))),
                report -> {
                    known = before.map(pinned -> Map.of(pinned, report.reviews().get(0), now, report.last()))
                            .orElse(Map.of(now, report.last()));
                    result.set(Optional.of(report));
                    experiments.history.add(report.last());
                    experiments.add(cardOf(report));
                });
    }

    private static ResultCard cardOf(ReviewReport report) {
        Review review = report.last();
        ReviewWords words = new ReviewWords(review);
        List<String> lines =
                new ArrayList<>(words.warnings().stream().map(Figures::sentence).toList());
        report.pair().map(words::change).map(ReviewWords::unbroken).ifPresent(lines::add);
        report.pair()
                .flatMap(pair -> RoomDifferences.inBrief(report.reviews().get(0).room(), review.room()))
                .ifPresent(lines::add);
        words.notes().stream().map(Figures::sentence).forEach(lines::add);
        review.botName().ifPresent(name -> lines.add("Played by " + name + "."));
        return new ResultCard(
                TITLE,
                review.room(),
                Optional.of(ResultCard.Headline.of(review.held(), review.room(), words.team())),
                lines,
                List.of(),
                List.of(new Exports.Export(
                        "The review",
                        "review",
                        List.of(Format.HTML, Format.JSON, Format.TABLE),
                        (workers, log) -> report)));
    }

    /** Puts the team that a review found into the room, as one edit. */
    public void placeTeamOf(Review review) {
        if (Names.areAllThatDiffers(review.room(), edited.room.get())) {
            edited.apply("place team", room -> room.withTeam(review.manned().defenders()));
        }
    }

    /** Shows a layer that goes with a finding. With no team in the room, a layer of sieges would be of another team. */
    public void show(Layer layer) {
        if (SiegeLayer.of(layer).isEmpty() || !edited.room.get().defenders().isEmpty()) {
            putLayerBack();
            MapPane pane = panes.visible().get(panes.count.get() - 1);
            Layer own = pane.layer.get();
            panes.showLayer(layer);
            loan = Optional.of(new Loan(pane, own, layer));
        }
    }

    /** Shows again what a finding's layer replaced, unless another has been picked since. */
    public void putLayerBack() {
        loan.filter(lent -> lent.pane.layer.get().equals(lent.shown))
                .ifPresent(lent -> lent.pane.layer.set(
                        rooms.now.get().layers().find(lent.own.key()).orElse(Layer.SCORE)));
        loan = Optional.empty();
    }
}
