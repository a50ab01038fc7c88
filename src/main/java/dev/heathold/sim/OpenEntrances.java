package dev.heathold.sim;

import dev.heathold.scenario.Entrance;
import java.util.Arrays;
import java.util.List;

/** The entrances that take zombies in the present wave, which share them by strength. */
final class OpenEntrances {
    private final double[] strengths;

    /** For a shut one, a wave that never comes. */
    private final int[] fromWaves;

    private final int lastOpening;
    private final int[] open;
    private final double[] strengthUpTo;
    private int count;
    private int wave = -1;

    OpenEntrances(List<Entrance> entrances) {
        strengths = entrances.stream().mapToDouble(Entrance::strength).toArray();
        fromWaves = entrances.stream()
                .mapToInt(entrance -> entrance.isShut() ? Integer.MAX_VALUE : entrance.fromWave())
                .toArray();
        lastOpening = Arrays.stream(fromWaves)
                .filter(from -> from < Integer.MAX_VALUE)
                .max()
                .orElse(0);
        open = new int[strengths.length];
        strengthUpTo = new double[strengths.length];
    }

    void update(int presentWave) {
        if (wave == Math.min(presentWave, lastOpening)) {
            return;
        }
        wave = Math.min(presentWave, lastOpening);
        count = 0;
        double sum = 0;
        for (int entrance = 0; entrance < strengths.length; entrance++) {
            if (has(entrance)) {
                sum += strengths[entrance];
                open[count] = entrance;
                strengthUpTo[count++] = sum;
            }
        }
    }

    boolean any() {
        return count > 0;
    }

    boolean has(int entrance) {
        return fromWaves[entrance] <= wave;
    }

    /** Picks an open entrance by a number from 0 up to 1. */
    int draw(double die) {
        int place = Arrays.binarySearch(strengthUpTo, 0, count, die * strengthUpTo[count - 1]);
        return open[place < 0 ? ~place : place];
    }
}
