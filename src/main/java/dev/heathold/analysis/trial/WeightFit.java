package dev.heathold.analysis.trial;

import dev.heathold.grid.work.Scheduler;
import dev.heathold.scenario.Criterion;
import dev.heathold.scenario.Settings;
import dev.heathold.sim.runs.Statistics;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Finds the weights whose score ranks some cells most as survival does. Least squares gives a start. It weighs a few
 * cells that rate far above the rest too heavily, so a search on the rank correlation itself goes on from there.
 */
public final class WeightFit {
    private static final int CRITERIA = Criterion.values().length;
    private static final int ROUNDS = 2000;

    /** Criteria that say much the same share their weight, and a small sample's luck counts for less. */
    private static final double RIDGE = 0.02;

    /** Ratings that spread less than this get no large weight for it, since in another room they would spread more. */
    private static final double LEAST_SPREAD = 0.01;

    private static final double TOTAL = 10;
    private static final List<Double> STEPS = List.of(2.0, 1.0, 0.5, 0.25, 0.1);

    /** A change must gain this much, or it only follows the sample's luck. */
    private static final double WORTH_A_CHANGE = 0.0005;

    /** Cells of one room that met the same seeds, so that their survival can be compared. */
    public static final class Block {
        /** By criterion and then by cell, each from its mean. */
        private final double[][] ratings;

        private final double[] ranks;

        Block(double[][] ratings, double[] waves) {
            this.ratings = Stream.of(ratings).map(Block::centred).toArray(double[][]::new);
            ranks = Arrays.stream(Spearman.centredRanks(waves))
                    .map(rank -> rank / waves.length)
                    .toArray();
        }

        private static double[] centred(double[] values) {
            double mean = Statistics.mean(values);
            return Arrays.stream(values).map(value -> value - mean).toArray();
        }

        private double correlationOf(double[] weights) {
            double[] scores = new double[ranks.length];
            for (int criterion = 0; criterion < CRITERIA; criterion++) {
                for (int cell = 0; cell < scores.length; cell++) {
                    scores[cell] += weights[criterion] * ratings[criterion][cell];
                }
            }
            double correlation = Spearman.of(scores, ranks);
            return Double.isNaN(correlation) ? 0 : correlation;
        }
    }

    private final List<Block> blocks;

    private WeightFit(List<Block> blocks) {
        this.blocks = blocks;
    }

    public static Map<Criterion, Double> of(List<Block> blocks) {
        WeightFit fit = new WeightFit(blocks);
        double[] fromSquares = fit.improved(scaled(fit.leastSquares()));
        double[] fromDefaults = fit.improved(Stream.of(Criterion.values())
                .mapToDouble(criterion -> Settings.DEFAULTS.get(Settings.weightOf(criterion)))
                .toArray());
        // Two searches err in different ways, so their mean is better than either on other cells.
        Map<Criterion, Double> weights = new EnumMap<>(Criterion.class);
        for (Criterion criterion : Criterion.values()) {
            weights.put(criterion, Math.rint(50 * (fromSquares[weights.size()] + fromDefaults[weights.size()])) / 100);
        }
        return weights;
    }

    /** Non-negative least squares, by coordinate descent. */
    private double[] leastSquares() {
        double[][] products = new double[CRITERIA][CRITERIA];
        double[] gains = new double[CRITERIA];
        for (Block block : blocks) {
            for (int first = 0; first < CRITERIA; first++) {
                gains[first] += meanProduct(block.ratings[first], block.ranks) / blocks.size();
                for (int second = 0; second < CRITERIA; second++) {
                    products[first][second] += meanProduct(block.ratings[first], block.ratings[second]) / blocks.size();
                }
            }
        }
        double[] weights = new double[CRITERIA];
        for (int step = 0; step < ROUNDS * CRITERIA; step++) {
            int own = step % CRITERIA;
            double unexplained = gains[own];
            for (int other = 0; other < CRITERIA; other++) {
                unexplained -= other == own ? 0 : products[own][other] * weights[other];
            }
            weights[own] = Math.max(
                    0, unexplained / (products[own][own] + RIDGE * (products[own][own] + LEAST_SPREAD * LEAST_SPREAD)));
        }
        if (Arrays.stream(weights).allMatch(weight -> weight == 0)) {
            throw new IllegalArgumentException(
                    "no criterion tells the cells that hold longer, so there is nothing to fit. Are the sieges cut short, or never lost?");
        }
        return weights;
    }

    private static double meanProduct(double[] first, double[] second) {
        double sum = 0;
        for (int cell = 0; cell < first.length; cell++) {
            sum += first[cell] * second[cell];
        }
        return sum / first.length;
    }

    /** Takes the best change of one weight while that helps, in ever smaller steps. */
    private double[] improved(double[] start) {
        double[] weights = start;
        double reached = correlationOf(weights);
        for (double step : STEPS) {
            for (double[] from = new double[0]; !Arrays.equals(from, weights); ) {
                Scheduler.stopIfCancelled();
                from = weights;
                double needed = reached + WORTH_A_CHANGE;
                for (int change = 0; change < 2 * CRITERIA; change++) {
                    double[] tried = from.clone();
                    tried[change / 2] = Math.max(0, tried[change / 2] + (change % 2 == 0 ? step : -step));
                    double correlation = correlationOf(tried);
                    if (correlation > Math.max(needed, reached)
                            && Arrays.stream(tried).sum() > 0) {
                        reached = correlation;
                        weights = scaled(tried);
                    }
                }
            }
        }
        return weights;
    }

    private double correlationOf(double[] weights) {
        return Statistics.mean(blocks.stream()
                .mapToDouble(block -> block.correlationOf(weights))
                .toArray());
    }

    private static double[] scaled(double[] weights) {
        double sum = Arrays.stream(weights).sum();
        return Arrays.stream(weights).map(weight -> TOTAL * weight / sum).toArray();
    }
}
