package dev.heathold.grid.work;

import dev.heathold.grid.Progress;
import dev.heathold.grid.Workers;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.Lock;
import java.util.function.Consumer;

/** How {@link Workers} share out a job. */
public final class Scheduler {
    /** Below this much work in a strip, in cells, waking a thread costs more than it saves. */
    private static final int MIN_STRIP_CELLS = 32_768;

    /** All workers' scratch memory together stays near this, however many cores there are. */
    private static final long SCRATCH_BYTES = Memory.share(2, 512);

    public static final Scheduler SINGLE = new Scheduler(1, Runnable::run, Progress.NONE, work -> {});

    private final int threads;
    private final Executor helpers;
    private final Progress progress;
    private final Consumer<Work> meter;

    /** The costly steps of an analysis, each but a repair a pass over the whole map. */
    public enum Work {
        DANGER_MAP,
        FLOOD,
        TRACE,
        REPAIR,
        SUM
    }

    /** One part of a job. No two parts run at once with the same worker number, so it can index scratch memory. */
    @FunctionalInterface
    public interface Task {
        void run(int worker, int part);
    }

    /** The work on the rows from {@code top} to just before {@code bottom}. */
    @FunctionalInterface
    public interface Strip {
        void run(int worker, int top, int bottom);
    }

    public Scheduler(int threads, Executor helpers, Progress progress, Consumer<Work> meter) {
        this.threads = threads;
        this.helpers = helpers;
        this.progress = progress;
        this.meter = meter;
    }

    public static Scheduler of(Workers workers) {
        return workers.scheduler;
    }

    public Workers workers() {
        return new Workers(this);
    }

    public int threads() {
        return threads;
    }

    public Scheduler reportingTo(Progress listener) {
        return new Scheduler(threads, helpers, listener, meter);
    }

    /** Returns the same threads, telling a listener of each costly step. Any thread may call it. */
    public Scheduler meteredBy(Consumer<Work> listener) {
        return new Scheduler(threads, helpers, progress, listener);
    }

    /** Returns as many of these threads as can each have this much scratch memory. */
    public Scheduler affording(long bytesEach) {
        return new Scheduler((int) Math.max(1, Math.min(threads, SCRATCH_BYTES / bytesEach)), helpers, progress, meter);
    }

    /** Returns all but one of these threads, if there are several. */
    public Scheduler sparingOne() {
        return new Scheduler(Math.max(1, threads - 1), helpers, progress, meter);
    }

    /** Returns the calling thread alone, with the same listeners. */
    public Scheduler alone() {
        return new Scheduler(1, helpers, progress, meter);
    }

    public void report(String stage, long done, long total) {
        progress.report(stage, done, total);
    }

    public void count(Work work) {
        meter.accept(work);
    }

    /** Stops the job here if its thread was interrupted. */
    public static void stopIfCancelled() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }

    /** Waits for a lock, and stops the job if its thread is interrupted meanwhile. */
    public static void lockUnlessCancelled(Lock lock) {
        try {
            lock.lockInterruptibly();
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    /** Runs parts 0 to {@code count - 1} in any order, and returns when all are done. */
    public void forEach(int count, Task task) {
        if (threads == 1 || count <= 1) {
            for (int part = 0; part < count; part++) {
                stopIfCancelled();
                task.run(0, part);
            }
        } else {
            new SharedJob(count, task).run(helpers, Math.min(threads, count));
        }
    }

    /** As {@link #forEach(int, Task)}, reporting the start and each finished part as progress. */
    public void forEach(String stage, int count, Task task) {
        AtomicInteger done = new AtomicInteger();
        report(stage, 0, count);
        forEach(count, (worker, part) -> {
            task.run(worker, part);
            report(stage, done.incrementAndGet(), count);
        });
    }

    /**
     * Splits rows into strips and runs them in any order.
     *
     * @param workPerRow the cost of a row, where one cell's diffusion step counts 1
     */
    public void forStrips(int top, int bottom, int workPerRow, Strip strip) {
        int rows = bottom - top;
        // More strips than threads, so that a thread with easy rows takes another.
        int strips = (int) Math.min(Math.min(rows, 8L * threads), (long) rows * workPerRow / MIN_STRIP_CELLS);
        if (threads == 1 || strips < 2) {
            stopIfCancelled();
            strip.run(0, top, bottom);
        } else {
            forEach(
                    strips,
                    (worker, part) -> strip.run(worker, top + rows * part / strips, top + rows * (part + 1) / strips));
        }
    }
}
