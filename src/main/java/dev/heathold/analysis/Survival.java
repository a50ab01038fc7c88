package dev.heathold.analysis;

import dev.heathold.grid.Field;
import dev.heathold.grid.Grid;
import dev.heathold.grid.IntList;
import dev.heathold.tactics.Candidates;
import java.util.Arrays;

/** How long a lone defender really holds each candidate cell, or each of an even sample of them. */
public final class Survival {
    /** A map that takes more sieges than this is worth a word about its cost, and the offer of a sample. */
    public static final long MANY_SIEGES = 200_000;

    /** A sample that shows a map's shape, and gives a correlation to about 0.03. */
    private static final int SUGGESTED_SAMPLE = 1000;

    private static final double GOLDEN_RATIO = 0.6180339887498949;

    private final Grid grid;
    private final Candidates candidates;
    private final int[] measured;
    private final double[] ticks;

    private Survival(Analysis analysis, Sampling sampling) {
        grid = analysis.scenario().grid();
        candidates = new Candidates(analysis.scenario(), analysis.distance());
        measured = evenSample(candidates.toArray(), sampling.cells());
        double[] means = ProvingGround.forCells(analysis)
                .meanHeld("Measuring survival", measured, analysis.scenario(), sampling);
        ticks = new double[grid.indexCount()];
        Arrays.fill(ticks, Double.NaN);
        for (int place = 0; place < measured.length; place++) {
            ticks[measured[place]] = means[place];
        }
    }

    public static Survival of(Analysis analysis, Sampling sampling) {
        return new Survival(analysis, sampling);
    }

    /** Returns how many sieges measuring would take. */
    public static long siegesFor(Analysis analysis, Sampling sampling) {
        int cells = new Candidates(analysis.scenario(), analysis.distance()).count();
        return (long) Math.min(cells, sampling.cells()) * sampling.runs();
    }

    /** Returns a sample that takes a tenth of these sieges, or less. */
    public static int suggestedSample(long sieges, Sampling sampling) {
        return (int) Math.min(SUGGESTED_SAMPLE, Math.max(1, sieges / sampling.runs() / 10));
    }

    /** Takes one cell from each equal stretch, at a place that wanders, so that the sample doesn't fall in columns. */
    static int[] evenSample(int[] all, int count) {
        if (count >= all.length) {
            return all;
        }
        int[] sample = new int[count];
        for (int place = 0; place < count; place++) {
            int start = (int) ((long) place * all.length / count);
            int end = (int) ((place + 1L) * all.length / count);
            sample[place] = all[start + (int) ((0.5 + place * GOLDEN_RATIO) % 1 * (end - start))];
        }
        return sample;
    }

    /** Returns the mean ticks held, and NaN where nothing was measured. */
    public Field field() {
        return Field.wrap(grid, ticks);
    }

    public boolean isSampled() {
        return measured.length < candidates.count();
    }

    /** Returns the measured cells' indices, in reading order. */
    int[] measured() {
        return measured.clone();
    }

    /** Returns the field for a picture: a candidate that wasn't measured shows the nearest one that was. */
    public Field filledIn() {
        double[] filled = ticks.clone();
        IntList reached = new IntList();
        Arrays.stream(measured).forEach(reached::add);
        for (int place = 0; place < reached.size(); place++) {
            for (int move = 0; move < 4; move++) {
                int next = reached.get(place) + grid.step(move);
                if (candidates.contains(next) && Double.isNaN(filled[next])) {
                    filled[next] = filled[reached.get(place)];
                    reached.add(next);
                }
            }
        }
        return Field.wrap(grid, filled);
    }
}
