package dev.heathold.sim.field;

/** A stream of SplitMix64 numbers. It is spelt out here because no JDK promises its own generators' output. */
public final class RandomStream {
    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    private final int stream;
    private long state;

    /** Streams with different numbers are unrelated, even on the same seed. */
    public RandomStream(int stream) {
        this.stream = stream;
    }

    public void reseed(long seed) {
        state = mix(mix(seed + GOLDEN_GAMMA) + stream);
    }

    /** Returns a seed for playing ahead, which tells nothing of the run's own random numbers. */
    public static long seedApart(long seed, int tick, int number) {
        return mix(mix(~seed) + GOLDEN_GAMMA * (((long) tick << 32) | Integer.toUnsignedLong(number)));
    }

    /** Returns a number from 0 up to, but never, 1. */
    public double next() {
        state += GOLDEN_GAMMA;
        return (mix(state) >>> 11) * 0x1.0p-53;
    }

    private static long mix(long bits) {
        long mixed = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }
}
