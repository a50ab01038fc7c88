package dev.heathold.tactics.scoring;

import dev.heathold.grid.Cell;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Scenario;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * One stream of zombies: an active entrance, or a stretch of a wide one. Zombies come in anywhere along an entrance, so
 * the way from its nearest cell alone would say little of the rest.
 *
 * @param entrance its index in the scenario's list
 * @param strength its share of the entrance's
 */
public record Inflow(int entrance, List<Cell> cells, double strength) {
    /** The ways from cells that lie within a square of this side differ too little to be worth a flood each. */
    private static final int NARROW = 4;

    private static final int MAX_STRETCHES = 8;

    /** Entrances are split only while that keeps their streams to about this many. */
    private static final int AFFORDABLE = 64;

    static List<Inflow> allOf(Scenario room) {
        int[] active = IntStream.range(0, room.entrances().size())
                .filter(room::isActive)
                .toArray();
        List<Inflow> inflows = new ArrayList<>();
        for (int index : active) {
            Entrance entrance = room.entrances().get(index);
            new Inflow(index, entrance.cells(), entrance.strength())
                    .splitInto(Math.min(MAX_STRETCHES, AFFORDABLE / active.length), inflows);
        }
        return inflows;
    }

    /** Halves it across its longer side until each part is narrow. */
    private void splitInto(int most, List<Inflow> parts) {
        int width = extent(Cell::x);
        int height = extent(Cell::y);
        if (most < 2 || Math.max(width, height) <= NARROW) {
            parts.add(this);
            return;
        }
        List<Cell> along = cells.stream()
                .sorted(Comparator.<Cell>comparingInt(width > height ? Cell::x : Cell::y)
                        .thenComparing(Comparator.naturalOrder()))
                .toList();
        for (List<Cell> half :
                List.of(along.subList(0, along.size() / 2), along.subList(along.size() / 2, along.size()))) {
            new Inflow(entrance, half, strength * half.size() / along.size()).splitInto(most / 2, parts);
        }
    }

    private int extent(ToIntFunction<Cell> axis) {
        IntSummaryStatistics span = cells.stream().mapToInt(axis).summaryStatistics();
        return span.getMax() - span.getMin() + 1;
    }

    /** Returns the mean by strength of a figure of an entrance's streams, over those for which it is a number. */
    public static double meanOf(int entrance, List<Inflow> inflows, IntToDoubleFunction figureOfInflow) {
        double mean = Double.NaN;
        double strengths = 0;
        for (int index = 0; index < inflows.size(); index++) {
            Inflow inflow = inflows.get(index);
            double figure = inflow.entrance == entrance ? figureOfInflow.applyAsDouble(index) : Double.NaN;
            if (!Double.isNaN(figure)) {
                strengths += inflow.strength;
                mean = Double.isNaN(mean) ? figure : mean + (figure - mean) * inflow.strength / strengths;
            }
        }
        return mean;
    }
}
