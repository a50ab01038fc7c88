package dev.heathold.grid.work;

import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A result that is worked out once, by the first thread to ask. If that one is cancelled, the next takes over. */
public final class Memo<T> {
    private final ReentrantLock lock = new ReentrantLock();
    private @Nullable T value;

    public T get(Supplier<T> work) {
        Scheduler.lockUnlessCancelled(lock);
        try {
            if (value == null) {
                value = work.get();
            }
            return value;
        } finally {
            lock.unlock();
        }
    }
}
