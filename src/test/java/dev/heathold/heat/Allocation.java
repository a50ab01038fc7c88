package dev.heathold.heat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** Counts what a piece of work allocates on the calling thread, once its buffers have grown. */
public final class Allocation {
    static final long SMALLEST_OBJECT = 16;

    private static final int CALLS = 500;

    private Allocation() {}

    static long bytesPerCall(Runnable work) {
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        work.run();
        long before = thread.getCurrentThreadAllocatedBytes();
        for (int call = 0; call < CALLS; call++) {
            work.run();
        }
        return (thread.getCurrentThreadAllocatedBytes() - before) / CALLS;
    }

    /** Returns how many of 500 calls allocate anything at all. */
    public static int callsThatAllocate(Runnable work) {
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        int count = 0;
        for (int call = 0; call < CALLS; call++) {
            long before = thread.getCurrentThreadAllocatedBytes();
            work.run();
            count += thread.getCurrentThreadAllocatedBytes() == before ? 0 : 1;
        }
        return count;
    }
}
