package dev.heathold.grid.work;

/** Budgets for what only makes a job quicker. No result depends on them. */
public final class Memory {
    private Memory() {}

    /** Returns one of so many equal parts of the heap, in bytes, up to a cap. */
    public static long share(int parts, long mostMegabytes) {
        return Math.min(mostMegabytes << 20, Runtime.getRuntime().maxMemory() / parts);
    }
}
