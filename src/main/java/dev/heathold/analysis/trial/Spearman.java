package dev.heathold.analysis.trial;

import java.util.Arrays;

/** Rank correlation: 1 where two series put things in the same order, and -1 where they reverse it. */
public final class Spearman {
    private Spearman() {}

    /** Returns NaN if either series is all one value. */
    public static double of(double[] first, double[] second) {
        double[] a = centredRanks(first);
        double[] b = centredRanks(second);
        double ab = 0;
        double aa = 0;
        double bb = 0;
        for (int i = 0; i < a.length; i++) {
            ab += a[i] * b[i];
            aa += a[i] * a[i];
            bb += b[i] * b[i];
        }
        return ab / Math.sqrt(aa * bb);
    }

    /** Equal values share the mean of their ranks. */
    static double[] centredRanks(double[] values) {
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        return Arrays.stream(values)
                .map(value ->
                        (countBelow(sorted, value) + countBelow(sorted, Math.nextUp(value)) - values.length) / 2.0)
                .toArray();
    }

    private static int countBelow(double[] sorted, double value) {
        int low = 0;
        int high = sorted.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (sorted[middle] < value) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
