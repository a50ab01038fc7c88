package dev.heathold.bots;

import dev.heathold.grid.Cell;

/** One cell of a barrier, or of an entrance's boards, as it is now. It follows the run, so copy what you want to remember. */
public interface BarrierView {
    /** What {@link #barrier} gives for an entrance's boards. */
    int BOARDS = -1;

    /** Returns its barrier's index in the scenario's list, from 0, or {@link #BOARDS}. */
    int barrier();

    /** Returns where it is. */
    Cell at();

    /** Returns its health, which is 0 if it is broken or can't be. */
    int health();

    /** Returns the health that it began with, which is 0 if it can't be broken. */
    int fullHealth();

    /** Returns whether it is in the way: neither broken nor opened. */
    boolean stands();

    /** Returns whether a repair could give it health in this wave. */
    boolean needsRepair();
}
