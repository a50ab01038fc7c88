package dev.heathold.grid;

import dev.heathold.grid.work.Scheduler;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * The threads that share a job. Results are the same, bit for bit, on any number of them.
 *
 * <p>The calling thread is one of the workers. The others end by themselves when idle, so there is nothing to close.
 * Interrupting the caller stops a job with a {@link CancellationException}.
 */
public final class Workers {
    /** The most threads that may be asked for. */
    public static final int MAX_THREADS = 256;

    private static final Workers SINGLE = new Workers(Scheduler.SINGLE);

    /** @hidden */
    @SuppressWarnings({"exports", "InvalidBlockTag", "MissingSummary"})
    public final Scheduler scheduler;

    /** @hidden */
    @SuppressWarnings({"exports", "InvalidBlockTag", "MissingSummary"})
    public Workers(Scheduler scheduler) {
        this.scheduler = scheduler;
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
        return new Scheduler(threads, pool, Progress.NONE, work -> {}).workers();
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "heathold-worker");
        thread.setDaemon(true);
        return thread;
    }

    /** Returns the same threads, telling a listener how far long jobs have come. */
    public Workers reportingTo(Progress listener) {
        return scheduler.reportingTo(listener).workers();
    }

    /** Returns the number of threads. */
    public int threads() {
        return scheduler.threads();
    }
}
