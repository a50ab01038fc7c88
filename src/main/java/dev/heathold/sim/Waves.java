package dev.heathold.sim;

import dev.heathold.grid.Cell;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/** Sends zombies to the entrances, where they queue for a free cell. Its dice are its own, so any team meets the same. */
final class Waves {
    /** Past this many in the queues, the rest of a wave draws its entrances later. It bounds an absurd siege's memory. */
    private static final int MAX_QUEUED = 1_000_000;

    private final Battlefield field;
    private final List<Entrance> entrances;
    private final double[] strengthUpTo;
    private final Dice dice = new Dice(1);
    private final int count;
    private final int start;
    private final int every;
    private final int first;
    private final int growth;
    private final int toughen;
    private final int firstHealth;

    /** The health of each zombie that waits at each entrance. */
    private final List<Deque<Integer>> queues = new ArrayList<>();

    private int queued;
    private int wavesBegun;
    private long undrawn;
    private int spawned;

    Waves(Scenario scenario, Battlefield field) {
        this.field = field;
        entrances = scenario.entrances();
        strengthUpTo = entrances.stream().mapToDouble(Entrance::strength).toArray();
        for (int entrance = 1; entrance < strengthUpTo.length; entrance++) {
            strengthUpTo[entrance] += strengthUpTo[entrance - 1];
        }
        entrances.forEach(entrance -> queues.add(new ArrayDeque<>()));
        count = scenario.get(Settings.WAVE_COUNT);
        start = scenario.get(Settings.WAVE_START);
        every = scenario.get(Settings.WAVE_EVERY);
        first = scenario.get(Settings.WAVE_FIRST);
        growth = scenario.get(Settings.WAVE_GROWTH);
        toughen = scenario.get(Settings.WAVE_TOUGHEN);
        firstHealth = scenario.get(Settings.ZOMBIE_HEALTH);
    }

    void restart(long seed) {
        dice.reseed(seed);
        queues.forEach(Deque::clear);
        queued = 0;
        wavesBegun = 0;
        undrawn = 0;
        spawned = 0;
    }

    /** Starts a wave if one is due, and lets zombies in wherever there is room. */
    void play(Chronicle chronicle) {
        while (queued < MAX_QUEUED && (undrawn > 0 || isWaveDue())) {
            if (undrawn == 0) {
                undrawn = first + (long) wavesBegun * growth;
                wavesBegun++;
            } else {
                int place = Arrays.binarySearch(strengthUpTo, dice.next() * strengthUpTo[entrances.size() - 1]);
                queues.get(place < 0 ? ~place : place)
                        .add(firstHealth + (toughen == 0 ? 0 : (wavesBegun - 1) / toughen));
                queued++;
                undrawn--;
            }
        }
        for (int entrance = 0; queued > 0 && entrance < entrances.size(); entrance++) {
            admit(entrance, chronicle);
        }
    }

    private boolean isWaveDue() {
        return (count == 0 || wavesBegun < count) && start + (long) wavesBegun * every <= field.tick;
    }

    private void admit(int entrance, Chronicle chronicle) {
        Deque<Integer> queue = queues.get(entrance);
        List<Cell> cells = entrances.get(entrance).cells();
        for (int place = 0; place < cells.size() && !queue.isEmpty(); place++) {
            if (field.isFree(field.grid.index(cells.get(place)))) {
                Zombie zombie = field.addZombie(cells.get(place));
                zombie.id = spawned++;
                zombie.entrance = entrance;
                zombie.fullHealth = queue.remove();
                zombie.health = zombie.fullHealth;
                queued--;
                chronicle.spawned(zombie);
            }
        }
    }

    int begun() {
        return wavesBegun;
    }

    boolean haveAllCome() {
        return count > 0 && wavesBegun == count && undrawn == 0;
    }

    boolean hasQueueAt(int entrance) {
        return !queues.get(entrance).isEmpty();
    }
}
