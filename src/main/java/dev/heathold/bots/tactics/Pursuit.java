package dev.heathold.bots.tactics;

import dev.heathold.bots.ZombieView;
import dev.heathold.grid.Cell;
import java.util.Arrays;

/** Foresees where the nearest zombies get to while a runner takes each of many ways. They walk the shortest way, through each other. */
final class Pursuit {
    private static final int MOST_ZOMBIES = 14;

    /** Zombies that must walk farther than this can't come near in time. */
    private static final double FAR = 16;

    private static final int REMEMBERED = 1 << 15;

    /** What is remembered is forgotten this often, since doors open and close. */
    private static final int TICKS_REMEMBERED = 512;

    private final Situation now;
    private final Track track;
    private final double[] speeds = new double[MOST_ZOMBIES];
    private int count;

    // By way, and then by zombie: its cell, and the walk that it has earned.
    private final int[] cells;
    private final float[] strides;

    // For a zombie's cell and a runner's: the walk between them, and the zombie's next cell and the step to it.
    private final int[] pairs = new int[REMEMBERED];
    private final float[] walks = new float[REMEMBERED];
    private final int[] nexts = new int[REMEMBERED];
    private final float[] steps = new float[REMEMBERED];
    private int era = -1;

    /** What the last {@link #play} left: the nearest one's walk to the runner, and how many could bite it. */
    double gap;

    int biters;

    Pursuit(Situation now, Track track, int ways) {
        this.now = now;
        this.track = track;
        cells = new int[ways * MOST_ZOMBIES];
        strides = new float[cells.length];
    }

    /** Starts way 0 from the zombies that are nearest to a runner now. */
    void begin(Cell runner) {
        if (era != now.view.tick() / TICKS_REMEMBERED) {
            era = now.view.tick() / TICKS_REMEMBERED;
            Arrays.fill(pairs, -1);
        }
        count = 0;
        for (double reach = 0; reach < FAR && count < MOST_ZOMBIES; reach += FAR / 4) {
            for (int i = 0; i < now.zombies.size() && count < MOST_ZOMBIES; i++) {
                ZombieView zombie = now.zombies.get(i);
                double apart = Situation.apart(zombie.at(), runner);
                if (apart >= reach && apart < reach + FAR / 4 && track.covers(zombie.at())) {
                    cells[count] = track.indexOf(zombie.at());
                    // Nobody can see how much of its next step it has earned.
                    strides[count] = 0.55f;
                    speeds[count++] = zombie.speed();
                }
            }
        }
    }

    /** Plays the zombies' turn of one tick on a way, with the runner on a cell. */
    void play(int way, int runner) {
        gap = FAR;
        biters = 0;
        for (int i = way * MOST_ZOMBIES, zombie = 0; zombie < count; i++, zombie++) {
            int slot = lookUp(cells[i], runner);
            strides[i] += (float) speeds[zombie];
            double walk = walks[slot];
            if (steps[slot] == walk) {
                biters++;
                strides[i] = Math.min(1, strides[i]);
            } else if (nexts[slot] == cells[i]) {
                // It has no way, or one that is too long to matter.
                strides[i] = 0;
            } else if (strides[i] >= steps[slot]) {
                strides[i] -= steps[slot];
                cells[i] = nexts[slot];
                walk -= steps[slot];
            }
            gap = Math.min(gap, walk - strides[i]);
        }
    }

    boolean blocks(int way, int cell) {
        for (int zombie = 0; zombie < count; zombie++) {
            if (cells[way * MOST_ZOMBIES + zombie] == cell) {
                return true;
            }
        }
        return false;
    }

    void copy(int from, int to) {
        System.arraycopy(cells, from * MOST_ZOMBIES, cells, to * MOST_ZOMBIES, count);
        System.arraycopy(strides, from * MOST_ZOMBIES, strides, to * MOST_ZOMBIES, count);
    }

    private int lookUp(int zombie, int runner) {
        int pair = zombie * track.cellCount() + runner;
        int slot = ((pair * 0x9E3779B1) >>> 16) & (REMEMBERED - 1);
        if (pairs[slot] != pair) {
            Cell from = track.cellAt(zombie, now.view);
            Cell goal = track.cellAt(runner, now.view);
            double walk = now.view.zombieWalk(from, goal, FAR);
            pairs[slot] = pair;
            walks[slot] = (float) walk;
            nexts[slot] = zombie;
            steps[slot] = 0;
            for (int move = 0; move < Situation.DIRECTIONS.length && walk < FAR && nexts[slot] == zombie; move++) {
                Cell next = now.step(from, Situation.DIRECTIONS[move]);
                boolean isOnTheWay =
                        Math.abs(now.view.zombieWalk(next, goal, FAR) + now.moveLength(from, next) - walk) < 1e-6;
                nexts[slot] = isOnTheWay && track.covers(next) ? track.indexOf(next) : zombie;
                steps[slot] = (float) now.moveLength(from, next);
            }
        }
        return slot;
    }
}
