package dev.heathold.analysis.review;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Chokepoint;
import dev.heathold.analysis.Doors;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.search.Search;
import dev.heathold.grid.Workers;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.ground.Connectivity;
import dev.heathold.sim.Estimate;
import dev.heathold.sim.runs.Runs;
import dev.heathold.sim.runs.SiegePool;
import dev.heathold.sim.runs.Statistics;
import dev.heathold.sim.runs.Trace;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The work behind {@link Doors}. It shuts <em>suspects</em> in turn: an entrance, or all that share a doorway. */
public final class DoorTrial {
    /** Each costs two batches, so on a map with more only those with most bites are shut. */
    private static final int MAX_DOORS = 8;

    private static final int MAX_WAYS = 3;

    /** The first of several always leads the second by luck. So it must lead by this many times, */
    private static final double LEAD = 1.25;

    /** and by this many times the margin of a 95% interval. */
    private static final double MARGINS = 1.5;

    /** Gains are paired seed by seed, so past this many runs, half of a review's are enough. */
    private static final int ALL_RUNS_UP_TO = 100;

    private final Analysis manned;
    private final Scenario room;
    private final List<Chokepoint> chokepoints;
    private final List<Trace> traces;
    private final Sampling sampling;
    private final Workers workers;
    private final Runs asItIs;
    private final Map<List<Integer>, Runs> elsewhere = new HashMap<>();
    private final Map<List<Integer>, Runs> gone = new HashMap<>();

    public DoorTrial(
            Analysis manned, List<Chokepoint> chokepoints, List<Trace> traces, Sampling sampling, Workers workers) {
        this.manned = manned;
        room = manned.scenario();
        this.chokepoints = chokepoints;
        this.traces = traces;
        this.sampling = sampling;
        this.workers = workers;
        asItIs =
                Runs.of(traces.stream().map(Trace::played).toList()).first(Math.max(ALL_RUNS_UP_TO, traces.size() / 2));
    }

    /** Returns about how many sieges it plays, in a review of so many runs. */
    static int siegesFor(Scenario room, int runs) {
        int doors = Math.min(MAX_DOORS, room.entrances().size());
        return doors < 2 ? 0 : 2 * (doors + 1) * Math.min(runs, Math.max(ALL_RUNS_UP_TO, runs / 2));
    }

    public Doors run() {
        BitSet working = Connectivity.working(room);
        Map<List<Integer>, Chokepoint> shared = Queues.sharedDoorways(chokepoints, room, working);
        List<List<Integer>> singles = byBites(working.stream().mapToObj(List::of));
        List<List<Integer>> groups = byBites(shared.keySet().stream());
        List<List<Integer>> triedAlone =
                singles.stream().filter(this::leavesAWayIn).limit(MAX_DOORS).toList();
        shut(Stream.concat(
                        triedAlone.stream(),
                        groups.stream().filter(this::leavesAWayIn).limit(MAX_WAYS))
                .toList());
        List<Doors.Door> all = IntStream.range(0, room.entrances().size())
                .mapToObj(List::of)
                .map(door -> new Doors.Door(door.get(0), shareOf(door), gain(elsewhere, door), gain(gone, door)))
                .toList();
        List<Doors.Way> ways = shared.entrySet().stream()
                .sorted(Comparator.comparingInt(way -> groups.indexOf(way.getKey())))
                .map(way -> new Doors.Way(
                        way.getValue(),
                        way.getKey(),
                        shareOf(way.getKey()),
                        gain(elsewhere, way.getKey()),
                        gain(gone, way.getKey())))
                .toList();
        List<List<Integer>> waysIn = byBites(Stream.concat(
                groups.stream(),
                singles.stream().filter(door -> groups.stream().noneMatch(group -> group.containsAll(door)))));
        return new Doors(
                all,
                standsOut(triedAlone) ? Optional.of(all.get(triedAlone.get(0).get(0))) : Optional.empty(),
                ways,
                standsOut(waysIn) && waysIn.get(0).size() > 1 ? Optional.of(ways.get(0)) : Optional.empty());
    }

    private List<List<Integer>> byBites(Stream<List<Integer>> suspects) {
        return suspects.sorted(Comparator.comparingDouble(suspect -> -Statistics.mean(bitesOf(suspect))))
                .toList();
    }

    private double[] bitesOf(List<Integer> entrances) {
        return traces.stream()
                .mapToDouble(trace -> entrances.stream()
                        .mapToInt(entrance -> trace.bites()[entrance])
                        .sum())
                .toArray();
    }

    private Estimate shareOf(List<Integer> suspect) {
        Estimate share = Statistics.ratio(
                bitesOf(suspect),
                traces.stream()
                        .mapToDouble(trace -> IntStream.of(trace.bites()).sum())
                        .toArray(),
                0);
        return new Estimate(share.mean(), share.low(), Math.min(1, share.high()));
    }

    /** With no other way in from the start, the team would be credited with waves that never came. */
    private boolean leavesAWayIn(List<Integer> suspect) {
        return Connectivity.leadingTo(room.defenderCells(), Connectivity.forZombies(room, room.wave()), room).stream()
                .anyMatch(other -> room.isActive(other) && !suspect.contains(other));
    }

    private void shut(List<List<Integer>> suspects) {
        int runs = asItIs.count();
        List<Runs> shut = new Search(sampling, workers)
                .ofChanges(manned, this::withShut)
                .measure("Shutting each entrance", suspects, runs);
        List<Runs> without = suspects.stream()
                .map(suspect -> new Runs(sampling.seed(), runs))
                .toList();
        SiegePool pool = new SiegePool(room, manned.bot, Scheduler.of(workers), true);
        pool.scheduler()
                .forEach(
                        "Removing each entrance's zombies",
                        suspects.size() * runs,
                        (worker, part) -> without.get(part / runs)
                                .set(pool.runWithout(
                                        worker, suspects.get(part / runs), sampling.seed() + part % runs)));
        for (int index = 0; index < suspects.size(); index++) {
            elsewhere.put(suspects.get(index), shut.get(index));
            gone.put(suspects.get(index), without.get(index));
        }
    }

    private Scenario withShut(List<Integer> entrances) {
        return room.withEntrances(IntStream.range(0, room.entrances().size())
                .mapToObj(index -> entrances.contains(index)
                        ? room.entrances().get(index).with(Entrance.SHUT.is(true))
                        : room.entrances().get(index))
                .toList());
    }

    private Optional<Estimate> gain(Map<List<Integer>, Runs> played, List<Integer> suspect) {
        return Optional.ofNullable(played.get(suspect)).map(runs -> runs.wavesOver(asItIs));
    }

    /** Returns whether the first leads each other in bites, and each that was shut in the gain with its zombies gone. */
    private boolean standsOut(List<List<Integer>> suspects) {
        Runs first = suspects.isEmpty() ? null : gone.get(suspects.get(0));
        return suspects.size() > 1
                && traces.size() > 1
                && first != null
                && suspects.stream().skip(1).allMatch(rival -> {
                    Runs other = gone.get(rival);
                    return leads(
                                    Statistics.difference(bitesOf(suspects.get(0)), bitesOf(rival)),
                                    Estimate.of(bitesOf(rival)))
                            && (other == null || leads(first.wavesOver(other), other.wavesOver(asItIs)));
                });
    }

    private static boolean leads(Estimate lead, Estimate rival) {
        return !lead.mayBeLower()
                && lead.mean() > MARGINS * (lead.high() - lead.mean())
                && lead.mean() >= (LEAD - 1) * rival.mean();
    }
}
