package dev.heathold.grid;

import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;

/**
 * Parts that several threads take from one pile. The caller never waits for a helper that hasn't begun, so jobs can
 * nest, and can share busy helpers.
 */
final class SharedJob {
    private final int count;
    private final Workers.Task task;
    private final Thread caller = Thread.currentThread();
    private final AtomicInteger nextPart = new AtomicInteger();
    private final AtomicInteger busyHelpers = new AtomicInteger();
    private final AtomicReference<Throwable> failure = new AtomicReference<>();

    SharedJob(int count, Workers.Task task) {
        this.count = count;
        this.task = task;
    }

    void run(Executor helpers, int threads) {
        for (int worker = 1; worker < threads; worker++) {
            int helper = worker;
            helpers.execute(() -> help(helper));
        }
        work(0);
        awaitHelpers();
        Throwable thrown = failure.get();
        if (thrown instanceof RuntimeException exception) {
            throw exception;
        } else if (thrown instanceof Error error) {
            throw error;
        }
    }

    private void help(int worker) {
        busyHelpers.incrementAndGet();
        work(worker);
        busyHelpers.decrementAndGet();
        LockSupport.unpark(caller);
    }

    private void work(int worker) {
        try {
            for (int part = nextPart.getAndIncrement(); part < count; part = nextPart.getAndIncrement()) {
                Workers.stopIfCancelled();
                task.run(worker, part);
            }
        } catch (RuntimeException | Error thrown) {
            failure.compareAndSet(null, thrown);
            nextPart.set(count);
        }
    }

    private void awaitHelpers() {
        // A strip usually ends within microseconds, sooner than a parked thread would wake.
        for (int spin = 0; spin < 4096 && busyHelpers.get() > 0; spin++) {
            Thread.onSpinWait();
        }
        boolean interrupted = false;
        while (busyHelpers.get() > 0) {
            interrupted |= Thread.interrupted();
            LockSupport.park(this);
        }
        if (interrupted) {
            caller.interrupt();
        }
    }
}
