package dev.heathold.sim.runs;

import dev.heathold.grid.kernel.IntList;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Event;
import dev.heathold.sim.Outcome;
import dev.heathold.sim.Tally;
import dev.heathold.sim.field.Battlefield;
import dev.heathold.sim.field.LiveDefender;
import dev.heathold.sim.field.LiveZombie;
import dev.heathold.sim.tick.Run;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/** Watches one worker's runs tick by tick. It sums what happens on each cell, and gives a {@link Trace} of each run. */
public final class Tracer {
    /** By a cell's index, over all runs: zombies that came onto it, ticks that one was held up on it, kills, and health lost. */
    public final long[] traffic;

    public final long[] jams;
    public final long[] kills;
    public final long[] damage;

    private final SiegePool pool;
    private final int worker;
    private final Scenario room;
    private final QueueCount.Ways ways;

    public Tracer(SiegePool pool, int worker, Scenario room, QueueCount.Ways ways) {
        this.pool = pool;
        this.worker = worker;
        this.room = room;
        this.ways = ways;
        traffic = new long[ways.placeAt().length];
        jams = new long[traffic.length];
        kills = new long[traffic.length];
        damage = new long[traffic.length];
    }

    public Trace play(long seed) {
        Run run = pool.start(worker, room, room.defenders(), seed);
        try {
            return new Watch(run).toTheEnd();
        } finally {
            run.close();
        }
    }

    private final class Watch {
        private final Run run;
        private final Battlefield field;
        private final List<Trace.Wave> waves = new ArrayList<>();
        private final IntList entranceOf = new IntList();
        private final BitSet[] passers =
                Stream.generate(BitSet::new).limit(ways.widths().length).toArray(BitSet[]::new);
        private final int[] bites = new int[room.entrances().size()];
        private final QueueCount queues = new QueueCount(ways);
        private final long[] wounds = new long[room.defenders().size()];
        private long healthLost;
        private int mostZombies;

        Watch(Run run) {
            this.run = run;
            field = run.field;
        }

        Trace toTheEnd() {
            while (run.outcome() == null) {
                Scheduler.stopIfCancelled();
                double alive = alive();
                run.playTick(true);
                endWavesUpTo(run.waves.clock.begun() - 1, alive);
                run.chronicle.events().forEach(this::note);
                noteWounds();
                noteJams();
                queues.count(field);
                mostZombies = Math.max(mostZombies, field.zombies.size());
            }
            boolean lost = run.outcome() == Outcome.OVERRUN;
            endWavesUpTo(run.waves.clock.begun(), lost ? 0 : alive());
            double health = field.team.stream()
                    .mapToDouble(defender -> (double) defender.health / defender.fullHealth)
                    .sum();
            return new Trace(
                    SiegePool.finish(run),
                    waves,
                    lost ? 0 : health / field.team.size(),
                    bites,
                    Stream.of(passers).skip(1).mapToInt(BitSet::cardinality).toArray(),
                    Arrays.copyOfRange(queues.longest, 1, queues.longest.length));
        }

        private double alive() {
            return (double) (field.defenders.size() + field.downed.size()) / field.team.size();
        }

        private void endWavesUpTo(int wave, double alive) {
            while (waves.size() < wave) {
                waves.add(new Trace.Wave(alive, healthLost, mostZombies));
                healthLost = 0;
                mostZombies = 0;
            }
        }

        private void note(Event event) {
            if (event instanceof Event.ZombieMoved moved) {
                arrive(moved.zombie(), field.grid.index(moved.to()));
            } else if (event instanceof Event.Spawned spawned) {
                entranceOf.add(spawned.entrance());
                arrive(spawned.zombie(), field.grid.index(spawned.at()));
            } else if (event instanceof Event.Killed killed) {
                kills[field.grid.index(killed.at())]++;
            } else if (event instanceof Event.Bite bite && bite.hit()) {
                bites[entranceOf.get(bite.zombie())]++;
            }
        }

        private void arrive(int zombie, int index) {
            traffic[index]++;
            if (ways.placeAt()[index] > 0) {
                passers[ways.placeAt()[index]].set(zombie);
            }
        }

        private void noteWounds() {
            for (LiveDefender defender : field.team) {
                long taken = defender.countOf(Tally.WOUNDS) - wounds[defender.id];
                wounds[defender.id] += taken;
                damage[defender.index] += taken;
                healthLost += taken;
            }
        }

        private void noteJams() {
            for (LiveZombie zombie : field.zombies) {
                // One with no way to anybody stands still too, and is in no queue.
                if (zombie.heldUpAt == field.tick - 1
                        && (field.queuesOnItsWay(zombie)
                                || run.chases.quickestFor(zombie.kind).leadsFrom(zombie.index))) {
                    jams[zombie.index]++;
                }
            }
        }
    }
}
