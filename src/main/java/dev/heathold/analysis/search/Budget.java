package dev.heathold.analysis.search;

/**
 * The work that a search may do, in zombie-ticks. It is no time, so every machine finds the same.
 *
 * @param work all of it; 0 if one siege would take more
 * @param siege what a typical siege takes
 */
public record Budget(long work, long siege) {
    public static final Budget NONE = new Budget(Long.MAX_VALUE / 2, 1);

    /** A siege that takes this many times the typical work has outlasted the rest already. */
    private static final int OUTLASTING = 3;

    public Budget share(double share) {
        return of((long) (work * share));
    }

    public Budget of(long otherWork) {
        return new Budget(Math.max(0, otherWork), siege);
    }

    /** Returns how many typical sieges it pays for. */
    public int sieges() {
        return (int) Math.min(Integer.MAX_VALUE, work / siege);
    }

    /** Returns the effort after which to cut each of so many sieges short, and go by its outlook. */
    public long cutOff(long sieges) {
        return Math.max(OUTLASTING * siege, work / sieges);
    }
}
