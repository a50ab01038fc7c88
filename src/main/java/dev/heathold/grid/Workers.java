package dev.heathold.grid;

import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * The threads that share a job. Results are the same, bit for bit, on any number of them.
 *
 * <p>The calling thread is one of the workers. The others end by themselves when idle, so there is nothing to close.
 * Interrupting the caller stops a job with a {@link CancellationException}.
 */
public final class Workers {
    /** The most threads that may be asked for. */
    public static final int MAX_THREADS = 256;

    /** Below this much work in a strip, in cells, waking a thread costs more than it saves. */
    private static final int MIN_STRIP_CELLS = 32_768;

    /** Each worker's scratch memory together stays near this, however many cores there are. */
    private static final long SCRATCH_BYTES = 512L << 20;

    private static final Workers SINGLE = new Workers(1, Runnable::run, Progress.NONE);

    private final int threads;
    private final Executor helpers;
    private final Progress progress;

    /** One part of a job. No two parts run at once with the same worker number, so it can index scratch memory. */
    @Internal
    @FunctionalInterface
    public interface Task {
        void run(int worker, int part);
    }

    /** The work on the rows from {@code top} to just before {@code bottom}. */
    @Internal
    @FunctionalInterface
    public interface Strip {
        void run(int worker, int top, int bottom);
    }

    private Workers(int threads, Executor helpers, Progress progress) {
        this.threads = threads;
        this.helpers = helpers;
        this.progress = progress;
    }

    /** Returns the calling thread alone. */
    public static Workers single() {
        return SINGLE;
    }

    /** Returns a thread for each processor. */
    public static Workers allCores() {
        return of(Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors()));
    }

    /** Returns from 1 to {@value #MAX_THREADS} threads, the caller included. */
    public static Workers of(int threads) {
        if (threads < 1 || threads > MAX_THREADS) {
            throw new IllegalArgumentException("threads must be from 1 to " + MAX_THREADS + ", not " + threads);
        }
        if (threads == 1) {
            return SINGLE;
        }
        ThreadPoolExecutor pool = new ThreadPoolExecutor(
                threads - 1, threads - 1, 5, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), Workers::daemon);
        pool.allowCoreThreadTimeOut(true);
        return new Workers(threads, pool, Progress.NONE);
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "heathold-worker");
        thread.setDaemon(true);
        return thread;
    }

    /** Returns the same threads, telling a listener how far long jobs have come. */
    public Workers reportingTo(Progress listener) {
        return new Workers(threads, helpers, listener);
    }

    /** Returns the number of threads. */
    public int threads() {
        return threads;
    }

    /** Returns as many of these threads as can each have this much scratch memory. */
    @Internal
    public Workers affording(long bytesEach) {
        return new Workers((int) Math.max(1, Math.min(threads, SCRATCH_BYTES / bytesEach)), helpers, progress);
    }

    @Internal
    public void report(String stage, long done, long total) {
        progress.report(stage, done, total);
    }

    /** Stops the job here if its thread was interrupted. */
    @Internal
    public static void stopIfCancelled() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }

    /** Runs parts 0 to {@code count - 1} in any order, and returns when all are done. */
    @Internal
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

    /** As {@link #forEach(int, Task)}, reporting each finished part as progress. */
    @Internal
    public void forEach(String stage, int count, Task task) {
        AtomicInteger done = new AtomicInteger();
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
    @Internal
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
