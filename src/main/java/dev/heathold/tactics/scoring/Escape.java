package dev.heathold.tactics.scoring;

/** Is there ground to fall back to, away from them? A dead end has none. */
record Escape(Facts facts) implements CriterionRule {
    /** The steps of retreat that rate 1. */
    private static final int ENOUGH = Nearest.LONGEST_RETREAT;

    @Override
    public double rate(int index) {
        return (double) facts.nearest().retreatFrom(index) / ENOUGH;
    }

    @Override
    public String reason(int index) {
        int steps = facts.nearest().retreatFrom(index);
        return switch (steps) {
            case 0 -> "no step leads away from the zombies";
            case 1 -> "1 step of ground to give";
            case ENOUGH -> ENOUGH + " or more steps of ground to give";
            default -> steps + " steps of ground to give";
        };
    }
}
