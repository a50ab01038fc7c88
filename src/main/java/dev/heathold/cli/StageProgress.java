package dev.heathold.cli;

import java.util.OptionalDouble;
import java.util.concurrent.TimeUnit;

/**
 * How far one stage of a job has come, and how fast.
 *
 * @param firstNanos when it first reported. The rate counts from there, since nobody knows when it began
 * @param total 0 if that isn't known
 */
record StageProgress(String name, long firstNanos, long firstDone, long done, long total) {
    /** Threads that start together report together, and such a burst is no rate. */
    private static final long SHORTEST_SAMPLE = TimeUnit.MILLISECONDS.toNanos(500);

    static StageProgress first(String name, long done, long total, long now) {
        return new StageProgress(name, now, done, done, total);
    }

    /** Takes in a later report, which may be of another stage with the same name. */
    StageProgress then(long nowDone, long nowTotal, long now) {
        boolean isAnother = isFinished() || nowTotal != total || nowDone < firstDone || (nowDone == 0 && done > 0);
        return isAnother
                ? first(name, nowDone, nowTotal, now)
                : new StageProgress(name, firstNanos, firstDone, nowDone, total);
    }

    boolean isFinished() {
        return total > 0 && done >= total;
    }

    /** Returns the part that is done, if any is and the total is known. */
    OptionalDouble share() {
        return done > 0 && done < total ? OptionalDouble.of((double) done / total) : OptionalDouble.empty();
    }

    /** Returns an estimate, which grows while the stage is silent. */
    OptionalDouble secondsLeft(long now) {
        long spent = now - firstNanos;
        return share().isPresent() && done > firstDone && spent >= SHORTEST_SAMPLE
                ? OptionalDouble.of(spent / 1e9 * (total - done) / (done - firstDone))
                : OptionalDouble.empty();
    }
}
