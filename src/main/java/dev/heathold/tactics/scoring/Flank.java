package dev.heathold.tactics.scoring;

import java.util.stream.IntStream;

/** From how few sides can they bite? */
record Flank(Facts facts) implements CriterionRule {
    private static final double[] BY_SIDES =
            IntStream.rangeClosed(0, 8).mapToDouble(sides -> (8 - sides) / 7.0).toArray();

    @Override
    public double rate(int index) {
        return BY_SIDES[sides(index)];
    }

    @Override
    public String reason(int index) {
        return "open to bites on " + sides(index) + " of 8 sides";
    }

    private int sides(int index) {
        return Integer.bitCount(facts.grid().movesAt(index));
    }
}
