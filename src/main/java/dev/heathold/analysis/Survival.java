package dev.heathold.analysis;

import dev.heathold.analysis.places.CellSurvival;
import dev.heathold.analysis.search.Search;
import dev.heathold.grid.Field;
import dev.heathold.grid.Workers;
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

/** How long a lone defender really holds each candidate cell in an endless siege, or each of an even sample of them. */
public final class Survival {
    final CellSurvival measured;
    private final Candidates candidates;
    private final Layer.Unit unit;

    private Survival(Analysis analysis, Sampling sampling, Workers workers) {
        candidates = analysis.survey.candidates(Scheduler.of(workers));
        unit = unitFor(analysis.scenario());
        int[] sample = CellSurvival.evenSample(candidates.toArray(), sampling.cells());
        measured = new CellSurvival(
                "Measuring survival", analysis, sample, slot -> sampling.seed(), new Search(sampling, workers));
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

    /** Returns what {@link #field} is in: ticks for a timed pace, and waves for a cleared one. */
    public Layer.Unit unit() {
        return unit;
    }

    /** Returns how long each cell was held on average, and NaN where nothing was measured. */
    public Field field() {
        return new Field(measured.grid, spread());
    }

    private double[] spread() {
        double[] values = new double[measured.grid.indexCount()];
        Arrays.fill(values, Double.NaN);
        for (int i = 0; i < measured.indices.length; i++) {
            values[measured.indices[i]] = unit == Layer.Unit.TICKS ? measured.ticks[i] : measured.waves[i];
        }
        return values;
    }

    /** Returns whether some candidates weren't measured. */
    public boolean isSampled() {
        return measured.indices.length < candidates.count();
    }

    /** Returns the time-outs among all its sieges. */
    public Timeouts timeouts() {
        return measured.timeouts();
    }

    /** Returns the field for a picture: a candidate that wasn't measured shows the nearest one that was. */
    public Field filledIn() {
        double[] filled = spread();
        IntList reached = new IntList();
        Arrays.stream(measured.indices).forEach(reached::add);
        for (int i = 0; i < reached.size(); i++) {
            for (int move = 0; move < 4; move++) {
                int next = reached.get(i) + measured.grid.step(move);
                if (candidates.contains(next) && Double.isNaN(filled[next])) {
                    filled[next] = filled[reached.get(i)];
                    reached.add(next);
                }
            }
        }
        return new Field(measured.grid, filled);
    }
}
