package dev.heathold.analysis;

import dev.heathold.sim.Estimate;
import dev.heathold.sim.runs.Statistics;
import dev.heathold.sim.runs.Trace;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How a chokepoint is used.
 *
 * @param chokepoint which
 * @param traffic the zombies that go through it in a siege
 * @param queue the most that are held up before it at once in a siege
 */
public record Jam(Chokepoint chokepoint, Estimate traffic, Estimate queue) {
    /** Any wave bunches up a little at a gap. */
    private static final int LEAST_QUEUE = 10;

    /** Returns them with the longest queue first. */
    static List<Jam> of(List<Chokepoint> chokepoints, List<Trace> traces) {
        return IntStream.range(0, chokepoints.size())
                .mapToObj(place -> new Jam(
                        chokepoints.get(place),
                        Statistics.within(
                                Double.POSITIVE_INFINITY, traces.stream().mapToDouble(trace -> trace.passed()[place])),
                        Statistics.within(
                                Double.POSITIVE_INFINITY, traces.stream().mapToDouble(trace -> trace.queued()[place]))))
                .sorted(Comparator.comparingDouble((Jam jam) -> -jam.queue.mean())
                        .thenComparingDouble(jam -> -jam.traffic.mean()))
                .toList();
    }

    /** Returns whether its queue reaches ten zombies. */
    public boolean isJammed() {
        return queue.mean() >= LEAST_QUEUE;
    }
}
