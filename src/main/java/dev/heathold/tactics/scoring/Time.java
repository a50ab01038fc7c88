package dev.heathold.tactics.scoring;

import dev.heathold.scenario.words.Units;

/** How far must the first zombie walk? */
record Time(Facts facts) implements CriterionRule {
    /** The walk, in cells, that rates one half. */
    private static final double HALFWAY = 50;

    @Override
    public double rate(int index) {
        double walk = facts.nearest().walkTo(index);
        return walk / (walk + HALFWAY);
    }

    @Override
    public String reason(int index) {
        return (facts.grid().hasPenalties()
                        ? "with its time at barriers, the first zombie takes as long as a walk of "
                        : "the first zombie walks ")
                + Units.of(facts.scenario()).lengthInWords(facts.nearest().walkTo(index));
    }
}
