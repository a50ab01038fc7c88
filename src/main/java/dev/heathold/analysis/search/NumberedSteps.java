package dev.heathold.analysis.search;

import dev.heathold.grid.Workers;
import dev.heathold.grid.work.Crew;
import java.util.concurrent.atomic.AtomicInteger;

/** Numbers the stages of a long job, so that a person who watches its many short bars can tell how far it has come. */
public final class NumberedSteps {
    private final AtomicInteger step = new AtomicInteger(1);
    private final Workers workers;

    public NumberedSteps(Workers available, int count) {
        workers = available.reportingTo((stage, done, total) ->
                Crew.of(available).report("Step " + step.get() + " of " + count + ". " + stage, done, total));
    }

    public Workers workers() {
        return workers;
    }

    public void next() {
        step.incrementAndGet();
    }
}
