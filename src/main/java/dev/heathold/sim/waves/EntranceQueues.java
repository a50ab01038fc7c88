package dev.heathold.sim.waves;

import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.WavePlan;
import dev.heathold.sim.field.Battlefield;
import dev.heathold.sim.field.Chronicle;
import dev.heathold.sim.field.LiveKind;
import dev.heathold.sim.field.LiveZombie;
import dev.heathold.sim.field.RandomStream;
import dev.heathold.sim.zombies.Chases;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The zombies that wait at each entrance for a free cell, for their turn, or for room under the cap. */
public final class EntranceQueues {
    /**
     * A zombie that waits. Where no turn is kept, one value stands for all that are alike.
     *
     * @param release the tick from which it may come in
     * @param turn how many drew an entrance before it
     */
    record Waiting(WavePlan.Arrival arrival, int wave, int release, long turn) {}

    private static final int MAX_THROWS = 8;

    private static final Comparator<Waiting> LONGEST_FIRST =
            Comparator.comparingInt(Waiting::release).thenComparingLong(Waiting::turn);

    private final Battlefield field;
    private final List<LiveKind> kinds;
    private final Chronicle chronicle;
    private final OpenEntrances open;
    private final RandomStream random = new RandomStream(5);
    private final List<Deque<Waiting>> queues = new ArrayList<>();
    private final int gap;
    private final int maxAlive;
    private final boolean keepsTurns;

    private int size;
    private long turns;
    private int spawned;
    private int nextAdmission;

    EntranceQueues(
            Scenario scenario, OpenEntrances open, Battlefield field, List<LiveKind> kinds, Chronicle chronicle) {
        this.field = field;
        this.kinds = kinds;
        this.chronicle = chronicle;
        this.open = open;
        scenario.entrances().forEach(entrance -> queues.add(new ArrayDeque<>()));
        gap = scenario.get(Settings.WAVE_GAP);
        int cap = scenario.get(Settings.WAVE_MAX_ALIVE);
        maxAlive = cap == 0 ? Integer.MAX_VALUE : cap;
        keepsTurns = gap > 0 || cap > 0;
    }

    void restart(long seed) {
        random.reseed(seed);
        queues.forEach(Deque::clear);
        size = 0;
        turns = 0;
        spawned = 0;
        nextAdmission = 0;
    }

    void copyCountsFrom(EntranceQueues other) {
        spawned = other.spawned;
        nextAdmission = other.nextAdmission;
    }

    int size() {
        return size;
    }

    List<Waiting> inOrder() {
        List<Waiting> all = new ArrayList<>(size);
        queues.forEach(all::addAll);
        all.sort(Comparator.comparingLong(Waiting::turn));
        return all;
    }

    void add(int entrance, WavePlan.Arrival arrival, int wave, int release) {
        Deque<Waiting> queue = queues.get(entrance);
        Waiting last = queue.peekLast();
        boolean isAlike = !keepsTurns && last != null && last.wave == wave && last.arrival.equals(arrival);
        queue.add(isAlike ? last : new Waiting(arrival, wave, release, turns++));
        size++;
    }

    /** Takes out those that wait at an entrance which no longer serves. */
    List<Waiting> takeStranded() {
        List<Waiting> stranded = new ArrayList<>();
        for (int entrance = 0; entrance < queues.size(); entrance++) {
            if (!open.has(entrance)) {
                stranded.addAll(queues.get(entrance));
                queues.get(entrance).clear();
            }
        }
        size -= stranded.size();
        return stranded;
    }

    void admit() {
        if (keepsTurns) {
            admitInTurn();
            return;
        }
        for (int entrance = 0; size > 0 && entrance < queues.size(); entrance++) {
            while (next(entrance) != null && hasFreeCell(entrance)) {
                spawn(entrance);
            }
        }
    }

    private void admitInTurn() {
        while (size > 0 && field.tick >= nextAdmission && field.zombies.size() < maxAlive) {
            Waiting longest = null;
            int chosen = -1;
            for (int entrance = 0; entrance < queues.size(); entrance++) {
                Waiting next = next(entrance);
                if (next != null
                        && (longest == null || LONGEST_FIRST.compare(next, longest) < 0)
                        && hasFreeCell(entrance)) {
                    longest = next;
                    chosen = entrance;
                }
            }
            if (chosen < 0) {
                return;
            }
            spawn(chosen);
            nextAdmission = field.tick + gap;
        }
    }

    /** Returns the first in a queue, unless it is still held back. */
    private @Nullable Waiting next(int entrance) {
        Waiting first = queues.get(entrance).peek();
        return first != null && first.release <= field.tick ? first : null;
    }

    private boolean hasFreeCell(int entrance) {
        // Looking from another cell each time keeps a long entrance that fills up from being searched again and again.
        int[] cells = open.cellsOf(entrance);
        return freeCellFrom(cells, (int) (spawned * 7919L % cells.length)) >= 0;
    }

    /** A few throws mostly find a free cell. On a crowded entrance the last one takes the next that is free. */
    private int randomFreeCell(int[] cells) {
        int drawn = 0;
        for (int throwsLeft = cells.length > 1 ? MAX_THROWS : 0; throwsLeft > 0; throwsLeft--) {
            drawn = (int) (random.next() * cells.length);
            if (field.isFree(cells[drawn])) {
                break;
            }
        }
        return freeCellFrom(cells, drawn);
    }

    private int freeCellFrom(int[] cells, int first) {
        for (int tried = 0; tried < cells.length; tried++) {
            int index = cells[first + tried - (first + tried < cells.length ? 0 : cells.length)];
            if (field.isFree(index)) {
                return index;
            }
        }
        return -1;
    }

    private void spawn(int entrance) {
        int index = randomFreeCell(open.cellsOf(entrance));
        Waiting waiting = queues.get(entrance).remove();
        size--;
        LiveZombie zombie = new LiveZombie(kinds.get(waiting.arrival.kind()));
        zombie.id = spawned++;
        zombie.entrance = entrance;
        zombie.wave = waiting.wave;
        zombie.fullHealth = waiting.arrival.health();
        zombie.health = zombie.fullHealth;
        zombie.index = index;
        zombie.x = field.grid.columnOf(index);
        zombie.y = field.grid.rowOf(index);
        field.add(zombie);
        chronicle.spawned(zombie);
    }

    /** Returns whether any that waits would have a way to a defender once it came in. */
    public boolean anyHasAWay(Chases chases) {
        for (int entrance = 0; entrance < queues.size(); entrance++) {
            int tried = -1;
            for (Waiting waiting : queues.get(entrance)) {
                int kind = waiting.arrival.kind();
                if (kind != tried
                        && Arrays.stream(open.cellsOf(entrance))
                                .anyMatch(chases.quickestFor(kinds.get(kind))::leadsFrom)) {
                    return true;
                }
                tried = kind;
            }
        }
        return false;
    }
}
