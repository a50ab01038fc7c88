package dev.heathold.editor.map;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Warning;
import dev.heathold.analysis.explain.Explanation;
import dev.heathold.analysis.layers.MapFit;
import dev.heathold.analysis.rank.RankExperiment;
import dev.heathold.editor.state.Jobs;
import dev.heathold.editor.state.Recompute;
import dev.heathold.editor.state.Value;
import dev.heathold.editor.tools.Span;
import dev.heathold.editor.tools.Toolbox;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Workers;
import dev.heathold.render.Walk;
import dev.heathold.scenario.Scenario;
import dev.heathold.tactics.Hilltop;
import dev.heathold.tactics.Position;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** What is known of the room beside its maps: the ranking, the warnings, and why the inspected cell scores as it does. */
public final class LiveResults {
    /** A ranked position, with the score that its cell had in the pinned room, or NaN. */
    public record Ranked(Position position, double scoreBefore) {}

    /** The best positions now, and in the pinned room if there is one. */
    public record Ranks(List<Ranked> now, List<Position> before) {
        public List<Cell> cells(PaneSubject subject) {
            return RankExperiment.marked(
                    subject == PaneSubject.BEFORE
                            ? before
                            : now.stream().map(Ranked::position).toList());
        }
    }

    /** An explanation, with the room whose entrances it counts. */
    public record Why(Scenario room, Explanation explanation) {}

    public final Value<Integer> top = new Value<>(RankExperiment.USUAL_TOP);
    /** Whether the ranking lists each place once. */
    public final Value<Boolean> distinct = new Value<>(false);

    public final Recompute<Ranks> ranks;
    public final Recompute<List<Warning>> warnings;
    public final Recompute<Why> why;
    public final Recompute<Optional<StepArrows>> steps;

    public final Recompute<List<Walk>> routes;
    public final Recompute<Measurement> ruler;

    /** Settings for a map that the present ones leave dark. */
    public final Recompute<Optional<MapFit>> fit;

    private final Workers workers;

    public LiveResults(Rooms rooms, Toolbox box, Value<Boolean> arrows, Jobs jobs) {
        Value<Optional<Cell>> inspected = box.inspected;
        routes = new Recompute<>(jobs);
        ruler = new Recompute<>(jobs);
        fit = new Recompute<>(jobs);
        workers = rooms.workers;
        steps = new Recompute<>(jobs);
        ranks = new Recompute<>(jobs);
        warnings = new Recompute<>(jobs);
        why = new Recompute<>(jobs);
        Value.watchAll(
                () -> rank(rooms.now.get(), rooms.before.get(), top.get()), rooms.now, rooms.before, top, distinct);
        rooms.now.watch(analysis -> {
            warnings.request(() -> analysis.warnings(workers));
            routes.request(() -> Walk.ofRoutes(analysis.scenario()));
            fit.request(() -> MapFit.of(analysis, workers));
        });
        Value.watchAll(() -> measure(rooms.now.get().scenario(), box.ruler.get()), rooms.now, box.ruler);
        Value.watchAll(() -> explain(rooms.now.get(), inspected.get()), rooms.now, inspected);
        Value.watchAll(() -> findSteps(rooms.now.get(), inspected.get(), arrows.get()), rooms.now, inspected, arrows);
    }

    private void measure(Scenario room, Optional<Span> span) {
        span.ifPresentOrElse(ends -> ruler.request(() -> Measurement.of(room, ends)), ruler::clear);
    }

    private void findSteps(Analysis analysis, Optional<Cell> inspected, boolean wanted) {
        if (wanted) {
            steps.request(() -> StepArrows.toward(analysis, inspected, workers));
        } else {
            steps.clear();
        }
    }

    private void rank(Analysis now, Optional<Analysis> before, int limit) {
        boolean eachPlaceOnce = distinct.get();
        Function<Analysis, List<Position>> best = room -> eachPlaceOnce
                ? room.scores(workers).distinct(limit).stream()
                        .map(Hilltop::position)
                        .toList()
                : List.copyOf(room.scores(workers).ranking(limit));
        ranks.request(() -> new Ranks(
                best.apply(now).stream()
                        .map(position -> new Ranked(
                                position,
                                before.map(old -> old.scores(workers).field().get(position.cell()))
                                        .orElse(Double.NaN)))
                        .toList(),
                before.map(best).orElse(List.of())));
    }

    private void explain(Analysis analysis, Optional<Cell> inspected) {
        inspected
                .filter(analysis.scenario().grid()::contains)
                .ifPresentOrElse(
                        cell -> why.request(
                                () -> new Why(analysis.scenario(), Explanation.of(analysis, cell, workers))),
                        why::clear);
    }
}
