package dev.heathold.analysis;

import dev.heathold.grid.Crew;
import dev.heathold.grid.Workers;
import java.util.concurrent.atomic.AtomicInteger;

/** Numbers the stages of a long job, so that a person who watches its many short bars can tell how far it has come. */
final class Steps {
    private final AtomicInteger step = new AtomicInteger(1);
    private final Workers workers;

    Steps(Workers available, int count) {
        workers = available.reportingTo((stage, done, total) ->
                Crew.of(available).report("Step " + step.get() + " of " + count + ". " + stage, done, total));
    }

    Workers workers() {
        return workers;
    }

    void next() {
        step.incrementAndGet();
    }
}
