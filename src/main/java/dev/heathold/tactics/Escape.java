package dev.heathold.tactics;

import dev.heathold.grid.Field;
import dev.heathold.grid.FlatFields;
import dev.heathold.grid.FlatGrid;
import dev.heathold.grid.Flood;

/** Is there ground to fall back to, away from them? A dead end has none. */
record Escape(Facts facts) implements CriterionRule {
    /** The steps of retreat that rate 1. */
    private static final int ENOUGH = 8;

    /** Counts, for each cell, the moves in a row that each lead a whole cell farther from the flood's sources. */
    static Field stepsOfRetreat(FlatGrid grid, Flood flood) {
        byte[] steps = new byte[grid.indexCount()];
        // Such a move always leads to a later band, so going backward finds it already counted.
        for (int place = flood.settledCount() - 1; place >= 0; place--) {
            int index = flood.settledAt(place);
            long farther = flood.lengthTo(index) + Flood.ONE;
            int best = 0;
            for (int moves = grid.movesAt(index); moves != 0 && best < ENOUGH; moves &= moves - 1) {
                int neighbour = index + grid.step(Integer.numberOfTrailingZeros(moves));
                if (flood.lengthTo(neighbour) >= farther && !grid.isBarredAt(neighbour)) {
                    best = Math.max(best, steps[neighbour] + 1);
                }
            }
            steps[index] = (byte) Math.min(best, ENOUGH);
        }
        return FlatFields.derive(grid, index -> steps[index]);
    }

    @Override
    public double rate(int index) {
        return FlatFields.at(facts.retreat(), index) / ENOUGH;
    }

    @Override
    public String reason(int index) {
        int steps = (int) FlatFields.at(facts.retreat(), index);
        return switch (steps) {
            case 0 -> "no step leads away from the zombies";
            case 1 -> "1 step of ground to give";
            case ENOUGH -> ENOUGH + " or more steps of ground to give";
            default -> steps + " steps of ground to give";
        };
    }
}
