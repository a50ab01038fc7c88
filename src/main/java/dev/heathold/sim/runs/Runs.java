package dev.heathold.sim.runs;

import dev.heathold.sim.Batch;
import dev.heathold.sim.Estimate;
import dev.heathold.sim.Measure;
import dev.heathold.sim.Outcome;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/**
 * Sieges on seeds that follow each other, with no more kept of each than statistics need. Every figure and every comparison
 * comes from here, so this is the one place that knows a measurement from a lower bound: a siege that was cut short held
 * at least what it is credited with.
 */
public final class Runs {
    /** A team that is never overrun comes first, whenever its sieges were called off. */
    public static final Comparator<Runs> BEST_FIRST = Comparator.comparingDouble(
                    (Runs runs) -> -(double) runs.count(Outcome.NEVER_OVERRUN) / runs.count())
            .thenComparingDouble(runs -> -runs.meanWaves());

    private final long firstSeed;
    private final double[] waves;
    private final double[] ticks;
    private final double[] outlooks;
    private final long[] efforts;
    private final Outcome[] outcomes;

    /** Makes room for some runs, each of which must then be {@link #set}. */
    public Runs(long firstSeed, int count) {
        this.firstSeed = firstSeed;
        waves = new double[count];
        ticks = new double[count];
        outlooks = new double[count];
        efforts = new long[count];
        outcomes = new Outcome[count];
    }

    public static Runs of(Batch batch) {
        return batch.bySeed;
    }

    public static Runs of(List<SiegePool.Played> played) {
        Runs runs = new Runs(played.get(0).result().seed(), played.size());
        played.forEach(runs::set);
        return runs;
    }

    /** Several threads may each set runs of their own. */
    public void set(SiegePool.Played played) {
        int run = (int) (played.result().seed() - firstSeed);
        waves[run] = played.waves();
        ticks[run] = played.result().held();
        outlooks[run] = played.outlook();
        efforts[run] = played.effort();
        outcomes[run] = played.result().outcome();
    }

    /** Returns these runs, and after them some more. */
    public Runs then(Runs more) {
        Runs all = new Runs(firstSeed, count() + more.count());
        copyTo(all);
        more.copyTo(all);
        return all;
    }

    /** Returns the first so many of these runs, or all if there are no more. */
    public Runs first(int count) {
        return copyTo(new Runs(firstSeed, Math.min(count, count())));
    }

    /** Copies the runs whose seeds another has room for. */
    private Runs copyTo(Runs other) {
        long from = Math.max(firstSeed, other.firstSeed);
        int count = (int) (Math.min(nextSeed(), other.nextSeed()) - from);
        int own = (int) (from - firstSeed);
        int theirs = (int) (from - other.firstSeed);
        System.arraycopy(waves, own, other.waves, theirs, count);
        System.arraycopy(ticks, own, other.ticks, theirs, count);
        System.arraycopy(outlooks, own, other.outlooks, theirs, count);
        System.arraycopy(efforts, own, other.efforts, theirs, count);
        System.arraycopy(outcomes, own, other.outcomes, theirs, count);
        return other;
    }

    public long firstSeed() {
        return firstSeed;
    }

    public long nextSeed() {
        return firstSeed + count();
    }

    public int count() {
        return waves.length;
    }

    public int count(Outcome outcome) {
        return (int) Arrays.stream(outcomes).filter(outcome::equals).count();
    }

    public int cutShort() {
        return (int) Arrays.stream(outcomes).filter(Outcome::isCutShort).count();
    }

    public double wavesOf(int run) {
        return waves[run];
    }

    public double[] ticks() {
        return ticks.clone();
    }

    public double meanWaves() {
        return Statistics.mean(waves);
    }

    /** As {@link #meanWaves}, with a guess for each run that was cut short. It orders a search, and is never reported. */
    public double outlook() {
        return Statistics.mean(outlooks);
    }

    /** Returns the work that they took, in zombie-ticks. */
    public long effort() {
        return Arrays.stream(efforts).sum();
    }

