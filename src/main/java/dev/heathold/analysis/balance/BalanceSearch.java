package dev.heathold.analysis.balance;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Balance;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.Target;
import dev.heathold.analysis.Variation;
import dev.heathold.analysis.Workload;
import dev.heathold.analysis.search.Contest;
import dev.heathold.analysis.search.Search;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.WavePlan;
import dev.heathold.sim.Batch;
import dev.heathold.sim.Measure;
import dev.heathold.sim.runs.Runs;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Scans a range, then halves the step in which the result crosses the target. A value gets only as many runs as tell its side. */
public final class BalanceSearch {
    private static final int SCAN_STEPS = 8;

    /** A range whose ends are further apart than this factor is scanned by ratios. */
    private static final double WIDE = 30;

    /** Shares of the target: a miss that is good enough, and half the interval to which a close call is measured. */
    private static final double NEAR = 0.005;

    private static final double PRECISE = 0.012;

    /** A close call gets up to this many times the runs of the sampling. */
    private static final int MOST_RUNS = 512;

    /** Intervals are widened by this before they decide anything, since many are looked at. */
    private static final double CAUTION = 1.6;

    /** Halving ends at this share of the scan's step. */
    private static final double FINEST = 1e-3;

    /** A share of a rare win would take too many sieges to tell, so lower rates get this one's tolerance. */
    private static final double LOWEST_SCALED_RATE = 0.3;

    private final VariedRoom room;
    private final String key;
    private final Target target;
    private final Sampling sampling;
    private final Contest<BigDecimal> contest;
    private final boolean whole;
    private final List<BigDecimal> scan;
    private final NavigableMap<BigDecimal, Runs> tried = new TreeMap<>();

    public BalanceSearch(Analysis analysis, Variation range, Target target, Sampling sampling, Workers workers) {
        key = range.key();
        if (!range.isNumeric() || range.values().size() < 2) {
            throw new IllegalArgumentException(
                    "balancing needs a range of numbers, as in simulation.zombie.speed=0.1..1. To compare choices, sweep them");
        }
        room = new VariedRoom(analysis, sampling, workers);
        this.target = target;
        this.sampling = sampling;
        range.values().forEach(value -> room.with(List.of(key), List.of(value)));
        contest = new Search(sampling, workers).ofChanges(room.analysis, this::roomWith);
        whole = VariedKeys.isWhole(key);
        List<BigDecimal> values =
                range.values().stream().map(BigDecimal::new).sorted().toList();
        scan = scanOf(values.get(0), values.get(values.size() - 1));
        if (target.figure() == Target.Figure.WIN_RATE
                && scan.stream().map(this::roomWith).allMatch(BalanceSearch::isEndless)) {
            throw new IllegalArgumentException(
                    "an endless siege is never won. Set simulation.waves.count, or aim at waves");
        }
    }

    /** Returns how far above a target a measure is, as a share of the target. */
    public static double missOf(Target target, Measure measure) {
        return (target.in(measure).mean() - target.value()) / scaleOf(target);
    }

    /** Returns half the width of a measure's interval, likewise. */
    private double doubtOf(Measure measure) {
        return (target.in(measure).high() - target.in(measure).low()) / 2 / scaleOf(target);
    }

    private static double scaleOf(Target target) {
        return target.figure() == Target.Figure.WAVES ? target.value() : Math.max(target.value(), LOWEST_SCALED_RATE);
    }

    private static boolean isEndless(Scenario room) {
        return room.get(Settings.WAVE_COUNT) == 0
                && WavePlan.of(room).lastWave().isEmpty();
    }

    private Scenario roomWith(BigDecimal value) {
        return room.with(List.of(key), List.of(VariedKeys.plain(value)));
    }

    private List<BigDecimal> scanOf(BigDecimal low, BigDecimal high) {
        double from = low.doubleValue();
        double to = high.doubleValue();
        NavigableSet<BigDecimal> values = new TreeSet<>(List.of(low, high));
        double last = from;
        for (int step = 1; step < SCAN_STEPS; step++) {
            double share = (double) step / SCAN_STEPS;
            double value =
                    from > 0 && to > WIDE * from ? from * StrictMath.pow(to / from, share) : from + share * (to - from);
            values.add(rounded(value, value - last));
            last = value;
        }
        return List.copyOf(values.subSet(low, true, high, true));
    }

    /** Returns a value with no more digits than tell it from one a step away. */
    private BigDecimal rounded(double value, double step) {
        int decimals = whole ? 0 : (int) Math.ceil(-StrictMath.log10(Math.max(step / 2, Double.MIN_NORMAL)));
        return new BigDecimal(value).setScale(decimals, RoundingMode.HALF_UP);
    }

    public Workload workload() {
        int closeCalls = target.figure() == Target.Figure.WAVES ? 40 : 4 * MOST_RUNS;
        return new Workload(
                (long) (2 * scan.size() + closeCalls) * sampling.runs(),
                room.analysis.then(roomWith(scan.get(scan.size() / 2))));
    }

