package dev.heathold.analysis;

import dev.heathold.analysis.search.Search;
import dev.heathold.grid.Workers;
import dev.heathold.grid.work.Crew;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.ground.Connectivity;
import dev.heathold.sim.Estimate;
import dev.heathold.sim.runs.Runs;
import dev.heathold.sim.runs.SiegePool;
import dev.heathold.sim.runs.Statistics;
import dev.heathold.sim.runs.Trace;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * What each entrance does to the team.
 *
 * @param all in the scenario's order
 * @param killer the one that stands out both by its bites and by what its zombies cost; none if they can't be told apart
 */
public record Doors(List<Door> all, Optional<Door> killer) {
    /** Each costs two batches, so on a map with more only those with most bites are shut. */
    private static final int MAX_SHUT = 8;

    /** The first of several always leads the second by luck. So it must lead by this many times, */
    private static final double LEAD = 1.25;

    /** and by this many times the margin of a 95% interval. */
    private static final double MARGINS = 1.5;

    /**
     * One entrance. It has no gains if it wasn't tried: it takes no zombies, is the only one that the first wave can use, or is one of many with few bites.
     *
     * @param entrance from 0, in the scenario's order
     * @param biteShare of the bites that hit
     * @param gainElsewhere the waves gained by shutting it, with its zombies sent to the others
     * @param gainGone the waves gained if its zombies never come
     */
    public record Door(
            int entrance, Estimate biteShare, Optional<Estimate> gainElsewhere, Optional<Estimate> gainGone) {}

    /** Copies the list. */
    public Doors {
        all = List.copyOf(all);
    }

    /** Returns them with the most bites first. */
    public List<Door> byBites() {
        return all.stream()
                .sorted(Comparator.comparingDouble(door -> -door.biteShare.mean()))
                .toList();
    }

    static Doors of(Analysis manned, List<Trace> traces, Runs asItIs, Sampling sampling, Workers workers) {
        Scenario room = manned.scenario();
        IntFunction<double[]> bitesOf = entrance ->
                traces.stream().mapToDouble(trace -> trace.bites()[entrance]).toArray();
        BitSet working = Connectivity.working(room);
        // With no other way in from the start, the team would be credited with waves that never came.
        BitSet first = Connectivity.leadingTo(room.defenderCells(), Connectivity.forZombies(room, room.wave()), room);
        IntStream.range(0, room.entrances().size())
                .filter(entrance -> !room.isActive(entrance))
                .forEach(first::clear);
        List<Integer> tried = IntStream.range(0, room.entrances().size())
                .filter(entrance -> working.get(entrance) && first.stream().anyMatch(other -> other != entrance))
                .boxed()
                .sorted(Comparator.comparingLong(entrance -> -traces.stream()
                        .mapToLong(trace -> trace.bites()[entrance])
                        .sum()))
                .limit(MAX_SHUT)
                .toList();
        List<Runs> elsewhere = new Search(sampling, workers)
                .<Integer>ofChanges(
                        manned,
                        entrance -> room.withEntrance(
                                entrance, room.entrances().get(entrance).with(Entrance.SHUT.is(true))))
                .runs("Shutting doors", tried, sampling.seed(), sampling.runs());
        List<Runs> gone = runsWithout(tried, manned, sampling, workers);
        double[] allBites = traces.stream()
                .mapToDouble(trace -> Arrays.stream(trace.bites()).sum())
                .toArray();
        List<Door> all = IntStream.range(0, room.entrances().size())
                .mapToObj(entrance -> {
                    Optional<Integer> place =
                            Optional.of(tried.indexOf(entrance)).filter(found -> found >= 0);
                    Estimate share = Statistics.ratio(bitesOf.apply(entrance), allBites, 0);
                    return new Door(
                            entrance,
                            new Estimate(share.mean(), share.low(), Math.min(1, share.high())),
                            place.map(found -> elsewhere.get(found).wavesOver(asItIs)),
                            place.map(found -> gone.get(found).wavesOver(asItIs)));
                })
                .toList();
        boolean standsOut = tried.size() > 1
                && traces.size() > 1
                && IntStream.range(1, tried.size()).allMatch(other -> {
                    double[] rival = bitesOf.apply(tried.get(other));
                    return leads(Statistics.difference(bitesOf.apply(tried.get(0)), rival), Estimate.of(rival))
                            && leads(
                                    gone.get(0).wavesOver(gone.get(other)),
                                    gone.get(other).wavesOver(asItIs));
                });
        return new Doors(all, standsOut ? Optional.of(all.get(tried.get(0))) : Optional.empty());
    }

    private static List<Runs> runsWithout(
            List<Integer> entrances, Analysis manned, Sampling sampling, Workers workers) {
        SiegePool pool = new SiegePool(manned.scenario(), manned.bot, Crew.of(workers), true);
        int runs = sampling.runs();
        List<Runs> all = entrances.stream()
                .map(entrance -> new Runs(sampling.seed(), runs))
                .toList();
        pool.crew()
                .forEach(
                        "Emptying doors",
                        entrances.size() * runs,
                        (worker, part) -> all.get(part / runs)
                                .set(pool.runWithout(
                                        worker, entrances.get(part / runs), sampling.seed() + part % runs)));
        return all;
    }

    private static boolean leads(Estimate lead, Estimate rival) {
        return !lead.mayBeLower()
                && lead.mean() > MARGINS * (lead.high() - lead.mean())
                && lead.mean() >= (LEAD - 1) * rival.mean();
    }
}
