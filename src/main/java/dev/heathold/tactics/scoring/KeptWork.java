package dev.heathold.tactics.scoring;

import dev.heathold.grid.Cell;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.work.Scheduler;
import java.util.List;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The last work of a line of surveys that follow one another, which the next one repairs. Any of them may come next, an
 * older one too, since a repair starts from the difference between two maps.
 */
final class KeptWork {
    private final ReentrantLock lock = new ReentrantLock();
    private volatile @Nullable Nearest nearest;
    private volatile @Nullable WeightedSum sum;
    private @Nullable Approaches approaches;
    private @Nullable Streams streams;

    Nearest nearest(FlatGrid grid, List<Cell> sources, Scheduler scheduler) {
        Nearest last = nearest;
        Nearest next = last == null ? Nearest.of(grid, sources, scheduler) : last.then(grid, sources, scheduler);
        nearest = next;
        return next;
    }

    WeightedSum sum(Facts facts, Criteria builtIn, List<Weighted> criteria, Scheduler scheduler) {
        WeightedSum next = new WeightedSum(facts, builtIn, criteria, sum, scheduler);
        sum = next;
        return next;
    }

    Streams streams(Survey survey, Candidates candidates, Scheduler scheduler) {
        return withApproaches(survey, ways -> {
            Streams next = new StreamTracing(survey, candidates, ways, scheduler).after(streams);
            streams = next;
            ways.markTraced();
            return next;
        });
    }

    /** Runs a job on a survey's approaches, which no other job can repair meanwhile. */
    <T> T withApproaches(Survey survey, Function<Approaches, T> job) {
        Scheduler.lockUnlessCancelled(lock);
        try {
            approaches = new Approaches(survey, approaches);
            return job.apply(approaches);
        } finally {
            lock.unlock();
        }
    }
}
