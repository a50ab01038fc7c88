package dev.heathold.editor.map;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Warning;
import dev.heathold.analysis.explain.Explanation;
import dev.heathold.analysis.layers.MapFit;
import dev.heathold.editor.state.Jobs;
import dev.heathold.editor.state.Recompute;
import dev.heathold.editor.state.Value;
import dev.heathold.editor.tools.Span;
import dev.heathold.editor.tools.Toolbox;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Workers;
import dev.heathold.render.Walk;
import dev.heathold.scenario.Scenario;
import java.util.List;
import java.util.Optional;

/** What is known of the room beside its maps: the warnings, and why the inspected cell scores as it does. */
public final class LiveResults {
    /** An explanation, with the room whose entrances it counts. */
    public record Why(Scenario room, Explanation explanation) {}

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

        warnings = new Recompute<>(jobs);
        why = new Recompute<>(jobs);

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

    private void explain(Analysis analysis, Optional<Cell> inspected) {
        inspected
                .filter(analysis.scenario().grid()::contains)
                .ifPresentOrElse(
                        cell -> why.request(
                                () -> new Why(analysis.scenario(), Explanation.of(analysis, cell, workers))),
                        why::clear);
    }
}
