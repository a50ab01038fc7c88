package dev.heathold.sim.field;

import dev.heathold.scenario.Pace;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;

/** When waves start, and how much of the latest has gone by. */
public final class WaveClock {
    /** With a cleared pace, the next wave comes anyway after this long without a kill. */
    private static final int STALL_TICKS = 1000;

    /** A wave that hasn't been outlived never counts whole. */
    private static final double MOST_OF_A_WAVE = 0.999;

    private final RandomStream random = new RandomStream(3);
    private final int count;
    private final int start;
    private final int every;
    private final double jitter;
    private final boolean waitsForKills;

    private int begun;
    private long nextStart;
    private long size;
    private long kills;

    /** When the pause before the next wave began, or -1 if it hasn't. */
    private long pauseStart;

    public WaveClock(Scenario scenario) {
        count = scenario.get(Settings.WAVE_COUNT);
        start = scenario.get(Settings.WAVE_START);
        every = scenario.get(Settings.WAVE_EVERY);
        jitter = scenario.get(Settings.WAVE_JITTER);
        waitsForKills = scenario.get(Settings.WAVE_PACE) == Pace.CLEARED;
    }

    public void restart(long seed) {
        random.reseed(seed);
        begun = 0;
        nextStart = start;
        pauseStart = -1;
    }

    /** Copies the past. How long the present pause will be is the other run's own future, so it is drawn again. */
    public void copyFrom(WaveClock other, long seed, int tick) {
        random.reseed(seed);
        begun = other.begun;
        nextStart = other.nextStart;
        size = other.size;
        kills = other.kills;
        pauseStart = other.pauseStart;
        if (jitter > 0 && pauseStart >= 0) {
            pause(pauseStart, tick + 1 - pauseStart);
        }
    }

    public int begun() {
        return begun;
    }

    public boolean haveAllBegun() {
        return count > 0 && begun == count;
    }

    public long nextStart() {
        return nextStart;
    }

    public boolean isDue(int tick) {
        return nextStart <= tick && !haveAllBegun();
    }

    public void begin(long zombies) {
        begun++;
        size = zombies;
        kills = 0;
        if (waitsForKills && zombies > 0) {
            pauseStart = -1;
            nextStart += STALL_TICKS;
        } else {
            pause(nextStart, 1);
        }
    }

    public void killed(int wave, int tick) {
        if (waitsForKills && pauseStart < 0) {
            kills += wave == begun ? 1 : 0;
            nextStart = (long) tick + STALL_TICKS;
            if (kills == size) {
                pause(tick, 1);
            }
        }
    }

    /** Takes a zombie that will never come out of its wave, so that the next doesn't wait for it. */
    public void withdraw(int wave, int tick) {
        if (waitsForKills && pauseStart < 0 && wave == begun && --size == kills) {
            pause(tick, 1);
        }
    }

    private void pause(long from, long atLeast) {
        pauseStart = from;
        double shortest = Math.max(every * (1 - jitter), atLeast > 1 ? (double) atLeast : 0);
        double length = jitter == 0 ? every : shortest + random.next() * Math.max(0, every * (1 + jitter) - shortest);
        nextStart = from + Math.max(1, Math.round(length));
    }

    /** Returns the waves held by one that falls at this tick. */
    public double held(int tick) {
        if (begun == 0) {
            return 0;
        }
        double share = !waitsForKills
                ? (double) (tick - pauseStart) / (nextStart - pauseStart)
                : size == 0 ? 1 : (double) kills / size;
        return begun - 1 + Math.min(MOST_OF_A_WAVE, share);
    }
}
