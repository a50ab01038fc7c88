package dev.heathold.editor.state;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps a result up to date. One job runs and only the newest waits, so an older result never replaces a newer. */
public final class Recompute<T> {
    /** An outdated job gets this long to finish, so that maps follow a drag but a slow one holds nothing up. */
    private static final long GRACE_MILLIS = 400;

    public final Value<Optional<T>> result = Value.empty();
    public final Value<Boolean> stale = new Value<>(false);

    private final Jobs jobs;
    private Jobs.@Nullable Job running;
    private @Nullable Supplier<T> waiting;

    public Recompute(Jobs jobs) {
        this.jobs = jobs;
    }

    public void request(Supplier<T> work) {
        if (running == null) {
            start(work);
            return;
        }
        if (waiting == null) {
            CompletableFuture.delayedExecutor(GRACE_MILLIS, TimeUnit.MILLISECONDS, Runnable::run)
                    .execute(running::cancel);
        }
        waiting = work;
    }

    /** Drops the result, and any that is on its way. */
    public void clear() {
        waiting = null;
        if (running != null) {
            running.cancel();
        }
        result.set(Optional.empty());
    }

    private void start(Supplier<T> work) {
        running = jobs.start(work, found -> result.set(Optional.of(found)), this::startNext);
        stale.set(true);
    }

    private void startNext() {
        Supplier<T> next = waiting;
        running = null;
        waiting = null;
        if (next == null) {
            stale.set(false);
        } else {
            start(next);
        }
    }
}
