package dev.heathold.editor.state;

import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs work in the background, and brings what came of it back to the interface's thread. */
public final class Jobs implements AutoCloseable {
    private final ExecutorService threads = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "heathold-editor");
        thread.setDaemon(true);
        return thread;
    });
    private final Executor ui;
    private final Consumer<Throwable> failures;
    private int unfinished;

    public Jobs(Executor ui, Consumer<Throwable> failures) {
        this.ui = ui;
        this.failures = failures;
    }

    /** One piece of work under way. */
    public static final class Job {
        private @Nullable Thread thread;
        private boolean cancelled;

        /** Interrupts the work. Whatever comes of it is dropped. */
        public synchronized void cancel() {
            cancelled = true;
            if (thread != null) {
                thread.interrupt();
            }
        }

        private synchronized void runOn(@Nullable Thread current) {
            thread = current;
            if (cancelled) {
                cancel();
            }
        }

        private synchronized boolean isCancelled() {
            return cancelled;
        }
    }

    /** Starts work. Unless it is cancelled or fails, {@code done} gets its result. {@code ended} always runs, last. */
    public <T> Job start(Supplier<T> work, Consumer<T> done, Runnable ended) {
        Job job = new Job();
        if (threads.isShutdown()) {
            return job;
        }
        unfinished++;
        threads.execute(() -> {
            job.runOn(Thread.currentThread());
            Runnable outcome = outcomeOf(work, done);
            job.runOn(null);
            ui.execute(() -> finish(job, outcome, ended));
        });
        return job;
    }

    private <T> Runnable outcomeOf(Supplier<T> work, Consumer<T> done) {
        try {
            T result = work.get();
            return () -> done.accept(result);
        } catch (RuntimeException | Error failure) {
            return () -> failures.accept(failure);
        }
    }

    private void finish(Job job, Runnable outcome, Runnable ended) {
        unfinished--;
        try {
            if (!job.isCancelled() && !threads.isShutdown()) {
                outcome.run();
            }
        } finally {
            ended.run();
        }
    }

    /** Runs something on the interface's thread. Any thread may ask. */
    public void onUi(Runnable action) {
        ui.execute(action);
    }

    public boolean isIdle() {
        return unfinished == 0;
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
