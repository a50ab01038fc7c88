package dev.heathold;

import dev.heathold.grid.Workers;
import dev.heathold.grid.work.Scheduler;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Counts the costly steps behind some work. */
public final class Meter {
    private final List<Scheduler.Work> steps = new CopyOnWriteArrayList<>();
    public final Workers workers =
            Scheduler.of(Workers.of(2)).meteredBy(steps::add).workers();

    /** Returns the steps since the last call, as in "3 FLOOD, 1 SUM". */
    public String read() {
        String counts = Stream.of(Scheduler.Work.values())
                .filter(steps::contains)
                .map(work -> Collections.frequency(steps, work) + " " + work)
                .collect(Collectors.joining(", "));
        steps.clear();
        return counts;
    }
}
