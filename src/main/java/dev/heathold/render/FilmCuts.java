package dev.heathold.render;

import dev.heathold.grid.work.Scheduler;
import dev.heathold.sim.Siege;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Chooses the ticks that a film shows. A long run is filmed several ticks at a time, and its lulls faster still. */
final class FilmCuts {
    static final int MAX_FRAMES = 300;

    /** A tick with zombies on the map gets this many times the film of one with none. */
    private static final int FIGHT_WEIGHT = 5;

    private FilmCuts() {}

    /** Returns how many ticks have been played at each frame. */
    static int[] of(Supplier<Siege> replay, int ticks) {
        if (ticks <= MAX_FRAMES) {
            return IntStream.rangeClosed(Math.min(1, ticks), ticks).toArray();
        }
        Siege siege = replay.get();
        int[] weightBy = new int[ticks + 1];
        for (int tick = 1; tick <= ticks; tick++) {
            Scheduler.stopIfCancelled();
            weightBy[tick] = weightBy[tick - 1] + (siege.step().zombies().isEmpty() ? 1 : FIGHT_WEIGHT);
        }
        int perFrame = (weightBy[ticks] + MAX_FRAMES - 1) / MAX_FRAMES;
        // Whole ticks of fighting to a frame, so that zombies walk evenly.
        int even = (perFrame + FIGHT_WEIGHT - 1) / FIGHT_WEIGHT * FIGHT_WEIGHT;
        return IntStream.rangeClosed(1, ticks)
                .filter(tick -> tick == ticks || weightBy[tick] / even > weightBy[tick - 1] / even)
                .toArray();
    }
}
