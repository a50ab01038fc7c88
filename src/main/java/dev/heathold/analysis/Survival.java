package dev.heathold.analysis;

import dev.heathold.analysis.search.Search;
import dev.heathold.grid.Field;
import dev.heathold.grid.Workers;
import dev.heathold.grid.kernel.FlatFields;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.IntList;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.scenario.Pace;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Tactic;
import dev.heathold.tactics.scoring.Candidates;
import dev.heathold.tactics.scoring.Guns;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;

/** How long a lone defender really holds each candidate cell in an endless siege, or each of an even sample of them. */
public final class Survival {
    private static final double GOLDEN_RATIO = 0.6180339887498949;

    /** The measured cells' indices in reading order, and their means.
     *
     * @hidden
     */
    @SuppressWarnings("InvalidBlockTag")
    public final int[] measured;

    /** @hidden */
    @SuppressWarnings({"InvalidBlockTag", "MissingSummary"})
    public final double[] ticks;
    /** @hidden */
    @SuppressWarnings({"InvalidBlockTag", "MissingSummary"})
    public final double[] waves;
    /** @hidden */
    @SuppressWarnings({"exports", "InvalidBlockTag", "MissingSummary"})
    public final FlatGrid grid;

    private final Candidates candidates;
    private final Layer.Unit unit;
    private final Timeouts timeouts;

    private Survival(Analysis analysis, Sampling sampling, Workers workers) {
        grid = analysis.survey.grid();
        candidates = analysis.survey.candidates(Scheduler.of(workers));
        unit = unitFor(analysis.scenario());
        measured = evenSample(candidates.toArray(), sampling.cells());
        ticks = new double[measured.length];
        waves = new double[measured.length];
        AtomicReference<Timeouts> cutShort = new AtomicReference<>(Timeouts.NONE);
        new Search(sampling, workers)
                .ofCells(analysis)
                .forEach(
                        "Measuring survival",
                        measured.length,
                        index -> grid.cellAt(measured[index]),
                        index -> sampling.seed(),
                        (held, index) -> {
                            ticks[index] = held.ticks().mean();
                            waves[index] = held.waves().mean();
                            cutShort.accumulateAndGet(Timeouts.of(List.of(held)), Timeouts::plus);
                        });
        timeouts = Objects.requireNonNull(cutShort.get());
    }

    /** Measures a room. */
    public static Survival of(Analysis analysis, Sampling sampling, Workers workers) {
        return new Survival(analysis, sampling, workers);
    }

    /** Returns about what {@link #of} takes. */
    public static Workload workload(Analysis analysis, Sampling sampling, Workers workers) {
        int[] cells = analysis.survey.candidates(Scheduler.of(workers)).toArray();
        Scenario room = Search.endless(analysis.scenario()).with(Settings.TACTIC, Tactic.HOLD);
        return new Workload(
                (long) Math.min(cells.length, sampling.cells()) * sampling.runs(),
                analysis.withBot(null)
                        .then(
                                cells.length == 0
                                        ? room
                                        : room.withTeam(List.of(Guns.of(room)
                                                .lone(analysis.survey.grid().cellAt(cells[cells.length / 2]))))));
    }

    /** Where each wave waits for the last kill, a slow killer lasts many ticks and few waves. */
    static Layer.Unit unitFor(Scenario room) {
        return room.get(Settings.WAVE_PACE) == Pace.TIMED ? Layer.Unit.TICKS : Layer.Unit.WAVES;
    }

    /** Takes one cell from each equal stretch, at a place that wanders, so that the sample doesn't fall in columns.
     *
     * @hidden
     */
    @SuppressWarnings("InvalidBlockTag")
    public static int[] evenSample(int[] all, int count) {
        if (count >= all.length) {
            return all;
        }
        int[] sample = new int[count];
        for (int i = 0; i < count; i++) {
            int start = (int) ((long) i * all.length / count);
            int end = (int) ((i + 1L) * all.length / count);
            sample[i] = all[start + (int) ((0.5 + i * GOLDEN_RATIO) % 1 * (end - start))];
        }
        return sample;
    }

    /** Returns what {@link #field} is in: ticks for a timed pace, and waves for a cleared one. */
    public Layer.Unit unit() {
        return unit;
    }

    /** Returns how long each cell was held on average, and NaN where nothing was measured. */
    public Field field() {
        return FlatFields.wrap(grid, spread());
    }

    private double[] spread() {
        double[] values = new double[grid.indexCount()];
        Arrays.fill(values, Double.NaN);
        for (int i = 0; i < measured.length; i++) {
            values[measured[i]] = unit == Layer.Unit.TICKS ? ticks[i] : waves[i];
        }
        return values;
    }

    /** Returns whether some candidates weren't measured. */
    public boolean isSampled() {
        return measured.length < candidates.count();
    }

    /** Returns the time-outs among all its sieges. */
    public Timeouts timeouts() {
        return timeouts;
    }

    /** Returns the field for a picture: a candidate that wasn't measured shows the nearest one that was. */
    public Field filledIn() {
        double[] filled = spread();
        IntList reached = new IntList();
        Arrays.stream(measured).forEach(reached::add);
        for (int i = 0; i < reached.size(); i++) {
            for (int move = 0; move < 4; move++) {
                int next = reached.get(i) + grid.step(move);
                if (candidates.contains(next) && Double.isNaN(filled[next])) {
                    filled[next] = filled[reached.get(i)];
                    reached.add(next);
                }
            }
        }
        return FlatFields.wrap(grid, filled);
    }
}