    public Measure measure() {
        Estimate.Bound bound = boundOf(cutShort() > 0, false);
        return new Measure(
                Statistics.within(Double.POSITIVE_INFINITY, Arrays.stream(waves))
                        .as(bound),
                Statistics.within(Double.POSITIVE_INFINITY, Arrays.stream(ticks))
                        .as(bound),
                count(),
                count(Outcome.CLEARED),
                cutShort(),
                count(Outcome.NEVER_OVERRUN));
    }

    /** Returns the standard deviation of the waves, as a share of their mean. */
    public double spread() {
        return Math.sqrt(Statistics.variance(waves)) / meanWaves();
    }

    /** Returns whether so many were cut short that no gain could be seen any more. */
    public boolean holdsToTheLimit() {
        return cutShort() >= 0.9 * count();
    }

    /**
     * Returns how many waves more these held than others, seed by seed.
     *
     * @throws IllegalArgumentException if the two were played on different seeds
     */
    public Estimate wavesOver(Runs others) {
        return meanOver(List.of(this), List.of(others));
    }

    /** As {@link #wavesOver}, in ticks. */
    public Estimate ticksOver(Runs others) {
        return Statistics.difference(ticks, others.ticks).as(wavesOver(others).bound());
    }

    /** As {@link #wavesOver}, on the seeds that both played, if there are any. */
    public Optional<Estimate> wavesOverWhereShared(Runs others) {
        long from = Math.max(firstSeed, others.firstSeed);
        int count = (int) Math.max(0, Math.min(nextSeed(), others.nextSeed()) - from);
        return count == 0
                ? Optional.empty()
                : Optional.of(copyTo(new Runs(from, count)).wavesOver(others.copyTo(new Runs(from, count))));
    }

    /** Returns how many times the others' waves these held; NaN if those held none. */
    public Estimate timesAsLongAs(Runs others) {
        return meanRatio(List.of(this), List.of(others));
    }

    /** Returns the mean of several rooms' gains. The interval is of the seeds' luck, in these rooms. */
    public static Estimate meanOver(List<Runs> rooms, List<Runs> baselines) {
        return meanOf(rooms, baselines, (own, base) -> Statistics.differences(own.waves, base.waves));
    }

    /** Likewise, the mean of the ratios, of the rooms that have one. */
    public static Estimate meanRatio(List<Runs> rooms, List<Runs> baselines) {
        Estimate ratio = meanOf(rooms, baselines, (own, base) -> Statistics.ratioTerms(own.waves, base.waves));
        return Statistics.within(Double.POSITIVE_INFINITY, ratio);
    }

    private static Estimate meanOf(List<Runs> rooms, List<Runs> baselines, BiFunction<Runs, Runs, double[]> bySeed) {
        List<double[]> terms = new ArrayList<>();
        boolean mayBeHigher = false;
        boolean mayBeLower = false;
        for (int room = 0; room < rooms.size(); room++) {
            Runs own = rooms.get(room);
            Runs base = baselines.get(room);
            if (own.firstSeed != base.firstSeed || own.count() != base.count()) {
                throw new IllegalArgumentException("Only sieges on the same seeds can be paired.");
            }
            terms.add(bySeed.apply(own, base));
            mayBeHigher |= own != base && own.cutShort() > 0;
            mayBeLower |= own != base && base.cutShort() > 0;
        }
        return Estimate.of(IntStream.range(0, rooms.get(0).count())
                        .mapToDouble(run -> terms.stream()
                                .mapToDouble(room -> room[run])
                                .filter(Double::isFinite)
                                .average()
                                .orElse(Double.NaN))
                        .toArray())
                .as(boundOf(mayBeHigher, mayBeLower));
    }

    public static Estimate.Bound boundOf(boolean mayBeHigher, boolean mayBeLower) {
        if (mayBeHigher) {
            return mayBeLower ? Estimate.Bound.UNKNOWN : Estimate.Bound.AT_LEAST;
        }
        return mayBeLower ? Estimate.Bound.AT_MOST : Estimate.Bound.EXACT;
    }
}
