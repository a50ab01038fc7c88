package dev.heathold.heat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** Counts what a piece of work allocates on the calling thread, once its buffers have grown. */
public final class Allocation {
    public static final long SMALLEST_OBJECT = 16;

    private static final int CALLS = 500;

    private Allocation() {}

    public static long bytesPerCall(Runnable work) {
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        work.run();
        long before = thread.getCurrentThreadAllocatedBytes();
        for (int call = 0; call < CALLS; call++) {
            work.run();
        }
        return (thread.getCurrentThreadAllocatedBytes() - before) / CALLS;
    }
}
