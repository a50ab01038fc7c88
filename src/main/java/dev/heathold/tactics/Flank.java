package dev.heathold.tactics;

/** From how few sides can they bite? */
record Flank(Facts facts) implements CriterionRule {
    @Override
    public double rate(int index) {
        return (8 - sides(index)) / 7.0;
    }

    @Override
    public String reason(int index) {
        return "open to bites on " + sides(index) + " of 8 sides";
    }

    private int sides(int index) {
        return Integer.bitCount(facts.grid().movesAt(index));
    }
}
