package dev.heathold.sim.tick;

import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.WavePlan;
import dev.heathold.sim.field.Battlefield;
import dev.heathold.sim.waves.Waves;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Calls off a siege that will never end, as one whose waves don't grow or whose zombies are stuck. A siege that is heading
 * for an end keeps setting records: more zombie health on the map, less in the team, or one more of its last waves. This
 * counts work, not time, so that it decides the same on every machine.
 */
final class Stalemate {
    /** No siege goes on for longer. */
    static final int MAX_TICKS = 1_000_000;

    private static final int TICKS_BETWEEN_LOOKS = 251;

    /** It is called off after this many ticks with zombies about and no record, once those have also cost this much work. */
    private static final int PATIENT_TICKS = 6000;

    private static final long PATIENT_WORK = 1_000_000;

    /** A horde must beat its record by this factor, or one that grows and does no harm would go on for ever. */
    private static final double GROWTH = 1.1;

    /** Where the waves don't grow, it is called off after this many of them with no record, however little work they are. */
    private static final int PATIENT_WAVES = 120;

    /** Waves count as growing if those this much later bring more. */
    private static final int FAR_AHEAD = 6000;

    private final Scenario scenario;
    private @Nullable Boolean wavesGrow;
    private int lastRecordWave;
    private final boolean isFinite;
    private final boolean waitingCounts;
    private long mostPressure;
    private long leastHealth;
    private int wave;
    private int quietTicks;
    private long quietWork;

    Stalemate(Scenario scenario) {
        this.scenario = scenario;
        isFinite = scenario.get(Settings.WAVE_COUNT) > 0;
        waitingCounts = scenario.get(Settings.WAVE_BACKLOG) > 0;
    }

    void restart() {
        mostPressure = 0;
        leastHealth = Long.MAX_VALUE;
        wave = 0;
        lastRecordWave = 0;
        quietTicks = 0;
        quietWork = 0;
    }

    static int nextLookAfter(int tick) {
        return Math.min(MAX_TICKS, (tick / TICKS_BETWEEN_LOOKS + 1) * TICKS_BETWEEN_LOOKS);
    }

    static boolean looksAt(int tick) {
        return tick % TICKS_BETWEEN_LOOKS == 0 || tick >= MAX_TICKS;
    }

    /** Is asked after each tick that it looks at. Its work is a plain count of bodies and scented cells, so that tuning a kernel changes no result. */
    boolean isReached(Battlefield field, Waves waves, boolean hasScent) {
        long pressure =
                field.zombies.stream().mapToLong(zombie -> zombie.health).sum() + (waitingCounts ? waves.waiting() : 0);
        long health = field.team.stream().mapToLong(defender -> defender.health).sum();
        boolean isRecord =
                pressure > GROWTH * mostPressure || health < leastHealth || (isFinite && waves.clock.begun() > wave);
        leastHealth = Math.min(leastHealth, health);
        wave = waves.clock.begun();
        if (isRecord) {
            mostPressure = Math.max(mostPressure, pressure);
            lastRecordWave = wave;
            quietTicks = 0;
            quietWork = 0;
        } else if (!field.zombies.isEmpty()) {
            quietTicks += TICKS_BETWEEN_LOOKS;
            quietWork += TICKS_BETWEEN_LOOKS
                    * (field.zombies.size()
                            + (field.hasBots ? 60L : 10L) * field.defenders.size()
                            + (hasScent ? field.grid.indexCount() : 0));
        }
        return field.tick >= MAX_TICKS
                || (quietTicks >= PATIENT_TICKS && quietWork >= PATIENT_WORK)
                || (wave - lastRecordWave >= PATIENT_WAVES && !wavesGrow());
    }

    private boolean wavesGrow() {
        if (wavesGrow == null) {
            wavesGrow = healthOfWavesFrom(FAR_AHEAD + PATIENT_WAVES) > healthOfWavesFrom(PATIENT_WAVES);
        }
        return wavesGrow;
    }

    private double healthOfWavesFrom(int first) {
        WavePlan plan = WavePlan.of(scenario);
        return IntStream.range(first, first + PATIENT_WAVES)
                .boxed()
                .flatMap(later -> plan.arrivals(later, 1).stream())
                .mapToDouble(arrival -> (double) arrival.count() * arrival.health())
                .sum();
    }
}
