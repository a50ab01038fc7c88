package dev.heathold.tactics.scoring;

import dev.heathold.scenario.words.Units;

/** For how much of their way here are zombies in sight and in range? Entrances count by strength. */
public record Lane(Facts facts) implements CriterionRule {
    /** Cover and rough ground can keep zombies under fire for longer than the range, so it takes this many to rate 1. */
    private static final double RANGES_FOR_FULL_MARKS = 2;

    /** Rates one entrance's walk under fire, from 0 to 1. The first cells count most: one blind side loses a siege. */
    public static double worth(double underFire, double range) {
        double full = RANGES_FOR_FULL_MARKS * range;
        return range < 1 ? 0 : underFire >= full ? 1 : Math.sqrt(underFire / full);
    }

    @Override
    public double rate(int index) {
        double mean = facts.streams().lane(index);
        return mean > 1 ? 1 : mean;
    }

    @Override
    public String reason(int index) {
        double cells = rate(index)
                * rate(index)
                * RANGES_FOR_FULL_MARKS
                * facts.fight().range();
        String length = Units.of(facts.scenario()).lengthInWords(cells);
        return facts.grid().hasPenalties()
                ? "with their time at barriers, zombies are under fire for as long as a walk of " + length
                : "zombies walk about " + length + " under fire";
    }
}
