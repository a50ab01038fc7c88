package dev.heathold.analysis.playtest;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.RuleFit;
import dev.heathold.analysis.Sampling;
import dev.heathold.files.PlayLog;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Workers;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Setting;
import dev.heathold.scenario.SettingValue;
import dev.heathold.scenario.parts.Part;
import dev.heathold.sim.Estimate;
import dev.heathold.sim.runs.Statistics;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The work behind a {@link RuleFit}: a compass search on shared seeds, in ever smaller steps. */
public final class RuleSearch {
    private static final int LEAST_LIVES = 30;
    private static final int MAX_CELLS = 200;
    private static final double[] STEPS = {1.4, 1.18, 1.08, 1.04};
    private static final int MAX_TRIES = 90;

    /** The user knows the game, so doubling a number must explain about this share of the lives' variance. */
    private static final double PER_DOUBLING = 0.01;

    private final Analysis analysis;
    private final LoggedLives all;
    private final Map<Cell, double[]> toFit;
    private final Map<Cell, double[]> toJudge;
    private final double variance;
    private final Sampling sampling;
    private final Workers workers;
    private final Map<Scenario, Double> tried = new HashMap<>();

    public RuleSearch(Analysis analysis, LoggedLives all, Sampling sampling, Workers workers) {
        if (all.lives().size() < LEAST_LIVES) {
            throw new IllegalArgumentException(
                    "fitting the rules takes at least " + LEAST_LIVES + " lives with their lengths, and the log has "
                            + all.lives().size());
        }
        this.analysis = analysis;
        this.all = all;
        this.sampling = sampling;
        this.workers = workers;
        toFit = those(index -> index % 3 < 2);
        toJudge = those(index -> index % 3 == 2);
        variance = Math.max(
                1,
                Statistics.variance(
                        all.lives().stream().mapToDouble(PlayLog.Life::ticks).toArray()));
    }

    private Map<Cell, double[]> those(IntPredicate test) {
        return new LoggedLives(
                        IntStream.range(0, all.lives().size())
                                .filter(test)
                                .mapToObj(all.lives()::get)
                                .toList(),
                        all.horizon())
                .byCell(Math.min(MAX_CELLS, sampling.cells()));
    }

    public RuleFit run() {
        List<Double> best = Collections.nCopies(RuleFit.TUNED.size(), 1.0);
        for (double step : STEPS) {
            for (List<Double> last = List.of(); !last.equals(best) && tried.size() < MAX_TRIES; ) {
                last = best;
                best = Collections.min(round(best, step), Comparator.comparingDouble(this::cost));
            }
        }
        double[][] before = judged(analysis.scenario());
        double[][] after = judged(scaled(analysis.scenario(), best));
        Estimate gain = Statistics.difference(squaredGaps(before), squaredGaps(after));
        // One standard error, which is half way to the interval's end.
        return new RuleFit(best, missOf(before), missOf(after), gain.mean() + gain.low() > 0, before[0].length);
    }

    /** Returns some factors, and each with one of them a step up or down. */
    private static List<List<Double>> round(List<Double> factors, double step) {
        List<List<Double>> near = new ArrayList<>(List.of(factors));
        for (int index = 0; index < 2 * factors.size(); index++) {
            List<Double> moved = new ArrayList<>(factors);
            moved.set(index / 2, factors.get(index / 2) * (index % 2 == 0 ? step : 1 / step));
            near.add(moved);
        }
        return near;
    }

    private double cost(List<Double> factors) {
        return tried.computeIfAbsent(scaled(analysis.scenario(), factors), this::unexplained)
                + PER_DOUBLING
                        * Statistics.mean(factors.stream()
                                .mapToDouble(factor -> StrictMath.pow(StrictMath.log(factor) / StrictMath.log(2), 2))
                                .toArray())
                        * factors.size();
    }

    /** Returns the share of the lives' variance that a room's sieges leave. Their own luck is taken out, or steady rules would win. */
    private double unexplained(Scenario room) {
        int runs = Math.max(2, sampling.runs() / 4);
        Workers numbered = workers.reportingTo((stage, done, total) ->
                Scheduler.of(workers).report("Fitting the rules, try " + (tried.size() + 1), done, total));
        Map<Cell, double[]> played =
                all.besieged(analysis.then(room), toFit.keySet(), sampling.freshSeed(), runs, numbered);
        return Statistics.mean(played.entrySet().stream()
                        .flatMapToDouble(cell -> {
                            double mean = Statistics.mean(cell.getValue());
                            double luck = Statistics.variance(cell.getValue()) / (runs - 1);
                            return Arrays.stream(toFit.get(cell.getKey()))
                                    .map(ticks -> (ticks - mean) * (ticks - mean) - luck);
                        })
                        .toArray())
                / variance;
    }

    /** Returns the lengths of the lives that weren't fitted on, and then each one's cell's mean in sieges. */
    private double[][] judged(Scenario room) {
        Map<Cell, double[]> played =
                all.besieged(analysis.then(room), toJudge.keySet(), sampling.seed(), sampling.runs(), workers);
        if (played.isEmpty()) {
            throw new IllegalArgumentException("too few lives of the log are on cells that zombies reach");
        }
        return new double[][] {
            played.keySet().stream()
                    .flatMapToDouble(cell -> Arrays.stream(toJudge.get(cell)))
                    .toArray(),
            played.entrySet().stream()
                    .flatMapToDouble(cell ->
                            Arrays.stream(toJudge.get(cell.getKey())).map(ticks -> Statistics.mean(cell.getValue())))
                    .toArray()
        };
    }

    private static double[] squaredGaps(double[][] pairs) {
        return IntStream.range(0, pairs[0].length)
                .mapToDouble(life -> (pairs[0][life] - pairs[1][life]) * (pairs[0][life] - pairs[1][life]))
                .toArray();
    }

    private static RuleFit.Miss missOf(double[][] pairs) {
        return new RuleFit.Miss(
                Statistics.mean(pairs[1]) / Statistics.mean(pairs[0]), Math.sqrt(Statistics.mean(squaredGaps(pairs))));
    }

    /** Multiplies each tuned setting wherever it has a value. */
    public static Scenario scaled(Scenario room, List<Double> factors) {
        Scenario changed = room;
        for (int index = 0; index < factors.size(); index++) {
            Setting<Double> setting = RuleFit.TUNED.get(index);
            double factor = factors.get(index);
            changed = changed.with(setting, times(setting, room.get(setting), factor));
            for (Part<?> part : List.of(Part.KIND, Part.ROLE, Part.DEFENDER)) {
                for (int i = 0; i < part.namesIn(room).size(); i++) {
                    for (SettingValue<?> own : part.valuesIn(room, i)) {
                        changed = own.setting().equals(setting)
                                ? part.withValue(changed, i, setting.is(times(setting, own.number(), factor)))
                                : changed;
                    }
                }
            }
        }
        return changed;
    }

    private static double times(Setting<Double> setting, double value, double factor) {
        return Math.abs(factor - 1) < 1e-9
                ? value
                : Math.min(
                        setting.range().max(),
                        BigDecimal.valueOf(value * factor)
                                .round(new MathContext(3))
                                .doubleValue());
    }
}
