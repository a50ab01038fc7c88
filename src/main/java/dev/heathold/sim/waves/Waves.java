package dev.heathold.sim.waves;

import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.WavePlan;
import dev.heathold.sim.field.Battlefield;
import dev.heathold.sim.field.Chronicle;
import dev.heathold.sim.field.LiveKind;
import dev.heathold.sim.field.RandomStream;
import dev.heathold.sim.field.WaveClock;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/** Starts each wave, and draws its zombies' entrances. Its random numbers are its own, so any team of one size meets the same. */
public final class Waves {
    /** Past this many in the queues, the rest of a wave draws its entrances later. It bounds an absurd siege's memory. */
    private static final int MAX_QUEUED = 1_000_000;

    public final WaveClock clock;
    final WavePlan plan;
    public final EntranceQueues queues;

    private final Battlefield field;
    private final Chronicle chronicle;
    private final RandomStream random = new RandomStream(1);
    private final RandomStream spreadRandom = new RandomStream(4);
    public final OpenEntrances open;
    private final int longestHold;

    /** When each entrance lets the latest wave's zombies through. */
    private final int[] releases;

    /** What has yet to draw an entrance, since the queues are full or none is open. */
    private final Deque<Undrawn> undrawn = new ArrayDeque<>();

    private long undrawnCount;
    private int teamSize;
    private int waveStart;

    /** The entrances whose zombies are drawn and never come. */
    public final BitSet withheld = new BitSet();

    private record Undrawn(WavePlan.Arrival arrival, int wave, long count) {}

    public Waves(Scenario scenario, Battlefield field, List<LiveKind> kinds, Chronicle chronicle) {
        this.field = field;
        this.chronicle = chronicle;
        clock = new WaveClock(scenario);
        plan = WavePlan.of(scenario);
        open = new OpenEntrances(scenario, field);
        queues = new EntranceQueues(scenario, open, field, kinds, chronicle);
        longestHold = (int) (scenario.get(Settings.WAVE_SPREAD) * scenario.get(Settings.WAVE_EVERY) + 1e-9);
        releases = new int[scenario.entrances().size()];
    }

    public void restart(long seed, int defenders) {
        random.reseed(seed);
        spreadRandom.reseed(seed);
        clock.restart(seed);
        open.leadTo(field.team);
        queues.restart(seed);
        undrawn.clear();
        undrawnCount = 0;
        teamSize = defenders;
    }

    /** Copies the past. Where and when those that wait will come in is the other run's future, so they draw again. */
    public void copyFrom(Waves other, long seed) {
        restart(seed, other.teamSize);
        clock.copyFrom(other.clock, seed, field.tick);
        queues.copyCountsFrom(other.queues);
        waveStart = other.waveStart;
        open.update(clock.begun());
        open.followTeam();
        drawReleases();
        other.queues.inOrder().forEach(waiting -> draw(waiting.arrival(), waiting.wave()));
        undrawn.addAll(other.undrawn);
        undrawnCount = other.undrawnCount;
    }

    /** Starts a wave if one is due, and lets zombies in wherever there is room. */
    public void play() {
        if (queues.size() > 0 || undrawnCount > 0 || clock.isDue(field.tick)) {
            bringIn();
        }
    }

    private void bringIn() {
        while (queues.size() < MAX_QUEUED) {
            if (waiting() > 0 && open.followTeam()) {
                queues.takeStranded().forEach(stranded -> draw(stranded.arrival(), stranded.wave()));
            }
            if (!undrawn.isEmpty() && open.any()) {
                drawNext();
            } else if (clock.isDue(field.tick)) {
                begin();
            } else {
                break;
            }
        }
        queues.admit();
    }

    private void begin() {
        int wave = clock.begun() + 1;
        long size = 0;
        for (WavePlan.Arrival arrival : plan.arrivals(wave, teamSize)) {
            undrawn.add(new Undrawn(arrival, wave, arrival.count()));
            size += arrival.count();
        }
        undrawnCount = Math.min(Long.MAX_VALUE / 2, undrawnCount + size);
        clock.begin(size);
        waveStart = field.tick;
        open.update(wave);
        drawReleases();
        field.terrain.beginWave(wave, chronicle);
    }

    private void drawReleases() {
        for (int entrance = 0; entrance < releases.length; entrance++) {
            releases[entrance] = waveStart + (longestHold == 0 ? 0 : (int) (spreadRandom.next() * (longestHold + 1)));
        }
    }

    private void drawNext() {
        Undrawn next = undrawn.remove();
        long count = Math.min(next.count, MAX_QUEUED - queues.size());
        for (long drawn = 0; drawn < count; drawn++) {
            draw(next.arrival, next.wave);
        }
        undrawnCount -= count;
        if (count < next.count) {
            undrawn.addFirst(new Undrawn(next.arrival, next.wave, next.count - count));
        }
    }

    private void draw(WavePlan.Arrival arrival, int wave) {
        // One with an entrance of its own casts its die too, so that shutting that entrance leaves the others' draws
        // alone.
        int drawn = open.draw(random.next());
        int own = arrival.entrance().orElse(drawn);
        int entrance = open.has(own) ? own : drawn;
        if (withheld.get(entrance)) {
            clock.withdraw(wave, field.tick);
        } else {
            queues.add(entrance, arrival, wave, releases[entrance]);
        }
    }

    public int waiting() {
        return (int) Math.min(Integer.MAX_VALUE, queues.size() + undrawnCount);
    }

    /** Returns whether the last wave has begun, and each of its zombies that ever will has drawn an entrance. */
    public boolean haveAllCome() {
        return clock.haveAllBegun() && (undrawn.isEmpty() || !open.any());
    }
}
