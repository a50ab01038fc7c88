package dev.heathold.grid.work;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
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
    private final Scheduler.Task task;
    private final Thread caller = Thread.currentThread();
    private final AtomicInteger nextPart = new AtomicInteger();
    private final AtomicInteger busyHelpers = new AtomicInteger();
    private final AtomicReference<Throwable> failure = new AtomicReference<>();

    /** The helpers at work on this job. Only while it is listed here may one be interrupted. */
    private final List<Thread> working = new ArrayList<>();

    SharedJob(int count, Scheduler.Task task) {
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
        synchronized (working) {
            working.add(Thread.currentThread());
        }
        work(worker);
        synchronized (working) {
            working.remove(Thread.currentThread());
        }
        // An interrupt that came too late for this job must not stop the helper's next.
        Thread.interrupted();
        busyHelpers.decrementAndGet();
        LockSupport.unpark(caller);
    }

    private void work(int worker) {
        try {
            for (int part = nextPart.getAndIncrement(); part < count; part = nextPart.getAndIncrement()) {
                Scheduler.stopIfCancelled();
                task.run(worker, part);
            }
        } catch (RuntimeException | Error thrown) {
            abandon(thrown);
        }
    }

    /** A part may take minutes, so the helpers are told, and don't just find the pile empty when they come back. */
    private void abandon(Throwable cause) {
        failure.compareAndSet(null, cause);
        nextPart.set(count);
        synchronized (working) {
            working.forEach(Thread::interrupt);
        }
    }

    private void awaitHelpers() {
        // A strip usually ends within microseconds, sooner than a parked thread would wake.
        for (int spin = 0; spin < 4096 && busyHelpers.get() > 0; spin++) {
            Thread.onSpinWait();
        }
        boolean interrupted = false;
        while (busyHelpers.get() > 0) {
            if (Thread.interrupted()) {
                interrupted = true;
                abandon(new CancellationException());
            }
            LockSupport.park(this);
        }
        if (interrupted) {
            caller.interrupt();
        }
    }
}
