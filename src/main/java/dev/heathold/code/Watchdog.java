package dev.heathold.code;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** Notices a call into a user's code that takes too long. A call itself costs two writes, and reads no clock. */
final class Watchdog implements AutoCloseable {
    private static final long POLL_MILLIS = 50;

    /** A call that has been told to stop, and hasn't after this many polls, never will. */
    private static final long POLLS_OF_GRACE = 40;

    /** One thread's calls. */
    static final class Calls {
        private final Thread thread = Thread.currentThread();

        /** Odd during a call. */
        private final AtomicLong count = new AtomicLong();

        private volatile long overdue = -1;
        private Runnable stop = () -> {};
        private String name = "";
        private int depth;
        private long seen;
        private long polls;

        /** Begins a call, which if overdue is interrupted and has {@code onOverdue} run for it. */
        void enter(String botName, Runnable onOverdue) {
            if (depth++ == 0) {
                name = botName;
                stop = onOverdue;
                count.setRelease(count.getPlain() + 1);
            }
        }

        void leave() {
            if (--depth == 0) {
                count.setRelease(count.getPlain() + 1);
            }
        }

        /** Returns whether the watchdog has given up on a call, and if so takes its interrupt back. */
        boolean takeOverdue() {
            if (overdue < 0) {
                return false;
            }
            synchronized (this) {
                overdue = -1;
                Thread.interrupted();
            }
            return true;
        }
    }

    /** Gets the name of a bot that can't be stopped. */
    final CompletableFuture<String> stuck = new CompletableFuture<>();

    private final List<Calls> all = new CopyOnWriteArrayList<>();

    @SuppressWarnings("ThreadLocalUsage") // Each watchdog has its own patience, and so its own calls.
    private final ThreadLocal<Calls> own = ThreadLocal.withInitial(() -> {
        Calls calls = new Calls();
        all.add(calls);
        return calls;
    });

    private final long patientPolls;
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(Watchdog::daemon);

    Watchdog(Duration patience) {
        // Polls are counted rather than time, so that a machine that sleeps or stalls makes no bot late.
        patientPolls = Math.max(1, patience.toMillis() / POLL_MILLIS);
        var unused = timer.scheduleWithFixedDelay(
                () -> all.forEach(this::poll), POLL_MILLIS, POLL_MILLIS, TimeUnit.MILLISECONDS);
    }

    static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "heathold-bot");
        thread.setDaemon(true);
        return thread;
    }

    Calls calls() {
        return own.get();
    }

    private void poll(Calls calls) {
        long count = calls.count.get();
        calls.polls = count == calls.seen && count % 2 == 1 ? calls.polls + 1 : 0;
        calls.seen = count;
        if (!calls.thread.isAlive()) {
            all.remove(calls);
        } else if (calls.polls == patientPolls) {
            synchronized (calls) {
                calls.overdue = count;
                calls.thread.interrupt();
            }
            calls.stop.run();
        } else if (calls.polls == patientPolls + POLLS_OF_GRACE) {
            stuck.complete(calls.name);
        } else if (calls.polls > 1 && calls.thread.isInterrupted()) {
            // Its job was cancelled, which a wait for a program doesn't notice.
            calls.stop.run();
        }
    }

    @Override
    public void close() {
        timer.shutdownNow();
    }
}
