package dev.heathold.bots;

import dev.heathold.grid.Cell;
import dev.heathold.scenario.Supply;

/** A supply as it is now. It follows the run, so copy what you want to remember. */
public interface SupplyView {
    /** Returns where it is. */
    Cell at();

    /** Returns what it fills up. */
    Supply.Goods gives();

    /** Returns the ticks until it is back: 0 if it is there. */
    int backIn();
}