    private int firstRuns() {
        return Math.min(Batch.MAX_RUNS, Math.max(10, 2 * sampling.runs()));
    }

    public Balance run() {
        List<Runs> scanned = contest.runs("Scanning the range", scan, sampling.seed(), firstRuns());
        IntStream.range(0, scan.size()).forEach(place -> tried.put(scan.get(place), scanned.get(place)));
        boolean crosses = false;
        for (int i = 1; i < scan.size() && !isNear(nearest()); i++) {
            if (missAt(scan.get(i - 1)) * missAt(scan.get(i)) <= 0) {
                crosses = true;
                narrow(scan.get(i - 1), scan.get(i));
            }
        }
        BigDecimal value = nearest();
        Measure fresh = extended(
                        value, contest.confirm("Confirming", List.of(value)).get(0))
                .measure();
        List<Balance.Probe> probes = tried.keySet().stream()
                .map(each -> new Balance.Probe(VariedKeys.plain(each), measureAt(each)))
                .toList();
        return new Balance(
                key,
                target,
                VariedKeys.plain(value),
                fresh,
                findingOf(value, fresh, crosses),
                !(moves(probes, 1) && moves(probes, -1)),
                probes,
                roomWith(value),
                sampling);
    }

    private Balance.Finding findingOf(BigDecimal value, Measure fresh, boolean crosses) {
        // A lower bound that isn't above the target might be anything.
        Predicate<Measure> isUnknown = measure -> measure.timeouts() > 0 && missOf(target, measure) <= Target.TOLERANCE;
        if (target.isHitBy(fresh) && !isUnknown.test(fresh)) {
            return Balance.Finding.HIT;
        } else if (isUnknown.test(fresh)
                || tried.values().stream().map(Runs::measure).anyMatch(isUnknown)) {
            return Balance.Finding.CUT_SHORT;
        } else if (target.isHitBy(measureAt(value))) {
            return Balance.Finding.UNCONFIRMED;
        }
        return crosses
                ? Balance.Finding.JUMPS
                : missAt(value) < 0 ? Balance.Finding.ALL_BELOW : Balance.Finding.ALL_ABOVE;
    }

    private void narrow(BigDecimal from, BigDecimal to) {
        BigDecimal low = from;
        BigDecimal high = to;
        double finest = FINEST * to.subtract(from).doubleValue();
        while (!isNear(low) && !isNear(high)) {
            double gap = high.subtract(low).doubleValue();
            // A straight line's guess, kept off the ends so that a curve can't stall the search.
            double share = Math.max(0.25, Math.min(0.75, missAt(low) / (missAt(low) - missAt(high))));
            BigDecimal middle = rounded(low.doubleValue() + share * gap, gap / 4);
            if (gap < finest || middle.compareTo(low) <= 0 || middle.compareTo(high) >= 0) {
                return;
            } else if (missAt(middle) * missAt(low) > 0) {
                low = middle;
            } else {
                high = middle;
            }
        }
    }

    private boolean isNear(BigDecimal value) {
        return Math.abs(missAt(value)) <= NEAR;
    }

    private BigDecimal nearest() {
        return Collections.min(
                List.copyOf(tried.keySet()), Comparator.comparingDouble(value -> Math.abs(missAt(value))));
    }

    private Measure measureAt(BigDecimal value) {
        return Objects.requireNonNull(tried.get(value)).measure();
    }

    /** Plays a value until its side of the target is plain, or it is measured precisely. */
    private double missAt(BigDecimal value) {
        Runs runs = tried.computeIfAbsent(value, untried -> play(untried, sampling.seed(), firstRuns()));
        tried.put(value, extended(value, runs));
        return missOf(target, measureAt(value));
    }

    private Runs extended(BigDecimal value, Runs first) {
        Runs runs = first;
        long most = Math.min(Batch.MAX_RUNS, (long) MOST_RUNS * sampling.runs());
        while (2L * runs.count() <= most && isOpen(runs.measure())) {
            runs = runs.then(play(value, runs.nextSeed(), runs.count()));
        }
        return runs;
    }

    private boolean isOpen(Measure measure) {
        double doubt = doubtOf(measure);
        return doubt > PRECISE && Math.abs(missOf(target, measure)) < CAUTION * doubt + Target.TOLERANCE;
    }

    private Runs play(BigDecimal value, long firstSeed, int runs) {
        return contest.runsOf("Trying " + VariedKeys.plain(value), value, firstSeed, runs);
    }

    /** Returns whether some higher value gives clearly more than a lower one, or with a sign of -1, less. */
    private boolean moves(List<Balance.Probe> probes, int sign) {
        double least = Double.POSITIVE_INFINITY;
        for (Balance.Probe probe : probes) {
            double result = sign * missOf(target, probe.measure());
            double margin = CAUTION * doubtOf(probe.measure()) + NEAR;
            if (result - margin > least && probe.measure().timeouts() == 0) {
                return true;
            }
            least = probe.measure().timeouts() > 0 ? least : Math.min(least, result + margin);
        }
        return false;
    }
}
