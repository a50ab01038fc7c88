package dev.heathold.tactics.scoring;

import dev.heathold.scenario.Pace;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.WavePlan;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/**
 * A game's rules as the score sees them. What depends on the wave is that of the <em>deciding</em> one: the first that
 * is too much for the guns on open ground.
 *
 * @param range the guns', in cells
 * @param speed the zombies', in cells a tick
 * @param zombies how many the wave brings
 * @param ticksPerKill for all guns together
 * @param endurance the ticks that the team would last against one zombie
 * @param work for each wave from 0, the ticks of fire that it takes to kill. It always rises
 */
public record Fight(
        double range,
        double speed,
        double zombies,
        double ticksPerKill,
        double endurance,
        Timing timing,
        List<Double> work) {
    private static final int WAVES = 256;

    /** A wave no harder than the last still counts a little harder, since bad luck comes sooner or later. */
    private static final double LEAST_GROWTH = 1.01;

    private static final double LEAST_WORK = 1e-3;
    private static final double LEAST_HARM = 1e-3;

    /** The settings of {@code simulation.waves} that say when zombies come. */
    record Timing(boolean isTimed, int every, double jitter, double spread, int gap) {}

    /** One wave. Its speed and harm are means, in which a zombie counts by the fire that it takes. */
    private record Wave(double zombies, double work, double speed, double harm) {}

    static Fight of(Scenario room) {
        Guns guns = Guns.of(room);
        WavePlan plan = WavePlan.of(room);
        List<Settings> kinds = room.allKinds().stream().map(room::settingsOf).toList();
        List<Double> work = new ArrayList<>(List.of(0.0));
        Wave deciding = waveOf(
                List.of(new WavePlan.Arrival(0, 1, room.get(Settings.ZOMBIE_HEALTH), OptionalInt.empty())),
                kinds,
                guns);
        boolean isDecided = false;
        for (int number = 1; number <= WAVES; number++) {
            Wave wave = waveOf(plan.arrivals(number, guns.members().size()), kinds, guns);
            work.add(Math.max(wave.work, work.get(number - 1) * LEAST_GROWTH + LEAST_WORK));
            if (!isDecided && wave.zombies > 0) {
                deciding = wave;
                isDecided = wave.work * wave.speed > 2 * guns.range();
            }
        }
        Timing timing = new Timing(
                room.get(Settings.WAVE_PACE) == Pace.TIMED,
                room.get(Settings.WAVE_EVERY),
                room.get(Settings.WAVE_JITTER),
                room.get(Settings.WAVE_SPREAD),
                room.get(Settings.WAVE_GAP));
        return new Fight(
                guns.range(),
                deciding.speed,
                deciding.zombies,
                deciding.work / deciding.zombies,
                guns.health() / Math.max(LEAST_HARM, deciding.harm),
                timing,
                work);
    }

    private static Wave waveOf(List<WavePlan.Arrival> arrivals, List<Settings> kinds, Guns guns) {
        double zombies = 0;
        double work = 0;
        double speed = 0;
        double harm = 0;
        for (WavePlan.Arrival arrival : arrivals) {
            Settings kind = kinds.get(arrival.kind());
            double own = (double) arrival.count() * guns.ticksToKill(arrival.health());
            zombies += (double) arrival.count();
            work += own;
            // As a running mean, so that one kind's numbers come out exactly.
            speed += (kind.get(Settings.ZOMBIE_SPEED) - speed) * (own / work);
            harm += (kind.get(Settings.ZOMBIE_BITE)
                                    * kind.get(Settings.ZOMBIE_DAMAGE)
                                    / kind.get(Settings.ZOMBIE_RECOVER)
                            - harm)
                    * (own / work);
        }
        return new Wave(zombies, work, speed, harm);
    }
}
